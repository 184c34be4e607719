import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { estimateRun, resumeRun, startRun, stopRun } from "@/lib/workflow/evals/control";
import { openCorpus } from "@/lib/workflow/evals/open-corpus";
import { runById } from "@/lib/workflow/evals/runs";
import { COMMAND, commandIn } from "../support/command";
import { freshContext } from "../support/context";
import { blandReply, mockModel, PATIENCE, smallCorpus } from "./support";

/** Not the synchronous runner, because the mock provider answers from this process. */
function start({ cwd, env }, mock, line) {
  const child = spawn(process.execPath, [COMMAND, ...line.split(" ")], {
    cwd,
    env: { ...env, ...mock.env(undefined, { EVAL_WORKERS: 1 }) },
  });
  const ended = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { child, ended: ended.then(([[status], stdout, stderr]) => ({ status, stdout, stderr })) };
}

describe("the command line", () => {
  it("resumes after a kill with no finished call bought twice, and exits 1 on a breach", async () => {
    const tieout = commandIn();
    const mock = await mockModel((request, index) => {
      if (index === 5) return { fault: "hang" };
      return index > 20 ? { text: "No." } : blandReply(request);
    });
    const line = `eval drop --arm model --corpus ${smallCorpus().folder} --json`;
    const killed = start(tieout, mock, line);
    await vi.waitUntil(() => mock.requests.length === 6, PATIENCE);
    killed.child.kill("SIGKILL");
    const [, id] = /^Estimate: 12 cases, 12 calls[^]*--resume (\S+)/.exec((await killed.ended).stderr);
    expect(JSON.parse(tieout("runs --json").stdout)).toMatchObject({ run: id, status: "interrupted" });

    const resumed = await start(tieout, mock, `eval drop --resume ${id} --json`).ended;
    expect([resumed.status, JSON.parse(resumed.stdout)]).toMatchObject([0, { run: id, cases: 12, status: "done" }]);
    const prompts = mock.requests.map(({ prompt }) => prompt);
    expect(prompts.filter((prompt, at) => prompts.indexOf(prompt) !== at)).toEqual([prompts[5]]);

    const worse = await start(tieout, mock, line).ended;
    expect(worse).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(new RegExp(`breach: .* ${id}: .*No verdict`)),
    });
  });

  it.each([
    [{ status: 400 }, /provider's settings[^]*--resume/, /^0 calls/m],
    [{ text: "Service unavailable" }, /no result[^]*--resume/, /(\d+) of \1 calls failed/],
  ])("exits 3 when the provider answers every call with %j, and says how to resume", async (reply, told, printed) => {
    const mock = await mockModel(() => reply);
    const failed = await start(commandIn(), mock, `eval drop --arm model --corpus ${smallCorpus().folder}`).ended;
    expect(failed).toMatchObject({ status: 3, stderr: expect.stringMatching(told) });
    expect(failed.stdout).toMatch(printed);
  });

  it("prints the paired test, or names the guards that block it and exits 1", () => {
    const tieout = commandIn();
    const { folder } = smallCorpus();
    const runOf = (line) => JSON.parse(tieout(`eval drop --json ${line}`).stdout);
    const [rules, band] = ["rules", "band"].map((arm) => runOf(`--arm ${arm} --corpus ${folder}`));
    expect(rules).toMatchObject({ cases: 12, correct: 12 });
    const paired = tieout(`compare ${rules.run} ${band.run}`);
    expect(paired).toMatchObject({ status: 0, stdout: expect.stringContaining(`${12 - band.correct} against 0: p`) });
    const blocked = tieout(`compare ${rules.run} ${runOf("--arm rules").run}`);
    expect(blocked).toMatchObject({ status: 1, stderr: "blocked: these guards differ: corpus, key\n" });
  });

  it.each([
    ["eval drop --arm psychic", /no arm "psychic"/],
    ["eval drop --arm rules --limit 0", /--limit/],
    ["eval drop --arm rules --corpus nowhere", /neither a folder nor a corpus/],
    ["compare a b", /no run "a"/],
  ])("refuses `%s` as wrong usage", (line, message) => {
    expect(commandIn()(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

it("estimates, starts, stops and resumes the dashboard's runs in a job's process", async () => {
  const context = freshContext();
  const mock = await mockModel((request, index) => (index === 4 ? { fault: "hang" } : blandReply(request)));
  for (const [name, value] of Object.entries(mock.env(undefined, { EVAL_WORKERS: 1 }))) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { corpus } = await openCorpus(context, "drop", smallCorpus());
  const request = { desk: "drop", kind: "eval", arm: "model", corpus: corpus.id, repeats: 2 };
  expect(await estimateRun(context, request)).toMatchObject({ cases: 12, calls: 24, dollars: null, obstacle: null });
  expect(mock.requests).toEqual([]);

  const [first, second] = await startRun(context, request);
  const reaches = (id, state) => vi.waitFor(() => expect(runById(context, id)).toMatchObject(state), PATIENCE);
  await reaches(first, { status: "running", progress: { done: 4, total: 12 } });
  expect(runById(context, second).status).toBe("queued");
  stopRun(context, first);
  await reaches(second, { status: "stopped", summary: null });
  await resumeRun(context, first);
  await reaches(first, { status: "done", summary: { cases: 12 } });
  expect(mock.requests).toHaveLength(13);
});
