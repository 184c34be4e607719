// How latency and tokens drift from run to run.
import { differingGuards } from "@/lib/evals/guards";
import { isResult } from "@/lib/evals/run";
import type { Bar, ChartBlock } from "./blocks";
import { showCount, showTime } from "./cells";
import { seriesOf } from "./history";
import { tokensACall } from "./prices";
import { type EvalRun, isEval, type Report } from "./report";
import { runSource } from "./sources";

const MOST_RUNS_DRAWN = 16;

/** Only runs that made calls of their own. A free run has no latency or tokens, and is never drawn as zero. */
export function driftCharts(report: Report): ChartBlock[] {
  const called = report.runs
    .filter(isEval)
    .filter((run) => isResult(run) && !run.repliesFrom && run.summary.spend?.calls)
    .slice(0, MOST_RUNS_DRAWN);
  const reference = seriesOf(called).find(({ length }) => length > 1)?.[0] ?? called[0];
  if (!reference) return [];
  const barsOf = (draw: (run: EvalRun) => Omit<Bar, "label"> | null) =>
    called.toReversed().flatMap((run) => {
      const bar = draw(run);
      return bar ? [{ ...bar, label: run.id, hatched: differingGuards(run.guards, reference.guards).length > 0 }] : [];
    });
  const times = barsOf(({ summary }) => {
    if (!summary.spend?.milliseconds) return null;
    const { p50, p95 } = summary.spend.milliseconds;
    return { values: [p50 / 1000], interval: [p50 / 1000, p95 / 1000], text: showTime(p50) };
  });
  const tokens = barsOf((run) => {
    const values = tokensACall(run);
    return values && { values, text: values.map(showCount).join(" + ") };
  });
  const shared = {
    kind: "chart",
    description: `Oldest first. A hatched run is not comparable with \`${reference.id}\`: a guard differs.`,
    source: runSource(report, reference),
  } as const;
  const charts: ChartBlock[] = [
    {
      ...shared,
      title: "Latency from run to run",
      axis: "Seconds a call: p50, with a whisker to p95",
      unit: "seconds",
      series: ["p50"],
      bars: times,
    },
    {
      ...shared,
      title: "Tokens from run to run",
      axis: "Mean tokens a call",
      unit: "tokens",
      series: ["Input", "Output"],
      bars: tokens,
    },
  ];
  return charts.filter(({ bars }) => bars.length > 0);
}
