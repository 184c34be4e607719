// A session's arithmetic: its totals, its variance and the band around it.
import { z } from "zod";
import { decimalsOf } from "@/lib/core/money";
import type { Leg, SessionFacts } from "../facts";
import type { Thresholds } from "../thresholds";

export const directionSchema = z.enum(["short", "over"]);
export type Direction = z.infer<typeof directionSchema>;

export const positionSchema = z.object({
  counted: z.int(),
  expected: z.int(),
  variance: z.int(),
  band: z.int(),
  material: z.boolean(),
  outside: z.boolean(),
});
export type Position = z.infer<typeof positionSchema>;

/** A policy's decimal, such as `0.5`, as a whole number of its last place. */
export function scaled(decimal: string, places: number): number {
  const [whole = "", fraction = ""] = decimal.split(".");
  return Number(whole + fraction.slice(0, places).padEnd(places, "0"));
}

/** Null when any leg lacks the figure. */
export function totalOf(legs: readonly Omit<Leg, "name">[], side: "counted" | "expected"): number | null {
  return legs.reduce<number | null>((sum, leg) => (sum === null || leg[side] === null ? null : sum + leg[side]), 0);
}

export function bandOf(expected: number, thresholds: Thresholds, currency: string): number {
  const thousandthsOfPercent = BigInt(scaled(thresholds.tolerance_percent, 3));
  const share = (BigInt(Math.abs(expected)) * thousandthsOfPercent + 50_000n) / 100_000n;
  return Math.max(Number(share), scaled(thresholds.tolerance_floor, decimalsOf(currency)));
}

export function isMaterial(variance: number, thresholds: Thresholds, currency: string): boolean {
  return variance !== 0 && Math.abs(variance) >= scaled(thresholds.immaterial_floor, decimalsOf(currency));
}

/** Null when a figure is missing. */
export function positionOf({ legs, currency }: SessionFacts, thresholds: Thresholds): Position | null {
  const counted = totalOf(legs, "counted");
  const expected = totalOf(legs, "expected");
  if (counted === null || expected === null) return null;
  const variance = counted - expected;
  const band = bandOf(expected, thresholds, currency);
  const material = isMaterial(variance, thresholds, currency);
  return { counted, expected, variance, band, material, outside: Math.abs(variance) > band };
}

export function directionOf(variance: number): Direction {
  return variance < 0 ? "short" : "over";
}

/** Everything that keeps the count from being judged. */
export function missingFrom({ legs, machines = [], missing }: SessionFacts): string[] {
  const whose = (name: string, side: "counted" | "expected") => {
    const lacking = machines.filter((one) => one.leg.toUpperCase() === name && one[side] === null);
    return lacking.length === 0
      ? ""
      : ` of ${lacking.length > 2 ? `${lacking.length} machines` : lacking.map(({ machine }) => machine).join(" and ")}`;
  };
  const blanks = legs.flatMap((leg) =>
    (["counted", "expected"] as const)
      .filter((side) => leg[side] === null)
      .map((side) => `${leg.name} ${side}${whose(leg.name, side)}`),
  );
  return missing === null ? blanks : [...blanks, missing];
}
