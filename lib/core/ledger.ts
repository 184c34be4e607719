// A merchant's books, as an engine sees them.
import { z } from "zod";
import { type Instant, instantSchema } from "./calendar";
import { type Brand, brandSchema } from "./card-brand";
import { currencySchema, moneySchema } from "./money";

const ifKnown = z.string().nullable().default(null);

export const chargeSchema = z.object({
  /** Stays the same when a second export names the charge by another id. */
  id: z.string(),
  postedAt: instantSchema,
  /** What was captured. */
  amount: z.int(),
  currency: currencySchema,
  cardLast4: z.string().nullable(),
  walletLast4: z.string().nullable(),
  descriptor: z.string().nullable(),
  cardholderName: z.string().nullable(),
  brand: brandSchema.nullable().default(null),
  bin: ifKnown,
  /** Paid from a phone's wallet, which has a card number of its own. */
  wallet: z.boolean().default(false),
  customerId: ifKnown,
  subscriptionId: ifKnown,
  arn: ifKnown,
  authCode: ifKnown,
});
export type Charge = z.infer<typeof chargeSchema>;

/** What a charge is when its export gives only an id, a time and an amount. */
export const PLAIN_CHARGE = {
  ...{ cardLast4: null, walletLast4: null, descriptor: null, cardholderName: null, brand: null, bin: null },
  ...{ wallet: false, customerId: null, subscriptionId: null, arn: null, authCode: null },
} satisfies Partial<Charge>;

/** Something that happened to a charge, in the state that all the exports together leave it. */
export const chargeEntrySchema = z.object({
  kind: z.enum([
    "refund",
    // A processor's running total, never added to anything.
    "refund_total",
    "pending_refund",
    "failed_refund",
    // The part of an authorisation that was not captured. The charge's amount is already without it.
    "release",
    "inquiry",
    "chargeback",
    "dispute_won",
    "alert",
  ]),
  id: z.string(),
  postedAt: instantSchema,
  /** The export gives no date, and `postedAt` is only the earliest that it can be. */
  undated: z.literal(true).optional(),
  /** Positive, in the charge's currency; zero where the row has none. */
  amount: z.int(),
  /** A refund made in another currency than its charge. Its `amount` is zero, because no rate is known. */
  foreign: moneySchema.optional(),
  /** On a failed refund: the exports point that way, and do not prove it. */
  presumed: z.literal(true).optional(),
});
export type ChargeEntry = z.infer<typeof chargeEntrySchema>;

/** From its first instant up to, but not including, `until`. */
export interface Period {
  from: Instant;
  until: Instant;
}

/** Everything that an alert says of a charge but its card's last four. A row that lacks a brand or BIN is alike in it. */
export interface Likeness extends Period {
  currency: string;
  least: number;
  most: number;
  brands: Brand[] | null;
  bin: string | null;
}

/** Rows that are not in the ledger, and may be refunds: refused ones, and undone ones. */
export interface UnreadRows {
  files: string[];
  /** Whether one of them names the charge that was asked about. */
  onCharge: boolean;
  /** What imports that were undone had shown as refunded or charged back on it, in minor units. */
  undone: number;
}

export const NOTHING_UNREAD: UnreadRows = { files: [], onCharge: false, undone: 0 };

/** Every look-up gives each charge once, in order of posting. */
export interface Ledger {
  /** By its own id, another processor id or an order id. */
  byReference(reference: string): Charge[];
  byArn(arn: string): Charge[];
  byAuthCode(code: string, period: Period): Charge[];
  /** By the card's last four or its wallet's. */
  byLast4(last4: string, period: Period): Charge[];
  /** Both limits are inside. `cardless` keeps to rows with no last four, and `limit` to about so many rows. */
  byAmount(
    currency: string,
    least: number,
    most: number,
    period: Period,
    only?: { cardless?: boolean; limit?: number },
  ): Charge[];
  /** By a customer's or a subscription's id. */
  byCustomer(id: string): Charge[];
  /** Counting stops at `limit`. */
  countAlike(likeness: Likeness, limit: number): number;
  /** The statement descriptors in use. */
  descriptors(): readonly string[];
  /** In order of posting. */
  entriesOf(chargeId: string): ChargeEntry[];
  unreadRows(chargeId: string): UnreadRows;
  /** False when the data ends before this instant. */
  reaches(instant: Instant): boolean;
  /** The latest instant that the data reaches; null for an empty ledger. */
  endsAt(): Instant | null;
}

export const NO_LEDGER: Ledger = {
  ...{ byReference: () => [], byArn: () => [], byAuthCode: () => [], byLast4: () => [], byAmount: () => [] },
  ...{ byCustomer: () => [], countAlike: () => 0, descriptors: () => [], entriesOf: () => [] },
  ...{ unreadRows: () => NOTHING_UNREAD, reaches: () => true, endsAt: () => null },
};

/** How the id starts of a row that had none in its file. */
export const CONTENT_ID = "row-";
