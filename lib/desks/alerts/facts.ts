// What an alert says, once it is read.
import { z } from "zod";
import { calendarDateSchema, instantSchema } from "@/lib/core/calendar";
import { currencySchema } from "@/lib/core/money";

export const REASONS = [
  "fraud",
  "unrecognised",
  "goods_not_received",
  "duplicate_charge",
  "subscription_cancelled",
  "other",
] as const;

/** Names are those of the printed `reading`, of the spans and of the fields that a person corrects. Null is "not read". */
export const alertFactsSchema = z.object({
  network: z.string().nullable(),
  issued_at: instantSchema.nullable(),
  /** From a known payload's own field; it replaces the policy's window. */
  deadline: instantSchema.nullable(),
  /** Fixed by a desk record or `--at`; null means the moment of confirming. */
  worked_at: instantSchema.nullable(),
  card_last4: z
    .string()
    .regex(/^\d{4}$/)
    .nullable(),
  /** Minor units of `currency`. */
  transaction_amount: z.int().positive().nullable(),
  disputed_amount: z.int().positive().nullable(),
  /** The source never states amounts: the whole charge is in question, and the row supplies it. */
  whole_charge: z.boolean(),
  currency: currencySchema,
  transaction_date: calendarDateSchema.nullable(),
  /** In prose, the words that name the store: a statement line, a town, a store number, "online". */
  merchant_descriptor: z.string().nullable(),
  cardholder_name: z.string().nullable(),
  reason: z.enum(REASONS),
  /** Processor ids and order ids. */
  references: z.array(z.string()),
  arn: z.string().nullable(),
  auth_code: z.string().nullable(),
  /** A charge that a person chose, or that a model proposed among tied rows. */
  picked_row: z.object({ id: z.string(), by: z.enum(["person", "model"]) }).nullable(),
});
export type AlertFacts = z.infer<typeof alertFactsSchema>;

export function emptyFacts(currency: string): AlertFacts {
  return {
    network: null,
    issued_at: null,
    deadline: null,
    worked_at: null,
    card_last4: null,
    transaction_amount: null,
    disputed_amount: null,
    whole_charge: false,
    currency,
    transaction_date: null,
    merchant_descriptor: null,
    cardholder_name: null,
    reason: "other",
    references: [],
    arn: null,
    auth_code: null,
    picked_row: null,
  };
}
