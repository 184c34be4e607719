// One row of a ledger as it is kept, whichever export it came from.
import { DAY, type Instant, MINUTE } from "@/lib/core/calendar";
import type { Brand } from "@/lib/core/card-brand";
import type { ChargeEntry, Likeness } from "@/lib/core/ledger";

/**
 * A row states a fact that no later export takes away, so the order of imports does not matter. A failure is a fact
 * of its own: a void takes back the charge or refund that it names, and `void_pending` only a refund not yet made.
 */
export type RowKind =
  "charge" | Exclude<ChargeEntry["kind"], "failed_refund"> | "void_charge" | "void_refund" | "void_pending";

export interface LedgerRow {
  kind: RowKind;
  id: string;
  /** The id that other exports give this same row. */
  alias: string | null;
  /** On a charge, the payment that it is part of. On any other row, its charge. */
  paymentRef: string | null;
  /** On a charge, the order. On any other row, what to try when `paymentRef` names no charge. */
  orderRef: string | null;
  /** A row that is printed beside its charge with no date of its own has the charge's instant. */
  postedAt: Instant;
  /** Never negative. */
  amount: number;
  currency: string;
  cardLast4: string | null;
  walletLast4: string | null;
  descriptor: string | null;
  cardholderName: string | null;
  arn: string | null;
  authCode: string | null;
  brand: Brand | null;
  bin: string | null;
  /** As the export names it. */
  wallet: string | null;
  customerId: string | null;
  subscriptionId: string | null;
}

/** Rows are only ever added. A later export that says more of a row adds its next revision. */
export interface KeptRow extends LedgerRow {
  /** The order of arrival. */
  sequence: number;
  revision: number;
}

/** An export that stated a row, whether or not the row was new. */
export interface StatingFile {
  id: number;
  /** Its latest posting, so it was exported no earlier. */
  asOf: Instant;
  /** It gives each charge's refunds as a running total. */
  totals: boolean;
}

/** A refused row that may be a refund, with the charges that it names. */
export interface UnreadRow {
  file: string;
  links: string[];
}

export type ReferenceKey = "id" | "alias" | "paymentRef" | "orderRef" | "arn" | "customerId" | "subscriptionId";
export type DailyKey = "cardLast4" | "walletLast4" | "authCode";

/** The look-ups that a store of rows must answer from an index. Days are counted in UTC from 1970. */
export interface RowIndex {
  byKey(key: ReferenceKey, value: string): KeptRow[];
  chargesOn(days: number[], key: DailyKey, value: string): KeptRow[];
  chargesLike(days: number[], likeness: Likeness, cardless: boolean, limit: number): KeptRow[];
  /** Rows of one card and minute count once: they are one charge in two exports. */
  countLike(days: number[], likeness: Likeness, limit: number): number;
  filesOf(sequence: number): StatingFile[];
  descriptors(): readonly string[];
  unread(): readonly UnreadRow[];
  /** The most that one undone import had shown as taken back under these references. */
  undone(references: string[]): number;
  /** Null when there are no rows. */
  extent(): { first: Instant; last: Instant } | null;
}

/** What a later row leaves empty, the earlier still supplies. */
export function overlay<Row extends LedgerRow>(earlier: Row, later: LedgerRow): Row {
  return { ...earlier, ...Object.fromEntries(Object.entries(later).filter(([, value]) => value !== null)) };
}

/** An authorisation code has six characters, and a spreadsheet drops its leading zeros. */
export function authCodeKey(code: string): string {
  return code.toUpperCase().padStart(6, "0");
}

export const present = (...ids: (string | null)[]) => ids.filter((id) => id !== null);
export const idsOf = (row: LedgerRow) => present(row.id, row.alias);
export const shareId = (a: LedgerRow, b: LedgerRow) => idsOf(a).some((id) => idsOf(b).includes(id));
export const dayOf = (instant: Instant) => Math.floor(instant / DAY);
export const minuteOf = (instant: Instant) => Math.floor(instant / MINUTE) * MINUTE;

/** A spreadsheet drops the seconds when it saves a file again. */
export function isSameMoment(a: Instant, b: Instant): boolean {
  return a === b || a === minuteOf(b) || b === minuteOf(a);
}

/** Midnight in any zone is on a quarter of an hour. */
export const mayBeDateOnly = (instant: Instant) => instant % (15 * MINUTE) === 0;

/** What the ids of one column have in common: their prefix, or else their length. */
export function seriesOf(id: string): string {
  return /^(?:[a-z]+[_-]|[a-z#]+(?=\d+$))/i.exec(id)?.[0] ?? String(id.length);
}
