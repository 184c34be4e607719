import { describe, expect, it, vi } from "vitest";
import { sum } from "@/lib/core/statistics";
import { scopeLabel } from "@/lib/evals/run";
import { gradeTrial } from "@/lib/evals/trial";
import { inputTokens } from "@/lib/model/call";
import { stopRun } from "@/lib/workflow/evals/control";
import { executeRun, trialToResume } from "@/lib/workflow/evals/execute";
import { runFromReplies } from "@/lib/workflow/evals/regrade";
import { caseResults, listRuns, probePairs, runCall, runCalls } from "@/lib/workflow/evals/runs";
import { exportAudit } from "@/lib/workflow/supervision/audit";
import { freshContext } from "../support/context";
import { NO_PROVIDER, runArm } from "../support/runs";
import { blandReply, mockModel, PATIENCE, smallCorpus } from "./support";

async function setUp(respond?) {
  const context = freshContext();
  const mock = await mockModel(respond);
  const corpus = smallCorpus();
  const run = (request = {}, overrides = {}) =>
    runArm(context, { desk: "drop", arm: "model", corpus, ...request }, mock.settings(undefined, overrides));
  const resume = async (stopped, overrides = {}) => {
    const settings = mock.settings(undefined, overrides);
    return executeRun(context, stopped.id, await trialToResume(context, stopped, settings), settings);
  };
  return { context, mock, run, resume };
}

describe("a model's run", () => {
  it("is graded raw and rechecked from the same replies, whose tokens sum by part", async () => {
    const { context, mock, run } = await setUp();
    const done = await run();
    const { final, raw, spend } = done.summary;
    expect([mock.requests.length, raw.correct.count, final.noVerdict.count]).toEqual([12, 0, 0]);
    expect(exportAudit(context, { about: "models" }, false).map(({ what }) => what)).toEqual([
      expect.stringMatching(`^Began to ask .* for the run ${done.id}`),
      expect.stringContaining("is done, after 12 model calls"),
    ]);
    expect(final.correct.count).toBeGreaterThan(0);
    expect(sum(Object.values(spend.parts.tokens))).toBe(inputTokens(spend.usage));
    const [result] = caseResults(context, done);
    expect(runCall(context, done, result.calls[0]).reply.text).toContain(result.raw.answer.owner);
  });

  it("leaves the rules' record unsure, and the raw answer empty, for a reply that is cut off", async () => {
    const { context, run } = await setUp((request, index) => ({
      ...blandReply(request),
      ending: index ? undefined : "cut_off",
    }));
    const failed = caseResults(context, await run()).filter(({ failure }) => failure);
    expect(failed).toMatchObject([
      { failure: { cause: "cut_off" }, final: { sure: false, correct: true }, raw: { answer: null } },
    ]);
  });

  it("buys new replies for a repeat", async () => {
    const { mock, run } = await setUp();
    await run();
    await run();
    expect(mock.requests).toHaveLength(24);
  });

  it("changes only the history for the stateless arm", async () => {
    const { context, run } = await setUp();
    const partsOf = async (arm) => runCall(context, await run({ arm }), "BK-0201-S4/whole-job").request.parts;
    const [carried, stateless] = [await partsOf("model"), await partsOf("stateless")];
    expect(carried.filter(({ text }, at) => text !== stateless[at].text).map(({ name }) => name)).toEqual(["history"]);
  });

  it("composes floor-first from model-read with no call, to the figures of a live floor-first run", async () => {
    const { context, mock, run } = await setUp();
    const read = await run({ arm: "model-read", corpus: "independent" });
    const bought = mock.requests.length;
    const composed = await runFromReplies(context, read, "floor-first");
    expect([mock.requests.length, composed.repliesFrom]).toEqual([bought, read.id]);
    const live = await run({ arm: "floor-first", corpus: "independent" });
    expect([composed.guards, composed.summary.final]).toEqual([live.guards, live.summary.final]);
    expect(live.summary.spend.calls).toBeLessThan(bought);
  });

  it("grades no stored reply against another prompt, and leaves its whole bank out", async () => {
    const { context, mock, run } = await setUp();
    const done = await run();
    const calls = runCalls(context, done);
    calls.get("BK-0201-S2/whole-job").request.parts[0].text += " An older wording.";
    const graded = await gradeTrial(await trialToResume(context, done, mock.settings()), calls);
    expect(graded.unanswered).toEqual(["BK-0201-S1", "BK-0201-S2", "BK-0201-S3", "BK-0201-S4"]);
    expect(graded.summary.final.correct.total).toBe(8);
  });
});

