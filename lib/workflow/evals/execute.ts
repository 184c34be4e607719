// Carries a stored run out: buys the replies that it lacks, then grades them.
import pLimit from "p-limit";
import { UsageError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { armNamed, isPaid } from "@/lib/evals/arms";
import { projectDollars, showDollars } from "@/lib/evals/cost";
import { guardDifferences } from "@/lib/evals/guards";
import { mostFailed, type Run } from "@/lib/evals/run";
import { askAll, firstQuestions, gradeTrial, type Trial } from "@/lib/evals/trial";
import { guardsOf } from "@/lib/evals/trial-guards";
import type { Call } from "@/lib/model/call";
import { connect, type Provider, ProviderStop } from "@/lib/model/provider";
import { type ProviderSettings, whyNoModel } from "@/lib/model/settings";
import type { Context } from "../context";
import { explainFailure } from "../failure";
import { ask } from "../model/ask";
import { storedCalls } from "../model/calls";
import { appendEvent } from "../records/events";
import type { Laid } from "./corpora";
import { takeLease } from "./lease";
import { openCorpus } from "./open-corpus";
import { setupOf } from "./plan";
import { ownerOf, runById } from "./runs";
import { saveGraded } from "./save-run";

export interface Watcher {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** So many calls are given their chance before a run is stopped for failing. */
const FAIR_TRIAL = 10;

/** After a fault that stops the run, calls in flight still finish: they are paid for either way. */
async function buyReplies(context: Context, id: string, trial: Trial, provider: Provider, watcher: Required<Watcher>) {
  const { signal, onProgress } = watcher;
  const owner = ownerOf(id);
  const retryUnusable = mostFailed(runById(context, id));
  const failures: string[] = [];
  const calls = new Map<string, Call>();
  const slots = new Set((await firstQuestions(trial)).keys());
  const limit = pLimit(provider.settings.EVAL_WORKERS);
  const faults: unknown[] = [];
  function stopIfFailing(least: number): void {
    if (calls.size < least || 2 * failures.length <= calls.size) return;
    faults.push(new ProviderStop(`Most of its calls failed, so it is no result. ${failures.at(-1)}`));
  }
  onProgress(0, slots.size);
  await askAll(trial, (slot, question) => {
    slots.add(slot);
    return limit(async () => {
      if (faults.length > 0) return null;
      try {
        const asked = await ask(context, provider, question, { owner, slot, signal, retryUnusable });
        onProgress(calls.set(slot, asked.call).size, slots.size);
        if (asked.verdict.kind === "no_verdict") failures.push(asked.verdict.why);
        stopIfFailing(FAIR_TRIAL);
        return { ...asked, slot };
      } catch (error) {
        faults.push(error);
        return null;
      }
    });
  });
  stopIfFailing(1);
  const progress = { done: calls.size, total: slots.size };
  if (faults.length === 0) return { calls, progress, stopCause: null };
  // An earlier sitting may have got further than this one.
  for (const [slot, call] of storedCalls(context, owner)) if (call.reply) calls.set(slot, call);
  const [fault] = faults;
  const asked = fault instanceof Error && fault.name === "AbortError";
  const stopCause = asked ? "It was asked to stop." : explainFailure(fault);
  return { calls, progress: { ...progress, done: calls.size }, stopCause };
}

function describeSpend({ id, status, summary, rateCards }: Run): string {
  const spend = summary?.spend;
  const dollars = spend && rateCards.own && projectDollars(spend.usage, rateCards.own);
  const cost = typeof dollars === "number" ? `about ${showDollars(dollars)} at its rate card` : "at no known price";
  return `The run ${id} is ${status}, after ${counted(spend?.calls ?? 0, "model call")} in all, ${cost}.`;
}

export async function executeRun(
  context: Context,
  id: string,
  trial: Trial,
  settings: ProviderSettings,
  watcher: Watcher = {},
): Promise<Run> {
  const provider = isPaid(trial.arm) ? await connect(settings) : null;
  const lease = takeLease(context, id);
  const log = (summary: string) =>
    provider && appendEvent(context, { kind: "run", desk: runById(context, id).desk, summary });
  try {
    log(`Began to ask ${settings.MODEL} (${settings.PROVIDER}) for the run ${id}.`);
    const signal = AbortSignal.any([lease.signal, ...(watcher.signal ? [watcher.signal] : [])]);
    const onProgress = (done: number, total: number) => {
      lease.progress(done, total);
      watcher.onProgress?.(done, total);
    };
    const bought = provider && (await buyReplies(context, id, trial, provider, { signal, onProgress }));
    const graded = await gradeTrial(trial, bought?.calls ?? new Map());
    const stopCause = bought?.stopCause ?? null;
    const ending = { ...bought?.progress, stopCause, status: stopCause ? "stopped" : "done" } as const;
    if (lease.isHeld()) saveGraded(context, lease.number, graded, ending);
    log(describeSpend(runById(context, id)));
  } finally {
    lease.release();
  }
  return runById(context, id);
}

/** The run's corpus under the run's own policy, read by today's rules. */
export function laidFor(context: Context, run: Run): Promise<Laid> {
  return openCorpus(context, run.desk, run.corpus.id, JSON.parse(run.guards.policy.text ?? "{}"));
}

/** The trial of an unfinished run. Throws when going on would mix replies to different inputs in one run. */
export async function trialToResume(context: Context, run: Run, settings: ProviderSettings): Promise<Trial> {
  const { corpus, bench } = await laidFor(context, run);
  const trial = { bench, kind: run.kind, arm: armNamed(bench.measures, run.arm), scope: run.scope };
  const obstacle = run.model && whyNoModel(settings);
  if (obstacle) throw new UsageError(obstacle);
  const changed = guardDifferences(run.guards, guardsOf(trial, corpus, setupOf(settings)));
  if (changed.length === 0) return trial;
  const lines = changed.map(({ guard, first, second }) => `\n  ${guard}: was ${first}, is now ${second}`);
  throw new UsageError(`The run ${run.id} cannot be resumed, because its guards have changed:${lines.join("")}`);
}
