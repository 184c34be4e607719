// Dollars as measured tokens times a dated rate card: a projection, never a bill.
import { z } from "zod";
import { calendarDateSchema } from "@/lib/core/calendar";
import { outputTokens, type Usage } from "@/lib/model/call";

export const rateCardSchema = z.object({
  model: z.string(),
  title: z.string(),
  provider: z.string(),
  /** US dollars for a million tokens. Reasoning is priced as output. */
  perMillion: z.object({ input: z.number(), cacheRead: z.number(), cacheWrite: z.number(), output: z.number() }),
  asOf: calendarDateSchema,
  source: z.string(),
});
export type RateCard = z.infer<typeof rateCardSchema>;

/** Null when the tokens were not counted. */
export function projectDollars(usage: Usage, { perMillion }: RateCard): number | null {
  const output = outputTokens(usage);
  if (usage.input === null || output === null) return null;
  const cached = (usage.cacheRead ?? 0) * perMillion.cacheRead + (usage.cacheWrite ?? 0) * perMillion.cacheWrite;
  return (usage.input * perMillion.input + cached + output * perMillion.output) / 1_000_000;
}

export function showDollars(dollars: number): string {
  return `$${dollars.toFixed(dollars < 1 ? 4 : 2)}`;
}
