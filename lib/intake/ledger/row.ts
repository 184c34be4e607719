// One row of a ledger as it is kept, whichever export it came from.
import type { Instant } from "@/lib/core/calendar";

/** A void takes back the charge or refund that has its id: a processor reports a failure after the fact. */
export type RowKind = "charge" | "refund" | "refund_total" | "chargeback" | "alert" | "void_charge" | "void_refund";

/** How the id starts of a row that had none in its file. */
export const CONTENT_ID = "row-";

export interface LedgerRow {
  kind: RowKind;
  id: string;
  /** The id that the processor's other exports give this same row. */
  alias: string | null;
  /** On a charge, the payment that it is part of. On any other row, its charge. */
  paymentRef: string | null;
  /** On a charge, the order. On any other row, what to try when `paymentRef` names no charge. */
  orderRef: string | null;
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
}

/** Rows are only ever added. A later export that says more of a row adds its next revision. */
export interface KeptRow extends LedgerRow {
  /** The order of arrival. */
  sequence: number;
  revision: number;
}

export type ReferenceKey = "id" | "alias" | "paymentRef" | "orderRef" | "arn";
export type DailyKey = "cardLast4" | "walletLast4" | "authCode";

/** The look-ups that a store of rows must answer from an index. Days are counted in UTC from 1970. */
export interface RowIndex {
  byKey(key: ReferenceKey, value: string): KeptRow[];
  chargesOn(days: number[], key: DailyKey, value: string): KeptRow[];
  chargesBetween(days: number[], least: number, most: number): KeptRow[];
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
