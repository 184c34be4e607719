// Turns measurements into the values that pages show. Nothing here makes a zero of what was not measured.
import { dateAt, MINUTE } from "@/lib/core/calendar";
import { groupMinor } from "@/lib/core/money";
import { wilson } from "@/lib/core/statistics";
import type { Printed } from "@/lib/desks/desk";
import { accepted } from "@/lib/evals/key";
import type { Rate } from "@/lib/evals/results";
import type { Dash, Unit, Value } from "./blocks";

/** For a figure that no run could give, such as a rate over no cases. */
export const NOT_APPLICABLE: Value = { text: "n/a", look: "quiet" };

export const dash = (command: string): Dash => ({ text: null, command });
export const link = (text: string, href: string): Value => ({ text, href });
export const code = (text: string, href?: string): Value => ({ text, href, look: "code" });
export const quiet = (text: string): Value => ({ text, look: "quiet" });
export const badge = (text: string, tone: Value["tone"], href?: string): Value => ({ text, tone, href, look: "badge" });
export const figureColumns = (...headers: string[]) => headers.map((figure) => ({ figure }));

export const showDate = (instant: number) => dateAt(instant, "UTC");
export const showCount = (count: number) => Math.round(count).toLocaleString("en-US");
export const countCell = (count: number, href?: string): Value => ({ text: showCount(count), sort: count, href });

/** Only all is 100, and only none is 0. */
function wholePercent(share: number): number {
  return share > 0 && share < 1 ? Math.min(99, Math.max(1, Math.round(100 * share))) : 100 * share;
}

export const showPercent = (share: number) => `${wholePercent(share)}%`;
export const showP = (p: number) => (p < 0.0001 ? "p < 0.0001" : `p = ${Number(p.toPrecision(2))}`);

export function showTime(milliseconds: number): string {
  if (milliseconds >= 2 * MINUTE) return `${(milliseconds / MINUTE).toFixed(1)} min`;
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return milliseconds < 0.1 ? "< 0.1 ms" : `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

export const timeCell = (milliseconds: number): Value => ({ text: showTime(milliseconds), sort: milliseconds });

/** Cents where there are any, and two digits where there are not. */
export function showCost(dollars: number): string {
  if (dollars === 0) return "$0";
  const digits = dollars < 0.1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: dollars < 1000 ? 2 : 0 };
  return dollars.toLocaleString("en-US", { style: "currency", currency: "USD", ...digits });
}

/** For a month's sums, where cents would claim too much. A sum under a dollar keeps its digits. */
export const showDollarsWhole = (dollars: number) => (dollars < 1 ? showCost(dollars) : `$${showCount(dollars)}`);

export const SHOW_UNIT: Record<Unit, (value: number) => string> = {
  percent: (value) => `${Math.round(value)}%`,
  dollars: showCost,
  tokens: showCount,
  seconds: (value) => `${Number(value.toPrecision(3))} s`,
};

/** `57/60`, over its share and 95 % Wilson interval. */
export function rateCell(rate: Rate, href?: string): Value {
  const interval = wilson(rate);
  if (!interval) return NOT_APPLICABLE;
  const share = rate.count / rate.total;
  const hint = `${showPercent(share)} (${wholePercent(interval.low)}–${wholePercent(interval.high)})`;
  return { text: `${showCount(rate.count)}/${showCount(rate.total)}`, hint, href, sort: share };
}

/** A rate of faults, where any above zero stands out. */
export function faultCell(rate: Rate, href?: string): Value {
  return { ...rateCell(rate, href), tone: rate.count > 0 ? "bad" : undefined };
}

/** A field of a record or a key, in words. */
export function showField(value: Printed[string] | undefined): string {
  const choices = accepted(value);
  if (choices.length > 1) return choices.map(showField).join(" or ");
  const [only] = choices;
  if (only === null || only === undefined) return "none";
  if (typeof only === "boolean") return only ? "yes" : "no";
  if (Array.isArray(only)) return only.map(showField).join("; ") || "none";
  if (typeof only !== "object") return String(only).trim() || "none";
  return Object.entries(only)
    .map(([name, inner]) => `${name} ${showField(inner)}`)
    .join(", ");
}

/** A stake is summed over cases that may differ in currency, so it is shown without one. */
export const showSum = (minor: number) => groupMinor(minor, "USD");
