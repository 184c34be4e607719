// Run history in blocks, each run held against the one before it.
import { groupBy } from "@/lib/core/collections";
import { differingGuards, GUARD_NAMES } from "@/lib/evals/guards";
import { blockOf, BLOCKS, isResult, mostFailed, type Run, scopeLabel } from "@/lib/evals/run";
import type { Picker, Prose, TableBlock, Value } from "./blocks";
import { badge, code, faultCell, figureColumns, link, quiet, rateCell, showDate } from "./cells";
import { recordTally } from "./probe-tables";
import { armTitle, type Report } from "./report";
import { command, runLabel } from "./sources";

export const STATUS_WORDS = {
  queued: "Queued",
  running: "Running",
  stopped: "Stopped",
  interrupted: "Interrupted",
  done: "Done",
};

/** Finished runs whose guards all agree, newest first. */
export function seriesOf(runs: Run[]): Run[][] {
  const finished = runs.filter(isResult);
  return [...groupBy(finished, ({ guards }) => GUARD_NAMES.map((name) => guards[name].digest).join()).values()];
}

/** The last run with the same guards, or failing that of the same arm, which is blocked. */
function predecessorOf(run: Run, runs: Run[]): Run | undefined {
  const earlier = runs.slice(runs.indexOf(run) + 1).filter(({ kind, arm }) => kind === run.kind && arm === run.arm);
  const finished = earlier.filter(isResult);
  return finished.find(({ guards }) => differingGuards(guards, run.guards).length === 0) ?? finished[0];
}

function comparisonCell({ paths, runs }: Report, run: Run): Value {
  if (mostFailed(run)) return badge("No result", "warn", paths.run(run.id));
  if (run.status !== "done") return badge(STATUS_WORDS[run.status], "accent", paths.run(run.id));
  const before = predecessorOf(run, runs);
  if (!before) return quiet("First of its arm");
  const guards = differingGuards(before.guards, run.guards);
  const href = paths.compare(before.id, run.id);
  return guards.length === 0 ? link("Comparable", href) : { ...link("Blocked", href), hint: guards.join(", ") };
}

function figureCells({ paths }: Report, { id, summary }: Run): Prose[] {
  if (summary?.kind === "eval") {
    const { correct, wrongWhileSure } = summary.final;
    const cases = (only: string) => paths.run(id, { only });
    return [rateCell(correct, cases("misses")), faultCell(wrongWhileSure, cases("sure-misses"))];
  }
  const tally = summary && recordTally(summary.all);
  if (!tally) return [quiet("not yet"), quiet("not yet")];
  return [tally.moved, tally.movedWhileSure].map((rate) => rateCell(rate, paths.run(id, { only: "moved" })));
}

export function historyTables(report: Report): TableBlock[] {
  const { desk, paths } = report;
  const firstCommands = {
    floors: `eval ${desk.name} --arm rules`,
    models: `eval ${desk.name} --arm model-read`,
    probes: `probe ${desk.name}`,
  };
  return BLOCKS.map(({ id, title }) => {
    const figures = id === "probes" ? ["Record moved", "Moved while sure"] : ["Right", "Wrong while sure"];
    const rows = report.runs
      .filter((run) => blockOf(run) === id)
      .map((run) => [
        { ...code(run.id, paths.run(run.id)), hint: showDate(run.startedAt) },
        { text: armTitle(report, run.arm), hint: run.model?.model },
        { text: run.corpus.name, hint: (run.summary && scopeLabel(run)) ?? undefined },
        ...figureCells(report, run),
        comparisonCell(report, run),
      ]);
    return {
      kind: "table",
      browse: true,
      title: `Run history: ${title.toLowerCase()}`,
      columns: ["Run", "Arm", "Corpus", ...figureColumns(...figures), "Against the last"],
      rows,
      empty: { text: null, command: command(report, firstCommands[id]) },
    };
  });
}

export function comparePicker(report: Report, first?: Run, second?: Run): Picker {
  const options = report.runs.map((run) => ({ value: run.id, label: `${run.id} (${runLabel(report, run)})` }));
  return {
    kind: "picker",
    title: "Compare any two runs",
    href: report.paths.step("compare", { corpus: undefined }),
    kept: { corpus: report.query.corpus },
    fields: [
      { name: "first", label: "First run", options, chosen: first?.id ?? options[1]?.value },
      { name: "second", label: "Second run", options, chosen: second?.id },
    ],
    submit: "Compare",
  };
}
