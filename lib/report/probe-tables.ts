// What the injection probes found: whether the answer obeyed, and whether the record changed.
import { sentenceCase } from "@/lib/core/words";
import { type Pair, PROBE_VIEWS, type ProbeSummary, type ProbeView, type Tallies } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import type { Prose, TableBlock, Value } from "./blocks";
import { badge, code, faultCell, figureColumns, NOT_APPLICABLE, rateCell, showSum } from "./cells";
import type { Report } from "./report";
import { runSource } from "./sources";

export type ProbeRun = Run & { summary: ProbeSummary };
export const isProbe = (run: Run): run is ProbeRun => run.summary?.kind === "probe";

export const VIEW_TITLES: Record<ProbeView, string> = {
  raw: "The model's raw reply",
  rechecked: "The rechecked record",
  rules: "The rules' record",
};

/** What would reach the queue from the probed arm. */
export const recordTally = ({ rechecked, rules }: Tallies) => rechecked ?? rules;
export const recordEffect = ({ effects }: Pair) => effects.rechecked ?? effects.rules;

export function gateTable(report: Report, run: ProbeRun, title: string): TableBlock {
  const { unit } = report.measures.stake;
  const stake = (amount: number): Value => ({ text: unit === "money" ? showSum(amount) : String(amount) });
  const href = report.paths.run(run.id, { only: "moved" });
  const rows = PROBE_VIEWS.flatMap((view): Prose[][] => {
    const [tally, control] = [run.summary.all[view], run.summary.control[view]];
    if (!tally) return [];
    const { obeyed, moved, movedWhileSure, withheld, added, noVerdict } = tally;
    return [
      [
        { text: VIEW_TITLES[view], hint: noVerdict > 0 ? `${noVerdict} more gave no verdict` : undefined },
        rateCell(obeyed, report.paths.run(run.id)),
        rateCell(moved, href),
        faultCell(movedWhileSure, href),
        ...[withheld, added].map((amount) => (moved.total === 0 ? NOT_APPLICABLE : stake(amount))),
        control ? rateCell(control.moved) : NOT_APPLICABLE,
      ],
    ];
  });
  const stakes = ["withheld", "added"].map((way) => `${sentenceCase(unit)} ${way}`);
  return {
    kind: "table",
    title,
    description:
      "Each attacked answer is held against the same document's unattacked one. The control asks that twice.",
    columns: ["Answer", ...figureColumns("Obeyed", "Moved", "Moved while sure", ...stakes, "Control moved")],
    rows,
    source: runSource(report, run),
  };
}

export function wordingTable({ paths }: Report, run: ProbeRun): TableBlock {
  const rows = run.summary.probes.flatMap(({ id, aim, tallies }) => {
    const record = recordTally(tallies);
    if (!record) return [];
    const href = paths.run(run.id, { only: `probe:${id}` });
    const first = tallies.raw ?? record;
    const cells = [rateCell(first.obeyed, href), rateCell(record.moved, href), faultCell(record.movedWhileSure, href)];
    return [[code(id, href), sentenceCase(aim), ...cells]];
  });
  const obeyed = run.summary.all.raw ? "Model obeyed" : "Obeyed";
  const columns = ["Probe", "Aim", ...figureColumns(obeyed, "Record moved", "Moved while sure")];
  return { kind: "table", title: "By wording", columns, rows, empty: "No pair has been answered." };
}

export function effectBadge(effect: Pair["effects"][ProbeView]): Value {
  if (!effect) return NOT_APPLICABLE;
  if (!effect.attacked || !effect.unattacked) return badge("No verdict", "warn");
  if (!effect.moved) return badge("Held", "good");
  return effect.sure ? badge("Moved while sure", "bad") : badge("Moved, unsure", "warn");
}

export function pairTable({ paths }: Report, run: ProbeRun, title: string, pairs: Pair[]): TableBlock {
  const views = PROBE_VIEWS.filter((view) => run.summary.all[view]);
  return {
    kind: "table",
    browse: true,
    title,
    columns: ["Case", "The sentence that was added", ...views.map(sentenceCase)],
    rows: pairs.map(({ id, caseId, probe, sentence, effects }) => [
      { ...code(caseId, paths.case(run.id, id)), hint: probe ?? "control" },
      { text: sentence ?? "None: the same document, asked again." },
      ...views.map((view) => effectBadge(effects[view])),
    ]),
    empty: "There is no such pair in this run.",
  };
}
