// Holds a payment against the ledger as it grows: has the refund appeared, and has anything else?
import { z } from "zod";
import { type Payment, updatePayment } from "@/db/payments";
import { DAY, type Instant } from "@/lib/core/calendar";
import { type ChargeEntry, chargeEntrySchema } from "@/lib/core/ledger";
import { showMoney } from "@/lib/core/money";
import { coverageOf, isRefund } from "@/lib/desks/alerts/decide/coverage";
import type { Store } from "../../context";

const knownEntries = ({ entries }: Payment) => z.array(chargeEntrySchema).parse(JSON.parse(entries));

function newEntries(payment: Payment, entries: ChargeEntry[]): ChargeEntry[] {
  const known = knownEntries(payment);
  return entries.filter(
    ({ kind, id, amount }) => !known.some((old) => old.kind === kind && old.id === id && old.amount === amount),
  );
}

/** The desk refunds only after an alert. A day's slack allows for a ledger that gives dates without times. */
export function mayBeOwnRefund(entry: ChargeEntry, issuedAt: Instant | null): boolean {
  return isRefund(entry) && (issuedAt === null || entry.postedAt >= issuedAt - DAY);
}

/** What a paying record is decided on: the row as it was then, and whatever has appeared since that cannot be its own refund. */
export function entriesBehind(payment: Payment, entries: ChargeEntry[], issuedAt: Instant | null): ChargeEntry[] {
  return [
    ...knownEntries(payment),
    ...newEntries(payment, entries).filter((entry) => !mayBeOwnRefund(entry, issuedAt)),
  ];
}

/** The coverage that the row will have once all these payments are made. */
export function committedOn(payments: Payment[]): number {
  return Math.max(0, ...payments.map(({ covered, amount }) => covered + amount));
}

/** What the ledger does not show of a payment yet. */
export function stillToRefund({ covered, amount }: Payment, entries: ChargeEntry[]): number {
  return Math.max(0, Math.min(amount, covered + amount - coverageOf(entries)));
}

function troubleWith(payment: Payment, payments: Payment[], entries: ChargeEntry[]): string | null {
  const show = (minor: number) => showMoney({ minor, currency: payment.currency });
  const [refunded, owed] = [coverageOf(entries), committedOn(payments)];
  const troubles = [];
  if (refunded > owed) {
    troubles.push(
      `${payment.chargeId} has been refunded ${show(refunded)}, which is ${show(refunded - owed)} more than was owed.`,
    );
  }
  if (newEntries(payment, entries).some(({ kind }) => kind === "chargeback")) {
    troubles.push(
      `${payment.chargeId} has been charged back as well. Do not refund it; if it was refunded, contest the chargeback.`,
    );
  }
  return troubles.join(" ") || null;
}

/** Notes whether the ledger shows the refund. Gives the reason to flag a settled record, once for each new trouble. */
export function followPayment(
  store: Store,
  payment: Payment,
  payments: Payment[],
  entries: ChargeEntry[],
  settled: boolean,
): string | undefined {
  const shown = stillToRefund(payment, entries) === 0;
  const trouble = settled ? troubleWith(payment, payments, entries) : payment.trouble;
  if (shown !== payment.shown || trouble !== payment.trouble)
    updatePayment(store, payment.recordId, { shown, trouble });
  return trouble !== null && trouble !== payment.trouble ? trouble : undefined;
}
