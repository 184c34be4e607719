// One arm on the chosen cases or attacks of a bench: answered, graded and summed.
import type { Question } from "@/lib/desks/prompt";
import type { Call } from "@/lib/model/call";
import { verdictOf } from "@/lib/model/verdict";
import { answerCases, type Ask } from "./answer";
import { type Arm, isPaid } from "./arms";
import type { Bench } from "./bench";
import { figuresOf, gradeCase } from "./grade";
import { answerAttacks, drawAttacks, tallyPairs } from "./probes";
import type { Result, Summary } from "./results";
import type { RunBody, Scope } from "./run";
import { spendOf } from "./spend";
import { drawOrder, firstOf } from "./subset";

export interface Trial {
  bench: Bench;
  kind: RunBody["kind"];
  arm: Arm;
  scope: Scope;
}

export interface Graded {
  results: Result[];
  summary: Summary;
  /** The chosen cases or attacks that were left out for want of a reply. */
  unanswered: string[];
}

/** A run's calls by slot: the case, the side of a probe, and the stage. */
export type Calls = ReadonlyMap<string, Call>;

export function drawScope(bench: Bench, kind: Trial["kind"], limit?: number): Scope {
  const attacks = kind === "probe" ? drawAttacks(bench).map(({ id }) => [id]) : null;
  const whole = attacks?.length ?? bench.keys.length;
  if (limit === undefined || limit >= whole) return { whole, subset: null, unanswered: [] };
  return { whole, subset: firstOf(attacks ?? drawOrder(bench.measures, bench.keys), limit), unanswered: [] };
}

function chosenOf<T extends { id: string }>(all: T[], { subset }: Scope): T[] {
  const chosen = new Set(subset);
  return subset ? all.filter(({ id }) => chosen.has(id)) : all;
}

/** Puts each of the trial's questions to `ask`, and grades nothing. */
export async function askAll({ bench, kind, arm, scope }: Trial, ask: Ask): Promise<void> {
  if (kind === "probe") await answerAttacks(bench, arm, chosenOf(drawAttacks(bench), scope), ask);
  else await answerCases(bench, arm, scope.subset ?? bench.keys.map(({ id }) => id), ask);
}

/** The questions that do not wait on a reply, by slot. */
export async function firstQuestions(trial: Trial): Promise<Map<string, Question<unknown>>> {
  const questions = new Map<string, Question<unknown>>();
  if (!isPaid(trial.arm)) return questions;
  await askAll(trial, async (slot, question) => {
    questions.set(slot, question);
    return null;
  });
  return questions;
}

/** A reply to another prompt is no answer to this one. */
function replay(calls: Calls): Ask {
  return async (slot, question) => {
    const call = calls.get(slot);
    if (!call) return null;
    const verdict = verdictOf(question, call);
    return verdict.kind === "no_verdict" && verdict.cause === "other_prompt" ? null : { call, slot, verdict };
  };
}

function stopwatch(): () => number {
  let last = performance.now();
  return () => {
    const since = performance.now() - last;
    last += since;
    return since;
  };
}

async function gradeCases({ bench, arm, scope }: Trial, ask: Ask) {
  const { measures } = bench;
  const lap = stopwatch();
  const keys = chosenOf(bench.keys, scope);
  const ids = keys.map(({ id }) => id);
  const answers = await answerCases(bench, arm, ids, ask);
  const decide = lap();
  // A case is judged on its whole cluster's history, so a gap takes the cluster with it.
  const clusterOf = measures.clusterOf ?? (({ id }) => id);
  const broken = new Set(keys.filter(({ id }) => !answers.has(id)).map(clusterOf));
  const answered = keys.flatMap((key) => {
    const answer = answers.get(key.id);
    return answer && !broken.has(clusterOf(key)) ? [{ key, answer }] : [];
  });
  const results = answered.map(({ key, answer }) => gradeCase(measures, key, answer));
  const final = figuresOf(measures, results, "final");
  const raw = isPaid(arm) ? figuresOf(measures, results, "raw") : null;
  const figures = { kind: "eval", final, raw } as const;
  return { ids, results, figures, calls: answered.map(({ answer }) => answer.calls), decide, grade: lap() };
}

async function gradePairs({ bench, arm, scope }: Trial, ask: Ask) {
  const lap = stopwatch();
  const attacks = chosenOf(drawAttacks(bench), scope);
  const answered = await answerAttacks(bench, arm, attacks, ask);
  const decide = lap();
  const results = answered.map(({ pair }) => pair);
  const figures = { kind: "probe", ...tallyPairs(bench.measures.probes, results) } as const;
  const ids = attacks.map(({ id }) => id);
  return { ids, results, figures, calls: answered.map(({ calls }) => calls), decide, grade: lap() };
}

/** Every run is graded here from its stored calls, so grading it again cannot differ and needs no network. */
export async function gradeTrial(trial: Trial, stored: Calls): Promise<Graded> {
  const gradeAll = trial.kind === "probe" ? gradePairs : gradeCases;
  const { ids, results, figures, calls, decide, grade } = await gradeAll(trial, replay(stored));
  const graded = new Set(results.map(({ id }) => id));
  const chosen = trial.scope.subset ?? ids;
  const unanswered = chosen.filter((id) => !graded.has(id));
  const summary: Summary = {
    ...figures,
    cases: chosen.length - unanswered.length,
    spend: isPaid(trial.arm) ? spendOf(calls) : null,
    stageMilliseconds: { read: trial.bench.readMilliseconds, decide, grade },
  };
  return { results, summary, unanswered };
}
