// What a run would cost, worked out from its prompts before any is sent.
import { sum } from "@/lib/core/statistics";
import type { Prompt } from "@/lib/desks/prompt";
import { projectDollars, type RateCard } from "./cost";
import type { Run, RunBody } from "./run";

/** Figures and columns make these documents denser in tokens than ordinary English. */
const CHARACTERS_A_TOKEN = 3;

export interface Estimate {
  /** Cases, or a probe's pairs, in each repeat. */
  cases: number;
  /** In all. Second calls that a reply gives rise to are not counted. */
  calls: number;
  /** Guessed from the prompts' length. */
  inputTokens: number;
  mostOutputTokens: number;
  /** With no caching and every reply at its limit. Null for a model with no rate card. */
  dollars: number | null;
  /** The same for a model that does not reason first. */
  plainDollars: number | null;
  rateCard: RateCard | null;
  /** From the last run of this arm and model. Null when there is none. */
  milliseconds: number | null;
}

export function estimateOf(planned: RunBody, prompts: Prompt[], repeats: number, earlier: readonly Run[]): Estimate {
  const { scope, model, arm, rateCards } = planned;
  const calls = prompts.length * repeats;
  const characters = sum(prompts.flatMap(({ parts }) => parts.map(({ text }) => text.length)));
  const input = Math.ceil(characters / CHARACTERS_A_TOKEN) * repeats;
  const plain = sum(prompts.map(({ maxOutputTokens }) => maxOutputTokens)) * repeats;
  const output = plain + calls * (model?.reasoningTokens ?? 0);
  const usage = { input, output, cacheRead: null, cacheWrite: null, reasoning: null };
  const like = earlier.find((run) => run.arm === arm && run.model?.model === model?.model && run.summary?.spend);
  const latency = like?.summary?.spend?.milliseconds?.p50;
  return {
    cases: scope.subset?.length ?? scope.whole,
    calls,
    inputTokens: input,
    mostOutputTokens: output,
    dollars: rateCards.own && projectDollars(usage, rateCards.own),
    plainDollars: rateCards.own && projectDollars({ ...usage, output: plain }, rateCards.own),
    rateCard: rateCards.own,
    milliseconds: model && latency !== undefined ? latency * Math.ceil(calls / model.workers) : null,
  };
}

/** The end of a sentence on the most that a run can cost. */
export function showUnreasoned({ dollars, plainDollars }: Estimate, show: (dollars: number) => string): string {
  return plainDollars === null || plainDollars === dollars
    ? ""
    : `, or ${show(plainDollars)} if it does not reason first`;
}
