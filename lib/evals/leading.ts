// Which run speaks for each arm on a corpus.
import { groupBy } from "@/lib/core/collections";
import { isResult, type Run } from "./run";

/**
 * By arm: the finished run that graded the most cases, and the newest among equals, unless one is `featured`.
 * `runs` come newest first. One in which most calls failed speaks for nothing.
 */
export function leadingRuns(
  runs: readonly Run[],
  corpusId: number,
  kind: Run["kind"],
  featured?: string,
): Map<string, Run> {
  const worth = (run: Run) => (run.id === featured ? Number.MAX_SAFE_INTEGER : (run.summary?.cases ?? 0));
  const finished = runs.filter((run) => run.corpus.id === corpusId && run.kind === kind && isResult(run));
  return new Map(
    [...groupBy(finished, ({ arm }) => arm)].map(([arm, rivals]) => [
      arm,
      rivals.reduce((best, run) => (worth(run) > worth(best) ? run : best)),
    ]),
  );
}
