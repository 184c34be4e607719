// What a decided alert keeps for its evidence view and its exports.
import { z } from "zod";
import { instantSchema } from "@/lib/core/calendar";
import { chargeEntrySchema, chargeSchema } from "@/lib/core/ledger";

export const dispositionSchema = z.enum([
  "EXPIRED",
  "NO_MATCH",
  "NEEDS_REVIEW",
  "DUPLICATE_ALERT",
  "ALREADY_CHARGED_BACK",
  "ALREADY_REFUNDED",
  "PARTIAL_REFUND",
  "REFUND_NOW",
]);
export type Disposition = z.infer<typeof dispositionSchema>;

const matchStepSchema = z.enum(["reference", "arn", "auth_code", "last4", "amount"]);
export type MatchStep = z.infer<typeof matchStepSchema>;

/** Another alert that pays on the same row. */
const claimSchema = z.object({
  id: z.string(),
  state: z.enum(["ledger", "paid", "waiting"]),
  /** The coverage at which the ledger holds that alert's refund. */
  coveredAt: z.int(),
});
export type Claim = z.infer<typeof claimSchema>;

/** Money is in minor units of the row's currency; `tolerance` is in the alert's. */
export const alertDetailSchema = z.object({
  step: matchStepSchema.nullable(),
  /** Those that fit come first. */
  candidates: z.array(chargeSchema.extend({ insideTolerance: z.boolean() })),
  /** How many more were found than are kept. */
  moreCandidates: z.int(),
  /** The rows among which a descriptor could not choose. */
  tied: z.array(z.string()),
  row: chargeSchema.nullable(),
  /** Everything that the ledger holds on the row, also after the moment of working. */
  entries: z.array(chargeEntrySchema),
  tolerance: z.int().nullable(),
  owed: z.int().nullable(),
  coverage: z.int().nullable(),
  duplicateOf: claimSchema.nullable(),
  /** On an expired alert. */
  wouldHaveBeen: z.object({ disposition: dispositionSchema, pays: z.int(), why: z.string() }).nullable(),
  issuedAt: instantSchema.nullable(),
});
export type AlertDetail = z.infer<typeof alertDetailSchema>;
