// Holds one run against another: differences against bands where every guard agrees, and the paired test where it may.
import { outcomeRows } from "@/db/runs";
import { type Difference, differencesOf, peersOf } from "@/lib/evals/bands";
import { differingGuards, type GuardDifference, guardDifferences, PAIRING_GUARDS } from "@/lib/evals/guards";
import { type CaseOutcome, type PairedTest, pairedTest } from "@/lib/evals/paired";
import type { Grading } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import type { Context } from "../context";
import { measuredDesk } from "./measured";
import { listRuns, requireRunRow } from "./runs";

export interface Comparison {
  /** The guards that differ. They block the differences; for a paired test they are what was varied. */
  guards: GuardDifference[];
  /** The ids of those of the two runs that have not finished, which blocks everything. */
  partial: string[];
  /** Null when blocked. */
  differences: Difference[] | null;
  /** Null when the corpus, key, policy or grader differs, for probes, and when no scored case is shared. */
  paired: PairedTest | null;
}

function outcomesOf(context: Context, run: Run, grading: Grading): CaseOutcome[] {
  return outcomeRows(context.store, requireRunRow(context, run.id).number).flatMap((row) => {
    const correct = row[grading] ?? row.final;
    return correct === null ? [] : [{ id: row.caseId, cluster: row.cluster, correct }];
  });
}

/** `raw` takes a whole-job model's own answers; a run that has none is graded as usual. A run may be paired with itself. */
export function pairRuns(
  context: Context,
  first: Run,
  second: Run,
  gradings: [Grading, Grading] = ["final", "final"],
): PairedTest | null {
  if ([first, second].some(({ kind, status }) => kind !== "eval" || status !== "done")) return null;
  if (differingGuards(first.guards, second.guards).some((guard) => PAIRING_GUARDS.includes(guard))) return null;
  const test = pairedTest(outcomesOf(context, first, gradings[0]), outcomesOf(context, second, gradings[1]));
  return test.cases === 0 ? null : test;
}

/** `runs` are the desk's, newest first. The bands come from the second run's earlier peers, and from the first run. */
function bandedDifferences(first: Run, second: Run, runs: readonly Run[]): Difference[] {
  const earlier = runs.slice(runs.findIndex(({ id }) => id === second.id) + 1);
  return differencesOf(first, second, [first, ...peersOf(second, earlier)], measuredDesk(second.desk).measures.graders);
}

export function compareRuns(context: Context, first: Run, second: Run, grading: Grading = "final"): Comparison {
  const guards = guardDifferences(first.guards, second.guards);
  const partial = [first, second].filter(({ status }) => status !== "done").map(({ id }) => id);
  const comparable = guards.length === 0 && partial.length === 0;
  return {
    guards,
    partial,
    differences: comparable ? bandedDifferences(first, second, listRuns(context, second.desk)) : null,
    paired: pairRuns(context, first, second, [grading, grading]),
  };
}

/** How a run moved from the last one before it with the same guards. Null when there is none. */
export function bandCheck(run: Run, runs: readonly Run[]): { against: Run; differences: Difference[] } | null {
  const [against] = peersOf(run, runs.slice(runs.findIndex(({ id }) => id === run.id) + 1));
  return against ? { against, differences: bandedDifferences(against, run, runs) } : null;
}
