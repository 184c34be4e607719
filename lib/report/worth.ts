// A month's cost of people alone, of the rules, and of the rules with a model, and where the model stops paying.
import { wilson } from "@/lib/core/statistics";
import type { Score } from "@/lib/evals/contest";
import type { AssumptionName } from "./assumptions";
import type { Duel } from "./duel";

export type Figures = (name: AssumptionName) => number;

/** US dollars. The ends come from the 95 % intervals of the measured shares, each taken at its worst together. */
export interface Range {
  likely: number;
  low: number;
  high: number;
}

const exactly = (likely: number): Range => ({ likely, low: likely, high: likely });

function times({ likely, low, high }: Range, factor: number): Range {
  const ends = [low * factor, high * factor];
  return { likely: likely * factor, low: Math.min(...ends), high: Math.max(...ends) };
}

function total(...ranges: Range[]): Range {
  return ranges.reduce((a, b) => ({ likely: a.likely + b.likely, low: a.low + b.low, high: a.high + b.high }));
}

function share(count: number, cases: number): Range {
  return { likely: count / cases, low: 0, high: 1, ...wilson({ count, total: cases }) };
}

/** What a month would cost if every record were of one kind. `doubt` is what being unsure adds. */
function pricesOf(figure: Figures) {
  const minute = (figure("volume") * figure("hourlyCost")) / 60;
  return {
    byHand: minute * figure("minutesByHand"),
    sure: minute * figure("minutesSure"),
    doubt: minute * (figure("minutesUnsure") - figure("minutesSure")),
    wrong: figure("volume") * figure("wrongCost"),
  };
}

export interface Month {
  people: number;
  wrong: number;
  model: number;
  total: Range;
}

/** People are taken to make no mistake, here and on every unsure record. */
export function monthByHand(figure: Figures): Month {
  const { byHand } = pricesOf(figure);
  return { people: byHand, wrong: 0, model: 0, total: exactly(byHand) };
}

/** `each` is the least and the most that a document's calls cost. The dearer end is the likely one, to be safe. */
export function modelBill(figure: Figures, each: [least: number, most: number]): Range {
  const [low, high] = each;
  return total(times({ likely: high, low, high }, figure("volume")), exactly(figure("modelUpkeep")));
}

export function monthOfReader(figure: Figures, score: Score, cases: number, bill = exactly(0)): Month {
  const prices = pricesOf(figure);
  const people = total(exactly(prices.sure), times(share(score.handedOver, cases), prices.doubt));
  const wrong = times(share(score.wrongWhileSure, cases), prices.wrong);
  return { people: people.likely, wrong: wrong.likely, model: bill.likely, total: total(people, wrong, bill) };
}

export interface Saving {
  /** Over the rules alone, after the model's bill. */
  net: Range;
  /** The most that 1,000 documents' calls may cost. Null where it would not pay if they were free. */
  mostPrice: number | null;
  /** The fewest documents a month that cover its upkeep. Null where no volume does. */
  leastVolume: number | null;
  /** It stops paying if one more record in so many is wrong while sure. */
  oneWrongIn: number | null;
}

/** From the cases on which the two differ, so that what they share adds nothing to the range. */
export function savingOf(figure: Figures, { load, risk, test }: Duel, bill: Range): Saving {
  const prices = pricesOf(figure);
  const gain = ({ onlyFirst, onlySecond }: Duel["load"], price: number) =>
    total(times(share(onlySecond.length, test.cases), price), times(share(onlyFirst.length, test.cases), -price));
  const net = total(gain(load, prices.doubt), gain(risk, prices.wrong), times(bill, -1));
  const [volume, upkeep] = [figure("volume"), figure("modelUpkeep")];
  const [beforeCalls, beforeUpkeep] = [net.likely + bill.likely - upkeep, net.likely + upkeep];
  return {
    net,
    mostPrice: beforeCalls > 0 ? (1000 * beforeCalls) / volume : null,
    leastVolume: beforeUpkeep > 0 ? Math.ceil((volume * upkeep) / beforeUpkeep) : null,
    oneWrongIn: net.likely > 0 && prices.wrong > net.likely ? Math.round(prices.wrong / net.likely) : null,
  };
}
