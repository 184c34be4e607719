import { describe, expect, it } from "vitest";
import { sum } from "@/lib/core/statistics";
import { benchmarkSchema } from "@/lib/report/benchmark";
import { rateCell, showCost } from "@/lib/report/cells";
import { casePage } from "@/lib/report/pages/case";
import { comparePage } from "@/lib/report/pages/compare";
import { graderPage } from "@/lib/report/pages/grader";
import { overviewPage } from "@/lib/report/pages/overview";
import { runPage } from "@/lib/report/pages/run";
import { stepPage } from "@/lib/report/pages/step";
import { monthOf } from "@/lib/report/scenario";
import { STEPS } from "@/lib/report/steps";
import { deskReport } from "@/lib/workflow/report/open";
import { blandReply, mockModel, smallCorpus } from "../evals/support";
import { contextIn, freshContext } from "../support/context";
import { runArm } from "../support/runs";
import { blockOf, blocksOf, cellOf, queryOf, stepOf, textOf } from "./support";

/** Twelve sessions that the rules get right, of which the key is made to disagree with the first two. */
const spoiledCorpus = () =>
  smallCorpus(3, (keys) =>
    keys.map((key, at) => (at < 2 ? { ...key, expect: { ...key.expect, owner: "Nobody Here" } } : key)),
  );

async function setUp(respond?) {
  const [context, mock, corpus] = [freshContext(), await mockModel(respond), spoiledCorpus()];
  const run = (arm, request = {}, settings = {}) =>
    runArm(context, { desk: "drop", arm, corpus, ...request }, mock.settings(undefined, settings));
  return { context, run, mock, report: (query = {}) => deskReport(context, "drop", query) };
}

describe("a new run", () => {
  it("turns dashes into the grader's figures, which link to their cases", async () => {
    const { context, run, report } = await setUp();
    const arms = () => blockOf(stepOf(context, "business-case"), "Every arm");
    expect(cellOf(arms(), "Rules", "Records right")).toEqual({ text: null, command: "tieout eval drop --arm rules" });

    const { id } = await run("rules");
    const right = cellOf(arms(), "Rules", "Records right");
    expect([right.text, right.hint, textOf(arms().source)]).toEqual([
      "10/12",
      "83% (55–95)",
      expect.stringContaining(id),
    ]);
    expect(cellOf(arms(), "Model reads", "Records right").command).toBe(
      "tieout eval drop --arm model-read --corpus mine",
    );
    expect(graderPage(report(), "owner").lead.value.text).toBe("10/12");
    expect(graderPage(report(), "verdict").lead.value.text).toBe("12/12");
    expect(blockOf(runPage(report(queryOf(right.href)), id), "Misses").rows).toHaveLength(2);
  });

  it("leads from a miss to its verbatim prompt and raw reply, with parts that sum to the recorded total", async () => {
    const { context, run, report, mock } = await setUp();
    const { id } = await run("model");
    const [[link]] = blockOf(stepOf(context, "evals"), "Every miss").rows;
    const { call, source } = blockOf(casePage(report(queryOf(link.href)), id), "The prompt and the raw reply");
    const sent = mock.requests.find(({ prompt }) => prompt === call.request.parts.map(({ text }) => text).join("\n\n"));
    expect(call.reply.text).toBe(blandReply(sent).text);

    const page = stepOf(context, "prompt", queryOf(source.href));
    const tokens = blockOf(page, "Input tokens by part").rows.map(([, count]) => count.sort);
    const recorded = sent.prompt.split(/\s+/).filter(Boolean).length + 7;
    expect([sum(tokens.slice(0, -2)), ...tokens.slice(-2)]).toEqual([recorded, recorded, recorded]);
    expect(blockOf(page, "The record beside").columns).toEqual(["Field", "Key", "Record, rechecked", "Raw"]);
    const graders = blockOf(casePage(report(queryOf(link.href)), id), "The graders that failed it").items;
    expect(graders.map(({ href }) => /graders\/([\w-]+).*arm=model/.exec(href)[1])).toEqual([
      report().measures.graders[0].id,
      "owner",
    ]);
  });

  it("shows the earlier call behind a miss that made none of its own", async () => {
    const { run, report } = await setUp();
    const everyOwnerWrong = smallCorpus(3, (keys) =>
      keys.map((key) => ({ ...key, expect: { ...key.expect, owner: "Nobody Here" } })),
    );
    const done = await run("model-read", { corpus: everyOwnerWrong });
    const results = report().results(done);
    const at = results.findIndex(
      (each, place) =>
        each.calls.length === 0 && results[place - 1]?.cluster === each.cluster && results[place - 1].calls.length > 0,
    );
    const { call } = blockOf(casePage(report({ id: results[at].id }), done.id), "The earlier call");
    expect(call.key).toBe(report().call(done, results[at - 1].calls[0]).key);
  });

  it("is differenced against its repeat, and blocked against a run with another policy", async () => {
    const { run, report } = await setUp();
    const [first, repeat] = [await run("rules"), await run("rules")];
    const policy = { ...report().desk.policySchema.parse({}), pattern_rule: "drift" };
    const other = await run("rules", { policy });
    const compared = (second) => comparePage(report({ first: first.id, second: second.id }));
    expect(cellOf(blockOf(compared(repeat), "Differences"), "Whole record", "Change").text).toBe("0");
    expect(compared(other).lead).toMatchObject({
      value: { text: "It cannot be said which is better" },
      sentence: { text: "They were run under different policies." },
    });
    expect(blockOf(compared(other), "How the policy differs").text).toMatch(/^\+.*drift/m);
    expect(blocksOf(compared(other).blocks).map(({ title }) => title)).not.toContain("Differences against bands");
  });
});

