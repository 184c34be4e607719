// The tables and the chart that set arms side by side.
import { wilson } from "@/lib/core/statistics";
import type { Grader } from "@/lib/desks/measures";
import { gradingWords } from "@/lib/evals/arms";
import type { Figures, Grading, Rate } from "@/lib/evals/results";
import type { Bar, Block, Prose, TableBlock, Value } from "./blocks";
import { faultCell, figureColumns, NOT_APPLICABLE, rateCell, showSum } from "./cells";
import { type EvalRun, isMeasured, type Report, type Standing, standings } from "./report";
import { armCell, notRun, rowsSource } from "./sources";

export const RATE_KEY = "Under each count: its share, and in brackets the 95% Wilson interval.";

/** One way of grading one run. A model's run has two. */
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
  if (!raw) return [graded(title, final)];
  const words = gradingWords(run.arm);
  return [graded(`${title}, ${words.final}`, final), graded(`${title}, ${words.raw}`, raw, "raw")];
}

export function measuredGradings(report: Report): Graded[] {
  return standings(report).flatMap(({ arm, run }) => (run ? gradingsOf(report, arm.title, run) : []));
}

export function standingsSource(report: Report, shown: Standing[] = standings(report)): Prose | undefined {
  const runs = shown.filter(isMeasured).map(({ run }) => run);
  return runs.length > 0 ? rowsSource(report, runs) : undefined;
}

export interface ArmColumn {
  header: string;
  cell(graded: Graded): Value;
}

/** A row for every arm. One that has not been run is a row of dashes. `finalOnly` gives a model's run one row. */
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

/** The figures of every run, each linked to its cases. */
export const RUN_COLUMNS = {
  right: { header: "Records right", cell: ({ figures, cases }) => rateCell(figures.correct, cases("misses")) },
  wrongWhileSure: {
    header: "Wrong while sure",
    cell: ({ figures, cases }) => faultCell(figures.wrongWhileSure, cases("sure-misses")),
  },
  unsure: { header: "Unsure", cell: ({ figures, cases }) => rateCell(figures.unsure, cases("handed-over")) },
  noVerdict: { header: "No verdict", cell: ({ figures, cases }) => rateCell(figures.noVerdict, cases("no-verdict")) },
} satisfies Record<string, ArmColumn>;

/** A grader's rate, with the money in its counted cases where it names any. */
export function graderColumn({ id, title, counts }: Grader): ArmColumn {
  return {
    header: title,
    cell({ figures, cases }): Value {
      const rate = figures.graders[id];
      if (!rate) return NOT_APPLICABLE;
      const cell = (counts === "error" ? faultCell : rateCell)(rate, cases(`grader:${id}`));
      return rate.minor ? { ...cell, hint: `${cell.hint}\n${showSum(rate.minor)} at stake` } : cell;
    },
  };
}