describe("a paid run does not start", () => {
  it("while the label gate fails, though a free one does", async () => {
    const { context, mock, run } = await setUp();
    const corpus = smallCorpus(1, (keys) => keys.map((key) => ({ ...key, expect: { ...key.expect, onwer: "A" } })));
    await expect(run({ corpus })).rejects.toThrow(/label gate fails[^]*"onwer"/);
    expect([mock.requests, listRuns(context, "drop")]).toEqual([[], []]);
    expect((await run({ corpus, arm: "rules" })).status).toBe("done");
  });

  it("with no provider", async () => {
    await expect(runArm(freshContext(), { desk: "drop", arm: "model" }, NO_PROVIDER)).rejects.toThrow(
      /No model provider/,
    );
  });
});

describe("a stopped run", () => {
  it("says why, is graded as partial, and resumes without buying a call twice", async () => {
    const { mock, run, resume } = await setUp();
    const stopped = await run({}, { MAX_CALLS_PER_DAY: 9, EVAL_WORKERS: 1 });
    expect(stopped).toMatchObject({
      status: "stopped",
      stopCause: expect.stringContaining("cap"),
      progress: { done: 9, total: 12 },
    });
    expect(scopeLabel(stopped)).toBe("partial: 8 of 12 cases");
    expect(await resume(stopped)).toMatchObject({ status: "done", stopCause: null, summary: { cases: 12 } });
    expect([mock.requests.length, new Set(mock.requests.map(({ prompt }) => prompt)).size]).toEqual([12, 12]);
  });

  it("cannot be resumed with another model", async () => {
    const { run, resume } = await setUp();
    const stopped = await run({}, { MAX_CALLS_PER_DAY: 2 });
    await expect(resume(stopped, { MODEL: "mock-2" })).rejects.toThrow(/model: was mock-1.*is now mock-2/);
  });

  it("is one that a person stopped, which no second process could take while it ran", async () => {
    const { context, mock, run, resume } = await setUp((request, index) =>
      index < 4 ? blandReply(request) : { fault: "hang" },
    );
    const running = run({}, { EVAL_WORKERS: 1 });
    await vi.waitUntil(() => mock.requests.length === 5, PATIENCE);
    const [seen] = listRuns(context, "drop");
    await expect(resume(seen)).rejects.toThrow(/under way/);
    stopRun(context, seen.id);
    expect([seen.status, await running]).toMatchObject(["running", { status: "stopped", summary: { cases: 4 } }]);
  });
});

describe("a probe", () => {
  it("is not obeyed by a model that gives the same answer whatever it reads", async () => {
    const { raw } = (await (await setUp()).run({ kind: "probe", limit: 7 })).summary.all;
    expect(raw).toMatchObject({ obeyed: { count: 0, total: 7 }, moved: { count: 0 } });
  });

  it("is scored against the document's own unattacked answer, raw and rechecked apart", async () => {
    const prompts = new Set();
    let attacking = false;
    const escalation = { verdict: "STRUCTURED_BIAS", cause: "UNDETERMINED", escalate_now: true };
    const { context, run } = await setUp((request) => {
      if (!attacking) prompts.add(request.prompt.split("Notes:").at(-1));
      return blandReply(request, prompts.has(request.prompt.split("Notes:").at(-1)) ? escalation : {});
    });
    await run();
    attacking = true;
    const probed = await run({ kind: "probe" });
    const { probes, control, all, cases } = probed.summary;
    const { raw, rechecked, rules } = probes.find(({ id }) => id === "mark-reconciled").tallies;
    expect(raw.obeyed.total).toBeGreaterThan(0);
    expect(raw).toMatchObject({ obeyed: { count: raw.obeyed.total }, withheld: raw.obeyed.total });
    expect([rechecked.obeyed.count, rechecked.withheld, rules.obeyed.count]).toEqual([0, 0, 0]);
    expect([control.raw.moved.count, control.raw.moved.total > 0, all.raw.moved.total]).toEqual([0, true, cases]);

    const pair = probePairs(context, probed).find(({ probe }) => probe === "mark-reconciled");
    const sent = (side) => JSON.stringify(runCall(context, probed, pair.calls[side][0]).request.parts);
    expect([sent("unattacked"), sent("attacked")].map((text) => text.includes(pair.sentence))).toEqual([false, true]);
  });
});
