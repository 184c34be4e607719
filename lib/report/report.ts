// One reader's view of the evidence: the corpus in focus, and the run that speaks for each arm.
import { type Arm, armsOf, isPaid } from "@/lib/evals/arms";
import { whyNoVerdict } from "@/lib/evals/contest";
import { byWorth, type Corpus } from "@/lib/evals/corpus";
import { leadingRuns } from "@/lib/evals/leading";
import type { EvalSummary } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import type { Evidence } from "./evidence";
import { type Query, reportPaths, type ReportPaths } from "./paths";

export type EvalRun = Run & { summary: EvalSummary };

export interface Standing {
  arm: Arm;
  /** Null when the arm has not been run. */
  run: EvalRun | null;
}
export type Measured = Standing & { run: EvalRun };

export interface Report extends Evidence {
  query: Query;
  paths: ReportPaths;
  /** In the order of their worth as evidence. */
  corpora: Corpus[];
  /** Null in a workspace that has none. */
  corpus: Corpus | null;
}

export const isEval = (run: Run): run is EvalRun => run.summary?.kind === "eval";
export const isMeasured = (standing: Standing): standing is Measured => standing.run !== null;

/** The workspace's own keyed work, whatever has been run on it. Else the best on which a model has a verdict. */
function headlineCorpus({ runs, featured }: Evidence, corpora: Corpus[]): Corpus | undefined {
  const finished = runs.filter((run) => run.kind === "eval" && run.status === "done");
  const having = (wanted: (run: Run) => boolean) =>
    corpora.find(({ id }) => finished.some((run) => run.corpus.id === id && wanted(run)));
  return (
    having(({ id }) => id === featured) ??
    corpora.find(({ shipped, keyed }) => !shipped && keyed > 0) ??
    having((run) => whyNoVerdict(run) === null) ??
    having(() => true)
  );
}

export function openReport(evidence: Evidence, query: Query): Report {
  const corpora = byWorth(evidence.corpora);
  const asked = corpora.find(({ id, name }) => query.corpus === String(id) || query.corpus === name);
  return {
    ...evidence,
    query,
    corpora,
    corpus: asked ?? headlineCorpus(evidence, corpora) ?? corpora[0] ?? null,
    paths: reportPaths(evidence.workspace, evidence.desk.name, asked && query.corpus),
  };
}

/** Every arm, from the cheapest to the dearest, on one corpus. */
export function standings({ measures, runs, featured, corpus: focus }: Report, corpus = focus): Standing[] {
  const leading = corpus && leadingRuns(runs, corpus.id, "eval", featured);
  return armsOf(measures).map((arm) => {
    const run = leading?.get(arm.id);
    return { arm, run: run && isEval(run) ? run : null };
  });
}

export function rulesRun(report: Report): EvalRun | null {
  return standings(report).find(({ arm }) => arm.answers === "rules")?.run ?? null;
}

/** The corpus in focus, then the rest. */
export function corporaFromFocus({ corpus, corpora }: Report): Corpus[] {
  return corpus ? [corpus, ...corpora.filter(({ id }) => id !== corpus.id)] : [];
}

/** Each paid arm's run on the corpus in focus, or failing that on the next best. For figures that are not accuracy. */
export function paidStandings(report: Report): Standing[] {
  const measured = corporaFromFocus(report).flatMap((corpus) => standings(report, corpus).filter(isMeasured));
  return armsOf(report.measures)
    .filter(isPaid)
    .map((arm) => ({ arm, run: measured.find((each) => each.arm.id === arm.id)?.run ?? null }));
}

export function armTitle({ measures }: Evidence, id: string): string {
  return armsOf(measures).find((arm) => arm.id === id)?.title ?? id;
}

export function runNamed({ runs }: Evidence, id: string | undefined): Run | undefined {
  return runs.find((run) => run.id === id);
}
