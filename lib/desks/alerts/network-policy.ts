// The settings that follow the card networks' own rules.
import { z } from "zod";
import { brandSchema } from "@/lib/core/card-brand";
import { thresholdSchema } from "@/lib/core/typed";

export const network = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z][A-Z0-9_-]*$/, "a network's name is one word, such as ETHOCA");

const OUTCOME_CODES = {
  ETHOCA: {
    refunded: "RESOLVED",
    refunded_in_part: "RESOLVED",
    already_refunded: "RESOLVED_PREVIOUSLY_REFUNDED",
    not_found: "NOT_FOUND",
    duplicate_refunded: "RESOLVED_PREVIOUSLY_REFUNDED",
    duplicate: "OTHER",
    charged_back: "UNRESOLVED_DISPUTE",
  },
  CDRN: {
    refunded: "100",
    refunded_in_part: "101",
    already_refunded: "951",
    not_found: "902",
    duplicate_refunded: "951",
    duplicate: "940",
    charged_back: "952",
  },
};

/** Ethoca has other words for an alert of confirmed fraud. */
const FRAUD_OUTCOME_CODES = {
  ETHOCA: {
    refunded: "STOPPED",
    refunded_in_part: "PARTIALLY_STOPPED",
    already_refunded: "PREVIOUSLY_CANCELLED",
    not_found: "NOT_FOUND",
    duplicate_refunded: "PREVIOUSLY_CANCELLED",
    duplicate: "OTHER",
    charged_back: "MISSED",
  },
};

const outcomeCodesSchema = z.strictObject({
  refunded: z.string(),
  refunded_in_part: z.string(),
  already_refunded: z.string(),
  not_found: z.string(),
  duplicate_refunded: z.string(),
  duplicate: z.string(),
  charged_back: z.string(),
});
export type NetworkOutcome = keyof z.infer<typeof outcomeCodesSchema>;

const ratioLimitSchema = z.strictObject({
  name: z.string().min(1).max(40),
  brand: brandSchema,
  percent: z.number().positive().max(100),
  cases: z.int().min(0),
  counts: z.enum(["disputes", "disputes_and_fraud"]),
  sales_of: z.enum(["same_month", "month_before"]),
});
export type RatioLimit = z.infer<typeof ratioLimitSchema>;

const MASTERCARD = { brand: "mastercard", counts: "disputes", sales_of: "month_before" } as const;
const RATIO_LIMITS: RatioLimit[] = [
  { name: "VAMP", brand: "visa", percent: 1.5, cases: 1500, counts: "disputes_and_fraud", sales_of: "same_month" },
  { name: "ECM", percent: 1.5, cases: 100, ...MASTERCARD },
  { name: "HECM", percent: 3, cases: 300, ...MASTERCARD },
];

export const networkSettings = {
  outcome_codes: z
    .record(network, outcomeCodesSchema)
    .default(OUTCOME_CODES)
    .meta({ title: "Outcome codes", description: "What each network expects to be told, for the outcome export." }),
  fraud_outcome_codes: z
    .record(network, outcomeCodesSchema)
    .default(FRAUD_OUTCOME_CODES)
    .meta({ title: "Outcome codes for fraud", description: "Where a network has other codes for a fraud alert." }),
  ratio_limits: z
    .array(ratioLimitSchema)
    .max(20)
    .default(RATIO_LIMITS)
    .meta({ title: "Ratio limits", description: "A month is over a limit when it reaches both its figures." }),
  alert_fees: z
    .record(network, thresholdSchema)
    .default({})
    .meta({ title: "Alert fees", description: "What one alert costs, by network, in the first settlement currency." }),
};