describe("what was not measured", () => {
  it("is a dash with its command on every step of an empty workspace, and no chart is drawn", () => {
    const context = contextIn(freshContext().store, "north");
    const pages = STEPS.map(({ slug }) => stepOf(context, slug));
    const fromRuns = [
      "Test documents",
      "Prompt",
      "Evals",
      "Unit cost",
      "Scenarios",
      "Threat model",
      "Guardrails",
      "Telemetry",
    ];
    for (const { lead } of pages.filter(({ title }) => fromRuns.includes(title))) {
      expect(lead.value).toEqual({
        text: null,
        command: expect.stringMatching(/^tieout (eval|probe) drop .*--workspace north$/),
      });
    }
    expect(pages.flatMap(({ blocks }) => blocksOf(blocks)).filter(({ kind }) => kind === "chart")).toEqual([]);
  });

  it("is never priced, drawn or differenced as zero", async () => {
    let counted = true;
    const { context, run, report } = await setUp((request) => ({
      ...blandReply(request),
      usage: counted && undefined,
    }));
    const [free, withTokens] = [await run("rules"), await run("model")];
    counted = false;
    const without = await run("model");

    const differences = blockOf(comparePage(report({ first: withTokens.id, second: without.id })), "Differences");
    const tokens = ["Second", "Change", "State"].map((column) => cellOf(differences, "Input tokens", column).text);
    expect(tokens).toEqual(["–", "–", "Not judged"]);
    expect(stepOf(context, "cost").lead.value.text).toBe("tokens not reported");
    expect(stepOf(context, "scenarios").lead.value.text).toBeNull();

    const drawn = (slug, title) => blockOf(stepOf(context, slug), title).bars.map(({ label }) => label);
    expect(drawn("telemetry", "Tokens from run to run")).toEqual([withTokens.id]);
    expect(drawn("telemetry", "Latency from run to run")).not.toContain(free.id);
    expect(drawn("business-case", "Records right")).toEqual([
      "Rules",
      "Model, whole job, rechecked",
      "Model, whole job, raw",
    ]);
  });

  it("is said to be so for a corpus with no key", async () => {
    const { run, report } = await setUp();
    await run("rules", { corpus: smallCorpus(1, () => null) });
    const { lead } = overviewPage(report());
    expect([lead.value.text, lead.sentence.text]).toEqual([
      "Not known yet",
      expect.stringContaining("nothing to score against"),
    ]);
  });
});

it("hatches a run whose guards differ", async () => {
  const { context, run } = await setUp();
  for (const TEMPERATURE of [0, 1, 0]) await run("model", { limit: 4 }, { TEMPERATURE });
  const { bars } = blockOf(stepOf(context, "telemetry"), "Tokens from run to run");
  expect(bars.map(({ hatched }) => hatched)).toEqual([false, true, false]);
});

it("rounds no miss away, and no cost to nothing", () => {
  expect(rateCell({ count: 999, total: 1000 }).hint).toMatch(/^99%/);
  expect(rateCell({ count: 1, total: 1000 }).hint).toMatch(/^1%/);
  expect([0.00004, 0.5387, 12_345.6].map(showCost)).toEqual(["$0.00004", "$0.54", "$12,346"]);
});

it("prices a month from the share sent, the cache and the ledger's size", () => {
  const card = { perMillion: { input: 1, cacheRead: 0.1, cacheWrite: 1, output: 5 } };
  const basis = { input: 1000, output: 100, ledger: { tokens: 200, rows: 250 } };
  // 500 calls, each with 500 tokens cached, 300 not, 800 of ledger and 100 out: 50 + 1,100 + 500 millionths.
  const month = monthOf(basis, { documents: 1000, sent: 0.5, cached: 0.5, ledgerRows: 1000 }, card);
  expect(month).toEqual({ calls: 500, inputEach: 1600, dollars: expect.closeTo(0.825, 9) });
});

it("shows the benchmark's misses as plainly as its successes, and a dash without one", () => {
  const report = deskReport(freshContext(), "cash");
  const ceilings = (benchmark) =>
    blockOf(stepPage({ ...report, benchmark: () => benchmark }, "deployment"), "Measured ceilings");
  expect(ceilings(null)).toMatchObject({ rows: [], empty: { text: null, command: "npm run bench" } });
  const figure = {
    id: "import",
    work: "Import",
    size: "1 row",
    value: 21,
    unit: "s",
    baseline: null,
    target: "under 20 s",
    met: false,
  };
  const measured = ceilings(
    benchmarkSchema.parse({
      measuredAt: "2026-01-02",
      hardware: "a laptop",
      command: "npm run bench",
      figures: [figure],
    }),
  );
  expect(measured.rows[0].map(textOf)).toEqual(["Import", "21 s", "none", "under 20 s", "Missed"]);
  expect(measured.source).toBe("By `npm run bench` on 2026-01-02: a laptop");
});
