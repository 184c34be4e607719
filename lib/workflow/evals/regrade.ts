// Builds a run from replies that are already paid for: the same arm graded again, or floor-first from model-read.
import { UsageError } from "@/lib/core/problem";
import { armNamed } from "@/lib/evals/arms";
import { failedLabel, mostFailed, type Run, type RunBody } from "@/lib/evals/run";
import { type Calls, drawScope, type Graded, gradeTrial, type Trial } from "@/lib/evals/trial";
import type { Context } from "../context";
import type { Laid } from "./corpora";
import { laidFor } from "./execute";
import { bodyOf } from "./plan";
import { runById, runCalls } from "./runs";
import { createRun, newRunId, saveGraded } from "./save-run";

/** What a run's replies cannot tell of it. */
export type Provenance = Pick<RunBody, "model" | "rateCards" | "repliesFrom" | "startedBy" | "startedAt">;

export interface Finished {
  body: RunBody;
  graded: Graded;
}

export async function gradeStored(
  context: Context,
  laid: Laid,
  trial: Trial,
  calls: Calls,
  provenance: Provenance,
): Promise<Finished> {
  const graded = await gradeTrial(trial, calls);
  const scope = { ...trial.scope, unanswered: graded.unanswered };
  return { body: { ...bodyOf(context, laid, { ...trial, scope }, provenance.model), ...provenance }, graded };
}

export function storeFinished(context: Context, desk: string, id: string, { body, graded }: Finished): void {
  const calls = graded.summary.spend?.calls ?? 0;
  const ending = { status: "done", done: calls, total: calls } as const;
  context.store.write(() => saveGraded(context, createRun(context, desk, id, body), graded, ending));
}

/**
 * The trial of `arm` on the cases that a run graded. Floor-first must not take the others: it would keep those that
 * the rules are sure of, and lose only the hard ones.
 */
export function trialLike({ bench }: Laid, source: Pick<RunBody, "kind" | "arm" | "scope">, arm: string): Trial {
  if (arm !== source.arm && !(arm === "floor-first" && source.arm === "model-read")) {
    throw new UsageError(`The replies of a ${source.arm} run do not answer the prompts of ${arm}.`);
  }
  const { kind, scope } = source;
  const whole = drawScope(bench, kind).whole;
  const narrowed = kind === "eval" && arm !== source.arm && scope.unanswered.length > 0;
  const chosen = scope.subset ?? bench.keys.map(({ id }) => id);
  const subset = narrowed ? chosen.filter((id) => !scope.unanswered.includes(id)) : scope.subset;
  return { bench, kind, arm: armNamed(bench.measures, arm), scope: { whole, subset, unanswered: [] } };
}

/** Sends nothing. Today's reader, engine and graders do the rest. */
export async function runFromReplies(context: Context, source: Run, arm: string): Promise<Run> {
  if (!source.model) throw new UsageError(`The run ${source.id} is of a free arm, and has no replies.`);
  if (source.status !== "done") throw new UsageError(`The run ${source.id} has not finished. Resume it first.`);
  if (mostFailed(source)) throw new UsageError(`The run ${source.id} is no result: ${failedLabel(source)}.`);
  const laid = await laidFor(context, source);
  const { model, rateCards } = source;
  const repliesFrom = source.repliesFrom ?? source.id;
  const provenance = { model, rateCards, repliesFrom, startedBy: context.actor, startedAt: Date.now() };
  const trial = trialLike(laid, source, arm);
  const finished = await gradeStored(context, laid, trial, runCalls(context, source), provenance);
  const id = newRunId(source.desk, finished.body);
  storeFinished(context, source.desk, id, finished);
  return runById(context, id);
}
