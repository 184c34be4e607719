// How much of a charge has been refunded.
import type { Instant } from "@/lib/core/calendar";
import type { ChargeEntry } from "@/lib/core/ledger";

export function isRefund({ kind }: ChargeEntry): boolean {
  return kind === "refund" || kind === "refund_total";
}

/** The larger of the itemised refunds' sum and a processor's running total, at or before a moment. */
export function coverageOf(entries: readonly ChargeEntry[], at: Instant = Infinity): number {
  let itemised = 0;
  let total = 0;
  for (const { kind, postedAt, amount } of entries) {
    if (postedAt > at) continue;
    if (kind === "refund") itemised += amount;
    if (kind === "refund_total") total = Math.max(total, amount);
  }
  return Math.max(itemised, total);
}
