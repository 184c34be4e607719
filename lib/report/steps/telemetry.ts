// Step 13: latency by stage, tokens and retries, and how they drift from run to run.
import { failedCalls } from "@/lib/evals/results";
import { type ArmColumn, armTable } from "../arm-tables";
import type { Block, Value } from "../blocks";
import { countCell, NOT_APPLICABLE, showTime, timeCell } from "../cells";
import { driftCharts } from "../drift-charts";
import { featuredPaid, millisecondsEach, tokensACall, UNCOUNTED } from "../prices";
import { type EvalRun, paidStandings, rulesRun, standings } from "../report";
import { notRun, runSource } from "../sources";
import type { Step } from "../step";
import { corpusTabs } from "../tabs";

/** The rules read the whole corpus, even for a subset. */
const stage = (header: string, name: "read" | "decide" | "grade"): ArmColumn => ({
  header,
  cell: ({ run: { summary, scope } }) =>
    timeCell(summary.stageMilliseconds[name] / (name === "read" ? scope.whole : summary.cases)),
});

const latency = (percentile: "p50" | "p95" | "p99"): ArmColumn => ({
  header: `Model ${percentile}`,
  cell({ run }) {
    const milliseconds = run.summary.spend?.milliseconds;
    return milliseconds ? timeCell(milliseconds[percentile]) : NOT_APPLICABLE;
  },
});

function tokenCell(run: EvalRun, side: 0 | 1): Value {
  if (!run.summary.spend?.calls) return NOT_APPLICABLE;
  const tokens = tokensACall(run);
  return tokens ? countCell(tokens[side]) : UNCOUNTED;
}

const spent = (header: string, figure: "calls" | "retries"): ArmColumn => ({
  header,
  cell: ({ run: { summary } }) => (summary.spend ? countCell(summary.spend[figure]) : NOT_APPLICABLE),
});

export const telemetry: Step = {
  slug: "telemetry",
  title: "Telemetry",
  reader: "the operator",
  question: "Is it safe to run?",
  lead(report) {
    const rules = rulesRun(report);
    const each = rules && millisecondsEach(rules);
    const free = each === null ? "" : ` The rules read and decide a document in ${showTime(each)}.`;
    const run = featuredPaid(report)?.run;
    const [label, milliseconds] = ["for 19 in 20 model calls, at most", run?.summary.spend?.milliseconds];
    if (!run || !milliseconds) {
      const source = rules ? runSource(report, rules) : undefined;
      return { label, value: notRun(report, "model-read"), sentence: `No model call has been timed.${free}`, source };
    }
    const { hardware, note } = run.model ?? {};
    const sentence = [
      `Half of the calls took ${showTime(milliseconds.p50)} or less${hardware ? `, under ${hardware}` : ""}.`,
      note,
    ];
    return {
      label,
      value: timeCell(milliseconds.p95),
      sentence: { text: sentence.filter(Boolean).join(" ") + free },
      source: runSource(report, run, ...(rules ? [rules] : [])),
    };
  },
  blocks(report) {
    const paid = paidStandings(report);
    const shown = [...standings(report).filter(({ arm }) => arm.answers === "rules"), ...paid];
    const stages = [
      stage("Read", "read"),
      latency("p50"),
      latency("p95"),
      latency("p99"),
      stage("Decide", "decide"),
      stage("Grade", "grade"),
    ];
    const tokens: ArmColumn[] = [
      spent("Calls", "calls"),
      {
        header: "Failed",
        cell: ({ run: { summary } }) => (summary.spend ? countCell(failedCalls(summary.spend)) : NOT_APPLICABLE),
      },
      spent("Retries", "retries"),
      { header: "Input a call", cell: ({ run }) => tokenCell(run, 0) },
      { header: "Output a call", cell: ({ run }) => tokenCell(run, 1) },
    ];
    const blocks: Block[] = [
      {
        ...armTable(report, "Latency by stage", stages, shown, { finalOnly: true }),
        description:
          "A model's calls are timed one by one. The free stages are timed over the run, and shown as the mean for a document.",
      },
      armTable(report, "Tokens and retries", tokens, paid, { finalOnly: true }),
    ];
    return [...corpusTabs(report, "telemetry"), ...blocks, ...driftCharts(report)];
  },
  limits: () => [
    "Live work, whose calls are on each record's page. These figures are from runs.",
    "Latency on another machine or provider. With few calls, p95 and p99 are both just the slowest one.",
  ],
};
