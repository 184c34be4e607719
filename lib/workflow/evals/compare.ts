// Holds one run against another: differences against bands where every guard agrees, and the paired test where it may.
import { type Difference, differencesOf, peersOf } from "@/lib/evals/bands";
import { canPair, type CaseMark, whichIsBetter, whyIncomparable } from "@/lib/evals/contest";
import { type GuardDifference, guardDifferences } from "@/lib/evals/guards";
import { type PairedTest, pairedTest } from "@/lib/evals/paired";
import type { Grading } from "@/lib/evals/results";
import { isResult, type Run } from "@/lib/evals/run";
import type { Context } from "../context";
import { measuredDesk } from "./measured";
import { listRuns, runMarks } from "./runs";

export interface Comparison {
  /** The guards that differ. They block the differences; for a paired test they are what was varied. */
  guards: GuardDifference[];
  /** The ids of those of the two runs that have not finished, or mostly failed, which blocks everything. */
  partial: string[];
  /** Null when blocked. */
  differences: Difference[] | null;
  /** Null when the corpus, key, policy or grader differs, for probes, and when no scored case is shared. */
  paired: PairedTest | null;
  /** Which run is better, or why that cannot be said. */
  verdict: string;
}

/** `raw` puts a model first; a run that has no such grading is graded as usual. */
function marksOf(context: Context, run: Run, grading: Grading): CaseMark[] {
  return runMarks(context, run, run.summary?.kind === "eval" && run.summary.raw ? grading : "final");
}

/** `runs` are the desk's, newest first. The bands come from the second run's earlier peers, and from the first run. */
function bandedDifferences(first: Run, second: Run, runs: readonly Run[]): Difference[] {
  const earlier = runs.slice(runs.findIndex(({ id }) => id === second.id) + 1);
  return differencesOf(first, second, [first, ...peersOf(second, earlier)], measuredDesk(second.desk).measures.graders);
}

export function compareRuns(context: Context, first: Run, second: Run, grading: Grading = "final"): Comparison {
  const guards = guardDifferences(first.guards, second.guards);
  const partial = [first, second].filter((run) => !isResult(run)).map(({ id }) => id);
  const comparable = guards.length === 0 && partial.length === 0;
  const marks = (run: Run) => (canPair(first, second) ? marksOf(context, run, grading) : []);
  const [one, other] = [marks(first), marks(second)];
  const paired = pairedTest(one, other);
  return {
    guards,
    partial,
    differences: comparable ? bandedDifferences(first, second, listRuns(context, second.desk)) : null,
    paired: paired.cases === 0 ? null : paired,
    verdict: whyIncomparable(first, second) ?? whichIsBetter([first.id, second.id], one, other),
  };
}

/** How a run moved from the last one before it with the same guards. Null when there is none. */
export function bandCheck(run: Run, runs: readonly Run[]): { against: Run; differences: Difference[] } | null {
  const [against] = peersOf(run, runs.slice(runs.findIndex(({ id }) => id === run.id) + 1));
  return against ? { against, differences: bandedDifferences(against, run, runs) } : null;
}
