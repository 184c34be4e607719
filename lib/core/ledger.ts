// A merchant's books, as an engine sees them.
import { z } from "zod";
import { type Instant, instantSchema } from "./calendar";
import { currencySchema, moneySchema } from "./money";

export const chargeSchema = z.object({
  /** Stays the same when a second export names the charge by another id. */
  id: z.string(),
  postedAt: instantSchema,
  amount: z.int(),
  currency: currencySchema,
  cardLast4: z.string().nullable(),
  walletLast4: z.string().nullable(),
  descriptor: z.string().nullable(),
  cardholderName: z.string().nullable(),
});
export type Charge = z.infer<typeof chargeSchema>;

/** Something that happened to a charge. A `refund_total` is a processor's running total, never added to anything. */
export const chargeEntrySchema = z.object({
  kind: z.enum(["refund", "refund_total", "chargeback", "alert"]),
  id: z.string(),
  postedAt: instantSchema,
  /** Positive, in the charge's currency; zero where the row has none. */
  amount: z.int(),
  /** A refund made in another currency than its charge. Its `amount` is zero, because no rate is known. */
  foreign: moneySchema.optional(),
});
export type ChargeEntry = z.infer<typeof chargeEntrySchema>;

/** From its first instant up to, but not including, `until`. */
export interface Period {
  from: Instant;
  until: Instant;
}

/** Every look-up gives each charge once, in order of posting. */
export interface Ledger {
  /** By its own id, another processor id or an order id. */
  byReference(reference: string): Charge[];
  byArn(arn: string): Charge[];
  byAuthCode(code: string, period: Period): Charge[];
  /** By the card's last four or its wallet's. */
  byLast4(last4: string, period: Period): Charge[];
  /** Both limits are inside. */
  byAmount(currency: string, least: number, most: number, period: Period): Charge[];
  /** In order of posting. */
  entriesOf(chargeId: string): ChargeEntry[];
  /** The latest instant that the data reaches; null for an empty ledger. */
  endsAt(): Instant | null;
}
