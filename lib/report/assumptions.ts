// What a desk's month is priced with: the workspace's own figures, else the queue's, else a starting guess.
import { z } from "zod";
import { parseMinor } from "@/lib/core/money";

/** Money is in US dollars, as the rate cards are. */
// prettier-ignore
export const ASSUMPTIONS = {
  volume: { label: "Documents a month", guess: 3000, most: 1e9, money: false, hint: "All that this desk takes in" },
  hourlyCost: { label: "An analyst's hour", guess: 35, most: 1e5, money: true, hint: "Wages and overheads" },
  minutesByHand: { label: "Minutes by hand", guess: 10, most: 1e4, money: false, hint: "To work one document without Tieout" },
  minutesSure: { label: "Minutes if sure", guess: 0.5, most: 1e4, money: false, hint: "To confirm a record that is sure" },
  minutesUnsure: { label: "Minutes if unsure", guess: 4, most: 1e4, money: false, hint: "To read and settle one that is unsure" },
  wrongCost: { label: "A wrong record", guess: 50, most: 1e9, money: true, hint: "What one costs when nobody notices" },
  modelUpkeep: { label: "Model upkeep a month", guess: 0, most: 1e9, money: true, hint: "A server or a contract, besides the calls" },
};

const nameSchema = z.enum([
  ...(["volume", "hourlyCost", "minutesByHand", "minutesSure"] as const),
  ...(["minutesUnsure", "wrongCost", "modelUpkeep"] as const),
]);
export type AssumptionName = z.infer<typeof nameSchema>;
export const ASSUMPTION_NAMES = nameSchema.options;

export const givenSchema = z.partialRecord(nameSchema, z.number().nonnegative());
export type Given = z.infer<typeof givenSchema>;

/** As a person types them. A blank is null, which takes a figure back. */
export const typedSchema = z.partialRecord(nameSchema, z.string()).transform((typed, check) =>
  ASSUMPTION_NAMES.flatMap((name): [AssumptionName, number | null][] => {
    const text = typed[name]?.trim();
    if (text === undefined) return [];
    const { label, most, money } = ASSUMPTIONS[name];
    const hundredths = parseMinor(money ? text.replace(/^(?:US)?\$|^USD|USD$/i, "") : text, "USD");
    if (text !== "" && (hundredths === null || hundredths < 0 || hundredths > 100 * most)) {
      const message = `${label} needs a number from 0 to ${most.toLocaleString("en-US")}, such as 1,200 or 2.5.`;
      check.addIssue({ code: "custom", path: [name], message });
    }
    return [[name, hundredths === null ? null : hundredths / 100]];
  }),
);

/** A mean, and how many records it is the mean of. */
export type Timed = Partial<Record<AssumptionName, { minutes: number; records: number }>>;

export interface Assumed {
  value: number;
  origin: "given" | "timed" | "guess";
  /** Where it came from, in a few words. */
  from: string;
}

export function assumed(name: AssumptionName, given: Given, timed: Timed): Assumed {
  const [own, measured] = [given[name], timed[name]];
  if (own !== undefined) return { value: own, origin: "given", from: "yours" };
  if (!measured) return { value: ASSUMPTIONS[name].guess, origin: "guess", from: "a guess" };
  return { value: measured.minutes, origin: "timed", from: `timed on ${measured.records} records` };
}
