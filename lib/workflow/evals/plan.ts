// Turns a request into a run that is ready to start, with its estimate and whatever stands in its way.
import { z } from "zod";
import { UsageError } from "@/lib/core/problem";
import { armNamed, isPaid } from "@/lib/evals/arms";
import type { Corpus } from "@/lib/evals/corpus";
import { type Estimate, estimateOf } from "@/lib/evals/estimate";
import { isScored } from "@/lib/evals/key";
import { rateCardsFor } from "@/lib/evals/rate-cards";
import type { ModelSetup, RunBody } from "@/lib/evals/run";
import { drawScope, firstQuestions, type Trial } from "@/lib/evals/trial";
import { guardsOf } from "@/lib/evals/trial-guards";
import { type ProviderSettings, whyNoModel } from "@/lib/model/settings";
import type { Context } from "../context";
import { attemptsLeftToday } from "../model/calls";
import type { Laid } from "./corpora";
import { settleGate } from "./gate";
import { listRuns } from "./runs";

const PROBED_ARMS = ["rules", "floor-first", "model-read", "model"];

export const trialChoiceSchema = z.object({
  kind: z.enum(["eval", "probe"]),
  arm: z.string(),
  /** Cases, or a probe's pairs, drawn as a seeded, stratified subset. */
  limit: z.coerce.number().int().positive().optional(),
  repeats: z.coerce.number().int().min(1).max(100).default(1),
});
export type TrialChoice = z.input<typeof trialChoiceSchema>;

export interface Plan {
  trial: Trial;
  body: RunBody;
}

export interface Forecast extends Estimate {
  /** Why it cannot start; null when it can. */
  obstacle: string | null;
  warnings: string[];
}

/** Null when no model can be asked. */
export function setupOf(settings: ProviderSettings): ModelSetup | null {
  const { PROVIDER, MODEL, TEMPERATURE, REASONING_TOKENS, EVAL_WORKERS } = settings;
  if (!PROVIDER || !MODEL || whyNoModel(settings)) return null;
  const reasoning = { reasoningTokens: REASONING_TOKENS, reasoningEffort: settings.REASONING_EFFORT };
  return { provider: PROVIDER, model: MODEL, temperature: TEMPERATURE ?? null, ...reasoning, workers: EVAL_WORKERS };
}

export function bodyOf(context: Context, { corpus }: Laid, trial: Trial, model: ModelSetup | null): RunBody {
  return {
    kind: trial.kind,
    arm: trial.arm.id,
    corpus: { id: corpus.id, name: corpus.name },
    scope: trial.scope,
    guards: guardsOf(trial, corpus, model),
    model,
    repliesFrom: null,
    rateCards: { own: null, others: [] },
    startedBy: context.actor,
    startedAt: Date.now(),
  };
}

export function trialOf({ bench }: Laid, choice: TrialChoice): Trial {
  const { kind, arm, limit } = trialChoiceSchema.parse(choice);
  if (kind === "probe" && !PROBED_ARMS.includes(arm)) {
    throw new UsageError(`The arm "${arm}" cannot be probed. Choose ${PROBED_ARMS.join(", ")}.`);
  }
  if (arm === "null" && !bench.keys.some(isScored)) {
    throw new UsageError("The null arm gives the key's commonest answer, and this corpus has no key.");
  }
  return { bench, kind, arm: armNamed(bench.measures, arm), scope: drawScope(bench, kind, limit) };
}

export async function planRun(context: Context, laid: Laid, choice: TrialChoice, settings: ProviderSettings) {
  const trial = trialOf(laid, choice);
  const model = isPaid(trial.arm) ? setupOf(settings) : null;
  const body = bodyOf(context, laid, trial, model);
  const plan: Plan = { trial, body: model ? { ...body, rateCards: await rateCardsFor(model.model, settings) } : body };
  return plan;
}

function gateObstacle(name: string, gate: Corpus["gate"]): string | null {
  if (!gate || gate.faults.length === 0) return null;
  const faults = gate.faults.slice(0, 10).join("\n");
  return `The label gate fails on ${name}, so no paid run starts. Mend the key (faults: ${gate.faults.length}):\n${faults}`;
}

export async function forecastOf(
  context: Context,
  laid: Laid,
  { trial, body }: Plan,
  repeats: number,
  settings: ProviderSettings,
): Promise<Forecast> {
  const paid = isPaid(trial.arm);
  const prompts = [...(await firstQuestions(trial)).values()].map(({ prompt }) => prompt);
  const estimate = estimateOf(body, prompts, repeats, paid ? listRuns(context, laid.corpus.desk) : []);
  const left = attemptsLeftToday(context, settings);
  const gate = gateObstacle(laid.corpus.name, paid ? settleGate(context, laid) : laid.corpus.gate);
  const warnings = [...laid.corpus.warnings];
  if (gate && !paid) warnings.push(gate);
  if (estimate.calls > left) {
    warnings.push(`Today's cap leaves ${left} calls (MAX_CALLS_PER_DAY). The run will stop there, and can be resumed.`);
  }
  return { ...estimate, warnings, obstacle: paid ? (whyNoModel(settings) ?? gate) : null };
}
