// The tables and the chart that set arms side by side.
import { wilson } from "@/lib/core/statistics";
import type { Figures, Grading, Rate } from "@/lib/evals/results";
import type { Bar, Block, Prose, TableBlock, Value } from "./blocks";
import { badge, figureColumns, link, rateCell, showP } from "./cells";
import { type Duel, FINDINGS } from "./duel";
import { costCell } from "./prices";
import { type EvalRun, isMeasured, type Report, type Standing, standings } from "./report";
import { armCell, notRun, runSource } from "./sources";

export const RATE_KEY = "Under each count: its share, and in brackets the 95% Wilson interval.";

/** One way of grading one run. A whole-job run has two. */
export interface Graded {
  title: string;
  run: EvalRun;
  figures: Figures;
  /** The run's cases, narrowed by one of its page's filters. */
  cases(only?: string): string;
}

export function gradingsOf({ paths }: Report, title: string, run: EvalRun): Graded[] {
  const graded = (label: string, figures: Figures, grading?: Grading): Graded => ({
    title: label,
    run,
    figures,
    cases: (only) => paths.run(run.id, { only, grading }),
  });
  const { final, raw } = run.summary;
  return raw ? [graded(`${title}, rechecked`, final), graded(`${title}, raw`, raw, "raw")] : [graded(title, final)];
}

export function measuredGradings(report: Report): Graded[] {
  return standings(report).flatMap(({ arm, run }) => (run ? gradingsOf(report, arm.title, run) : []));
}

export function standingsSource(report: Report, shown: Standing[] = standings(report)): Prose | undefined {
  const runs = shown.filter(isMeasured).map(({ run }) => run);
  return runs.length > 0 ? runSource(report, ...runs) : undefined;
}

export interface ArmColumn {
  header: string;
  cell(graded: Graded): Prose;
}

/** A row for every arm. One that has not been run is a row of dashes. `finalOnly` gives a whole-job run one row. */
export function armTable(
  report: Report,
  title: string,
  columns: ArmColumn[],
  shown = standings(report),
  { finalOnly = false } = {},
): TableBlock {
  const rows = shown.flatMap((standing): Prose[][] => {
    const { arm, run } = standing;
    if (!run) return [[armCell(report, standing), ...columns.map(() => notRun(report, arm.id))]];
    return gradingsOf(report, arm.title, run)
      .slice(0, finalOnly ? 1 : undefined)
      .map((graded) => [
        { ...armCell(report, standing), text: finalOnly ? arm.title : graded.title, href: graded.cases() },
        ...columns.map(({ cell }) => cell(graded)),
      ]);
  });
  const headers = figureColumns(...columns.map(({ header }) => header));
  return { kind: "table", title, columns: ["Arm", ...headers], rows, source: standingsSource(report, shown) };
}

/** Arms that were not run are left out, never drawn as zero. */
export function rateChart(report: Report, title: string, rateOf: (figures: Figures) => Rate | undefined): Block[] {
  const bars = measuredGradings(report).flatMap(({ title: label, figures }): Bar[] => {
    const rate = rateOf(figures);
    const interval = rate && wilson(rate);
    if (!interval) return [];
    const values = [(100 * rate.count) / rate.total];
    return [{ label, values, interval: [100 * interval.low, 100 * interval.high], text: rateCell(rate).text }];
  });
  const description = "Whiskers are 95% Wilson intervals. A run on fewer cases has a wider one.";
  const axis = "Share of the run's cases (%)";
  return bars.length > 0 ? [{ kind: "chart", title, description, axis, unit: "percent", series: [title], bars }] : [];
}

export function duelTable(report: Report, duels: Duel[], title: string): TableBlock {
  const { paths } = report;
  const rows = duels.map((duel) => {
    const { run, rulesRun, rules, model, test, finding } = duel;
    const against = (figure: keyof typeof model, only: string): Value => ({
      ...link(`${model[figure]}/${test.cases}`, paths.run(run.id, { only })),
      hint: `rules ${rules[figure]}/${test.cases}`,
    });
    const riskier = model.wrongWhileSure > rules.wrongWhileSure;
    const split = `won ${test.onlySecond.length}, lost ${test.onlyFirst.length}`;
    return [
      armCell(report, duel),
      badge(FINDINGS[finding].label, FINDINGS[finding].tone),
      against("right", "misses"),
      { ...against("wrongWhileSure", "sure-misses"), tone: riskier ? "bad" : undefined } satisfies Value,
      against("handedOver", "handed-over"),
      { ...link(showP(duel.p), paths.compare(rulesRun.id, run.id)), hint: split },
      costCell(run, 1000, paths.step("cost", { corpus: String(run.corpus.id) })),
    ];
  });
  const figures = figureColumns("Right", "Wrong while sure", "Left unsure", "Paired test", "Cost per 1,000");
  return {
    kind: "table",
    title,
    description: "Each paid arm against the free rules, on the cases that both answered.",
    columns: ["Arm", "Finding", ...figures],
    rows,
    empty: notRun(report, "model-read"),
    source: standingsSource(report, duels),
  };
}
