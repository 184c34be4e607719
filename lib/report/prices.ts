// What a run's measured tokens and times come to for each document.
import { projectDollars, type RateCard } from "@/lib/evals/cost";
import type { Run } from "@/lib/evals/run";
import { inputTokens, outputTokens, type Usage } from "@/lib/model/call";
import type { Value } from "./blocks";
import { NOT_APPLICABLE, quiet, showCost } from "./cells";
import { verdictDuel } from "./duel";
import { type EvalRun, isMeasured, type Measured, type Report, standings } from "./report";

export const FREE: Value = { text: "Free", sort: 0 };
/** A local server caches prefixes that a hosted one would not, so the top of the range assumes no cache. */
export const HOSTED_RANGE = "from the cheapest rate card to the dearest with nothing cached";
export const UNCOUNTED = quiet("tokens not reported");

/** Null unless the provider counted every call: a sum over some of them would understate the bill. */
export function countedUsage({ summary }: Run): Usage | null {
  const spend = summary?.spend;
  if (!spend || spend.measuredCalls < spend.calls) return null;
  return spend.calls === 0 ? { input: 0, cacheRead: 0, cacheWrite: 0, output: 0, reasoning: 0 } : spend.usage;
}

/** The model's own card first, where it has one. */
export function cardsOf({ rateCards: { own, others } }: Run): RateCard[] {
  return own ? [own, ...others.filter(({ model }) => model !== own.model)] : others;
}

export function dollarsEach(run: EvalRun, card: RateCard, usage = countedUsage(run)): number | null {
  const dollars = usage && projectDollars(usage, card);
  return dollars === null || run.summary.cases === 0 ? null : dollars / run.summary.cases;
}

/** For one document: on the model's own card, or for an unpriced model over HOSTED_RANGE. */
export function priceEach(run: EvalRun): [least: number, most: number] | null {
  const [{ own, others }, usage] = [run.rateCards, countedUsage(run)];
  const hosted = others.flatMap((card) => [dollarsEach(run, card), dollarsEach(run, card, usage && uncached(usage))]);
  const costs = (own ? [dollarsEach(run, own)] : hosted).filter((each) => each !== null);
  return costs.length === 0 ? null : [Math.min(...costs), Math.max(...costs)];
}

export function costCell(run: EvalRun, documents: number, href?: string): Value {
  if (!run.model) return FREE;
  if (run.summary.cases === 0) return NOT_APPLICABLE;
  if (!run.summary.spend?.calls) return quiet("no call was made");
  const each = priceEach(run);
  if (!each) return countedUsage(run) ? quiet("unpriced") : UNCOUNTED;
  const [least, most] = [documents * each[0], documents * each[1]];
  const text = least === most ? showCost(least) : `${showCost(least)}–${showCost(most)}`;
  return { text, hint: run.rateCards.own ? "projected" : "at hosted prices", sort: least, href };
}

/** Reading, deciding and any wait for a model. Null for a model run in which a call was made and none was answered. */
export function millisecondsEach({ summary, scope }: EvalRun): number | null {
  const { stageMilliseconds, spend, cases } = summary;
  if (cases === 0 || (spend && spend.calls > 0 && !spend.milliseconds)) return null;
  return stageMilliseconds.read / scope.whole + (stageMilliseconds.decide + (spend?.milliseconds?.total ?? 0)) / cases;
}

export function uncached(usage: Usage): Usage {
  return { ...usage, input: inputTokens(usage), cacheRead: null, cacheWrite: null };
}

/** The run behind every step's headline: the answer's own, else the cheapest that made a call on the corpus in focus. */
export function featuredPaid(report: Report): Measured | undefined {
  const measured = standings(report).filter(isMeasured);
  return verdictDuel(report) ?? measured.find(({ run }) => run.summary.spend?.calls);
}

export function tokensACall(run: EvalRun): [input: number, output: number] | null {
  const [usage, calls] = [countedUsage(run), run.summary.spend?.calls];
  const [input, output] = usage ? [inputTokens(usage), outputTokens(usage)] : [null, null];
  return calls && input !== null && output !== null ? [input / calls, output / calls] : null;
}
