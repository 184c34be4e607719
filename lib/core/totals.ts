// Sums of money for a page. Currencies are never added to each other.
import { type Money, showMoney, showSigned } from "./money";

/** `USD 1,204.50 and EUR 80.00`; empty when there is nothing to sum. */
export function showTotals(amounts: Money[], show = showMoney): string {
  const sums = new Map<string, number>();
  for (const { minor, currency } of amounts) sums.set(currency, (sums.get(currency) ?? 0) + minor);
  return [...sums].map(([currency, minor]) => show({ minor, currency })).join(" and ");
}

export const showNet = (differences: Money[]) => showTotals(differences, showSigned);

/** Over and short do not cancel in it. */
export const showGross = (amounts: Money[]) =>
  showTotals(amounts.map(({ minor, currency }) => ({ minor: Math.abs(minor), currency })));
