// The watched figures of repeated runs: their bands, their breaches, and the guards that make runs comparable.
import { bandOf, watchedFigures } from "@/lib/evals/bands";
import { GUARD_NAMES } from "@/lib/evals/guards";
import type { Run } from "@/lib/evals/run";
import { bandCells, bandTable, watchedCell } from "./band-table";
import type { Block, Prose, TableBlock } from "./blocks";
import { code, figureColumns, link } from "./cells";
import { seriesOf } from "./history";
import { type Report, rulesRun } from "./report";
import { runSource } from "./sources";

/** The newest run of each series, against the one before it. */
export function checksOf(report: Report) {
  return seriesOf(report.runs).flatMap(([run, before]) => {
    const check = run && before && report.bandCheck(run);
    return check ? [{ run, ...check, breaches: check.differences.filter(({ state }) => state === "breach") }] : [];
  });
}
export type Check = ReturnType<typeof checksOf>[number];

export function breachTable({ paths }: Report, checks: Check[]): TableBlock {
  const rows = checks.flatMap(({ run, against, breaches }) =>
    breaches.map((each): Prose[] => [
      link(each.title, paths.compare(against.id, run.id)),
      ...[against, run].map(({ id }) => code(id, paths.run(id))),
      watchedCell(each.first, each),
      watchedCell(each.second, each),
      ...bandCells(each.band, each.unit),
    ]),
  );
  const columns = ["Figure", "First run", "Second run", ...figureColumns("First", "Second", "Band"), "Basis"];
  return { kind: "table", title: "Breaches", columns, rows };
}

/** Before any repeat, the bands that the next run would be held to. */
function firstBands(report: Report, run: Run): TableBlock {
  const watched = run.summary ? watchedFigures(run.summary, report.measures.graders) : [];
  const rows = watched.flatMap(({ title, value, ...figure }) =>
    value === null
      ? []
      : [[title, watchedCell(value, figure), ...bandCells(bandOf(figure.unit, [value]), figure.unit)]],
  );
  const columns = ["Figure", ...figureColumns("Now", "Band"), "Basis"];
  return { kind: "table", title: "Watched figures and their bands", columns, rows, source: runSource(report, run) };
}

/** `beside` stands next to the guards. */
export function watchBlocks(report: Report, checks: Check[], beside: Block): Block[] {
  const check = checks.find(({ run }) => run.model) ?? checks[0];
  const run = check?.run ?? rulesRun(report);
  if (!run) return [];
  const guards: Block = {
    kind: "pairs",
    title: "Guards",
    description:
      "A run's inputs. Two runs are differenced only when every one agrees. Workers and time-outs are no guards.",
    pairs: GUARD_NAMES.map((name) => [name, { text: run.guards[name].label }]),
    source: runSource(report, run),
  };
  const source = check && runSource(report, check.against, run);
  const bands = source
    ? bandTable("Watched figures and their bands", check.differences, source)
    : firstBands(report, run);
  return [bands, { kind: "beside", sides: [[guards], [beside]] }];
}
