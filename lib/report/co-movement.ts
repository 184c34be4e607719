// Which figures move together: measured over the stored runs where there are enough, and otherwise only reasoned.
import { sum } from "@/lib/core/statistics";
import type { Rate } from "@/lib/evals/results";
import type { TableBlock } from "./blocks";
import { badge } from "./cells";
import { seriesOf } from "./history";
import { tokensACall } from "./prices";
import { type EvalRun, isEval, type Report } from "./report";

const LEAST_RUNS = 5;

type Reading = (run: EvalRun) => number | null;
const share = ({ count, total }: Rate) => (total === 0 ? null : count / total);

const PAIRS: { figures: string; reason: string; of: [Reading, Reading] }[] = [
  {
    figures: "Records right and wrong while sure",
    reason: "They should move apart: most of a weak arm's misses look sure.",
    of: [({ summary }) => share(summary.final.correct), ({ summary }) => share(summary.final.wrongWhileSure)],
  },
  {
    figures: "Unsure and wrong while sure",
    reason: "They should move apart: a reader that doubts more hides fewer misses, and costs more reading.",
    of: [({ summary }) => share(summary.final.unsure), ({ summary }) => share(summary.final.wrongWhileSure)],
  },
  {
    figures: "Input tokens and latency",
    reason: "They should rise together, less so where the fixed parts are cached.",
    of: [(run) => tokensACall(run)?.[0] ?? null, ({ summary }) => summary.spend?.milliseconds?.p50 ?? null],
  },
];

/** Pearson's r. Null when either figure never varies. */
function correlation(points: { x: number; y: number }[]): number | null {
  const mean = (axis: "x" | "y") => sum(points.map((point) => point[axis])) / points.length;
  const centre = { x: mean("x"), y: mean("y") };
  const moment = (a: "x" | "y", b: "x" | "y") => sum(points.map((at) => (at[a] - centre[a]) * (at[b] - centre[b])));
  const spread = Math.sqrt(moment("x", "x") * moment("y", "y"));
  return spread < 1e-12 ? null : moment("x", "y") / spread;
}

export function coMovementTable({ runs }: Report): TableBlock {
  const distinct = seriesOf(runs).flatMap(([run]) => (run && isEval(run) && !run.repliesFrom ? [run] : []));
  const rows = PAIRS.map(({ figures, reason, of: [first, second] }) => {
    const points = distinct.flatMap((run) => {
      const [x, y] = [first(run), second(run)];
      return x === null || y === null ? [] : [{ x, y }];
    });
    const r = points.length < LEAST_RUNS ? null : correlation(points);
    const measured = r !== null && {
      ...badge("Measured", "accent"),
      hint: `r = ${r.toFixed(2)}, ${points.length} runs`,
    };
    return [figures, reason, measured || badge("Reasoned", "neutral")];
  });
  const description = `Pearson's r across the arms and corpora above, given ${LEAST_RUNS} runs that differ.`;
  return {
    kind: "table",
    title: "Figures that move together",
    description,
    columns: ["Figures", "Why", "Basis"],
    rows,
  };
}
