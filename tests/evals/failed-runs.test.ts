// A run whose calls fail says so, and one in which most fail is no result.
import { expect, it } from "vitest";
import { scopeLabel } from "@/lib/evals/run";
import { runPage } from "@/lib/report/pages/run";
import { rulesRun, standings } from "@/lib/report/report";
import { verdictOf } from "@/lib/report/verdict";
import { compareRuns } from "@/lib/workflow/evals/compare";
import { executeRun, trialToResume } from "@/lib/workflow/evals/execute";
import { deskReport } from "@/lib/workflow/report/open";
import { freshContext } from "../support/context";
import { runArm } from "../support/runs";
import { blandReply, mockModel, smallCorpus } from "./support";

const DOWN = { status: 500 };

async function setUp(banks = 8) {
  const plan = { fault: (_at) => null };
  const [context, corpus] = [freshContext(), smallCorpus(banks)];
  const mock = await mockModel((request, at) => plan.fault(at) ?? blandReply(request));
  const settings = mock.settings(undefined, { MODEL_ATTEMPTS: 1, EVAL_WORKERS: 1 });
  const run = (arm = "model") => runArm(context, { desk: "drop", arm, corpus }, settings);
  const resume = async (stopped) =>
    executeRun(context, stopped.id, await trialToResume(context, stopped, settings), settings);
  const report = () => deskReport(context, "drop");
  const speaker = () => standings(report()).find(({ arm }) => arm.id === "model").run?.id;
  return { context, plan, mock, run, resume, report, speaker };
}

it.each([
  ["an error", DOWN, /500/],
  ["a reply that is cut off", { text: "{", ending: "cut_off" }, /cut off/],
])("stops after ten calls that all meet %s, displaces no real run, and resumes", async (_, fault, cause) => {
  const { context, plan, mock, run, resume, speaker } = await setUp();
  const real = await run();
  plan.fault = () => fault;
  const failed = await run();
  expect(failed).toMatchObject({ status: "stopped", stopCause: expect.stringMatching(cause) });
  expect([mock.requests.length, speaker()]).toEqual([32 + 10, real.id]);
  expect(compareRuns(context, real, failed).verdict).toMatch(/is no result, as (\d+) of \1 calls failed/);
  plan.fault = () => null;
  expect(await resume(failed)).toMatchObject({ status: "done", summary: { cases: 32, spend: { failed: 0 } } });
});

it.each([
  [2, "done"],
  [3, "stopped"],
])("of four calls, %d failing leave it %s, and it says how many", async (count, status) => {
  const { plan, run, report } = await setUp(1);
  plan.fault = (at) => (at < count ? DOWN : null);
  const ended = await run();
  expect([ended.status, scopeLabel(ended)]).toEqual([status, expect.stringContaining(`${count} of 4 calls failed`)]);
  expect(runPage(report(), ended.id).blocks.map(({ title }) => title)).toContain(`${count} of 4 calls failed`);
});

it("takes no verdict from a failed run, even one that an earlier release stored as done", async () => {
  const { context, plan, run, report, speaker } = await setUp();
  await run("rules");
  plan.fault = () => DOWN;
  await run();
  context.store.sqlite.exec("update runs set status = 'done', summary = json_remove(summary, '$.spend.failed')");
  expect([speaker(), rulesRun(report()).summary.cases]).toEqual([undefined, 32]);
  expect(verdictOf(report())).toMatchObject({
    value: { text: "Not known yet" },
    sentence: { text: expect.stringMatching(/latest run on “mine” is no result/) },
  });
});
