import { appendFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { bandOf } from "@/lib/evals/bands";
import { bandCheck, compareRuns } from "@/lib/workflow/evals/compare";
import { measuredDesk } from "@/lib/workflow/evals/measured";
import { listRuns } from "@/lib/workflow/evals/runs";
import { freshContext } from "../support/context";
import { runArm } from "../support/runs";
import { blandReply, mockModel, smallCorpus } from "./support";

async function setUp(respond?) {
  const context = freshContext();
  const mock = await mockModel(respond);
  const corpus = smallCorpus();
  const run = (request = {}, overrides = {}) =>
    runArm(context, { desk: "drop", arm: "model", corpus, ...request }, mock.settings(undefined, overrides));
  const first = await run();
  const against = async (...choices) => compareRuns(context, first, await run(...choices));
  return { context, corpus, run, against };
}

const names = ({ guards }) => guards.map(({ guard }) => guard);

describe("a comparison", () => {
  it("is allowed when the guards agree, whatever the workers or the time-out", async () => {
    const { against } = await setUp();
    const comparison = await against({}, { EVAL_WORKERS: 1, MODEL_TIMEOUT_SECONDS: 5 });
    expect(comparison).toMatchObject({ guards: [], paired: { cases: 12, p: 1 } });
    expect(
      comparison.differences.filter(({ unit }) => unit !== "milliseconds").map(({ change }) => change ?? 0),
    ).toSatisfy((changes) => changes.length > 10 && changes.every((change) => change === 0));
  });

  it("is blocked by a changed corpus, and by a changed key", async () => {
    const { against, corpus } = await setUp();
    const rekeyed = await against({ corpus: smallCorpus(3, (keys) => keys.map((key) => ({ ...key, kind: "other" }))) });
    appendFileSync(`${corpus.folder}/inbox/BK-0201-S1.txt`, "\nQuiet night.\n");
    const changed = await against();
    expect([names(changed), names(rekeyed)]).toEqual([["corpus"], ["key"]]);
    for (const each of [changed, rekeyed]) expect(each).toMatchObject({ differences: null, paired: null });
  });

  it("is blocked by a changed policy, with its diff", async () => {
    const { against } = await setUp();
    const comparison = await against({ policy: { tolerance_floor: "30.00" } });
    expect(comparison).toMatchObject({ differences: null, paired: null });
    expect(comparison.guards[0]).toMatchObject({
      guard: "policy",
      diff: expect.stringMatching(/-.*25\.00.*\n\+.*30\.00/),
    });
  });

  it("is blocked by a changed prompt, with its diff, and the paired test says what was varied", async () => {
    const { against } = await setUp();
    const { measures } = measuredDesk("drop");
    const original = measures.wholeJob;
    const spy = vi.spyOn(measures, "wholeJob").mockImplementation((...inputs) =>
      original(...inputs).map(({ prompt, answer }) => ({
        answer,
        prompt: { ...prompt, parts: [{ name: "plea", role: "system", text: "Be careful." }, ...prompt.parts] },
      })),
    );
    onTestFinished(() => spy.mockRestore());
    expect(await against()).toMatchObject({
      guards: [{ guard: "prompt", diff: expect.stringContaining("+Be careful.") }],
      differences: null,
      paired: { cases: 12 },
    });
  });

  it.each([
    ["model", {}, { MODEL: "mock-2" }],
    ["sampling", {}, { TEMPERATURE: 0.7 }],
    ["output", {}, { REASONING_TOKENS: 500 }],
    ["cases", { limit: 4 }, {}],
  ])("is blocked by changed %s", async (guard, request, settings) => {
    const comparison = await (await setUp()).against(request, settings);
    expect([names(comparison), comparison.differences]).toEqual([[guard], null]);
  });

  it("takes no partial run as a peer", async () => {
    const comparison = await (await setUp()).against({}, { MAX_CALLS_PER_DAY: 20 });
    expect(comparison).toMatchObject({ guards: [], partial: [expect.any(String)], differences: null, paired: null });
  });

  it("never differences a figure that was not measured", async () => {
    const { against } = await setUp((request, index) => ({
      ...blandReply(request),
      usage: index === 15 ? false : undefined,
    }));
    const tokens = (await against()).differences.find(({ id }) => id === "input-tokens");
    expect(tokens).toMatchObject({ first: expect.any(Number), second: null, change: null, state: "not-judged" });
  });
});

describe("a band", () => {
  const spoiling = (spoilt) => (request, index) => (spoilt.includes(index) ? { text: "No." } : blandReply(request));
  const noVerdict = async ({ context, run }) =>
    bandCheck(await run(), listRuns(context, "drop")).differences.find(({ id }) => id === "no-verdict");

  it("lets a rate move by one case, and is breached by a run made worse by two", async () => {
    expect(await noVerdict(await setUp(spoiling([12])))).toMatchObject({ change: 1, state: "inside" });
    expect(await noVerdict(await setUp(spoiling([12, 13])))).toMatchObject({
      change: 2,
      state: "breach",
      band: { width: 1 },
    });
  });

  it("is not breached by a better run", async () => {
    expect(await noVerdict(await setUp(spoiling([0, 1])))).toMatchObject({ change: -2, state: "better" });
  });

  it("is exact once a figure has repeated to the digit", async () => {
    const bench = await setUp(spoiling([24]));
    await bench.run();
    expect(await noVerdict(bench)).toMatchObject({ change: 1, state: "breach", band: { width: 0 } });
  });

  it("is wider than the measured spread for latency, and absent until there is one", () => {
    expect(bandOf("milliseconds", [4000])).toBeNull();
    expect(bandOf("milliseconds", [4000, 7000]).width).toBe(6000);
    expect(bandOf("milliseconds", [4000, 4000]).width).toBe(2000);
  });
});
