// A refund that the desk has committed to, held against the ledger as it grows.
import { z } from "zod";
import { DAY, type Instant, instantSchema } from "@/lib/core/calendar";
import { type ChargeEntry, chargeEntrySchema, type Ledger } from "@/lib/core/ledger";
import { coverageOf, isRefund } from "./coverage";

export const paymentSchema = z.object({
  /** Its record's id. */
  key: z.string(),
  chargeId: z.string(),
  amount: z.int(),
  currency: z.string(),
  /** The row's coverage, and its entries as JSON, before this payment. */
  covered: z.int(),
  entries: z.string(),
  sentAt: instantSchema.nullable(),
  shown: z.boolean(),
});
export type Payment = z.infer<typeof paymentSchema>;

export interface Payments {
  of(recordId: number): Payment | undefined;
  on(chargeId: string): Payment[];
}

const knownEntries = ({ entries }: Payment) => z.array(chargeEntrySchema).parse(JSON.parse(entries));

export const isDispute = ({ kind }: ChargeEntry) => kind === "chargeback" || kind === "dispute_won";

const isAmong = (entries: ChargeEntry[], { kind, id, amount }: ChargeEntry) =>
  entries.some((other) => other.kind === kind && other.id === id && other.amount === amount);

export function newEntries(payment: Payment, entries: ChargeEntry[]): ChargeEntry[] {
  const known = knownEntries(payment);
  return entries.filter((entry) => !isAmong(known, entry));
}

/** Also true when the ledger has lost the payment's charge: an import done again may give it another id. */
export function standsOn({ chargeId }: Payment, rowId: string, ledger: Ledger): boolean {
  return chargeId === rowId || !ledger.byReference(chargeId).some(({ id }) => id === chargeId);
}

/** The desk refunds only after an alert. A day's slack allows for a ledger that gives dates without times. */
export function mayBeOwnRefund(entry: ChargeEntry, issuedAt: Instant | null): boolean {
  const isLater = issuedAt === null || entry.undated === true || entry.postedAt >= issuedAt - DAY;
  return isLater && (isRefund(entry) || entry.kind === "pending_refund" || entry.kind === "failed_refund");
}

/** What a paying record is decided on: what still stands of the row as it was then, and whatever has appeared since that cannot be its own refund. */
export function entriesBehind(payment: Payment, entries: ChargeEntry[], issuedAt: Instant | null): ChargeEntry[] {
  return [
    ...knownEntries(payment).filter((entry) => isAmong(entries, entry)),
    ...newEntries(payment, entries).filter((entry) => !mayBeOwnRefund(entry, issuedAt)),
  ];
}

/** The coverage that the row will have once all these payments are made. */
export function committedOn(payments: Payment[]): number {
  return Math.max(0, ...payments.map(({ covered, amount }) => covered + amount));
}

/** A payment's `covered`, once an earlier one on its row has been taken back. */
export function coveredWithout(payment: Payment, earlier: Payment): number {
  return Math.min(payment.covered, Math.max(coverageOf(knownEntries(payment)), payment.covered - earlier.amount));
}

/** What the ledger does not show of a payment yet. */
export function stillToRefund({ covered, amount }: Payment, entries: ChargeEntry[]): number {
  return Math.max(0, Math.min(amount, covered + amount - coverageOf(entries)));
}

/** Nobody has marked it as sent, and the ledger shows no sign of it. */
export function isUnsent(payment: Payment, entries: ChargeEntry[]): boolean {
  const isPending = newEntries(payment, entries).some(({ kind }) => kind === "pending_refund");
  return payment.sentAt === null && !isPending && stillToRefund(payment, entries) === payment.amount;
}
