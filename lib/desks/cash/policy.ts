// The branch desk's policy, as data with its defaults.
import { z } from "zod";
import { dateOrderSchema } from "@/lib/core/calendar";
import { isCurrency } from "@/lib/core/money";
import { thresholdSchema, typedCurrencySchema, typedDateSchema } from "@/lib/core/typed";
import { listedTwice, type Nonsense } from "../policy-settings";
import { supervisionSettings } from "../supervision";
import { type CashCode, codeSchema, panelSchema, testSchema } from "./codes";

/** As `weekdayOf` counts them. */
export const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"] as const;

const name = z.string().trim().min(1).max(60);

const OWNERS = {
  strap: "TELLER",
  strap_from_vault: "VAULT",
  transposition: "TELLER",
  missed_entry: "TELLER",
  timing: "NONE-CLEARS-ITSELF",
  timing_with_carrier: "COURIER-OR-ARMOURED",
  recurring: "BRANCH-OPERATIONS",
  true_difference: "BRANCH-OPERATIONS",
  unclear: "BRANCH-OPERATIONS",
};
/** A bank's own owners are shown as it typed them. */
export const OWNER_LABELS: Record<string, string> = {
  TELLER: "Teller",
  VAULT: "Vault",
  "NONE-CLEARS-ITSELF": "Nobody, as it clears itself",
  "COURIER-OR-ARMOURED": "Courier or armoured car",
  "BRANCH-OPERATIONS": "Branch operations",
};
const LABEL_OF_OWNER = new Map(Object.entries(OWNER_LABELS));
export const showOwner = (owner: string) => LABEL_OF_OWNER.get(owner) ?? owner;

const ownerCaseSchema = z.enum([
  "strap",
  "strap_from_vault",
  "transposition",
  "missed_entry",
  "timing",
  "timing_with_carrier",
  "recurring",
  "true_difference",
  "unclear",
]);
export type OwnerCase = z.infer<typeof ownerCaseSchema>;

/** Whose a code is when nothing more is known of it. */
export const USUAL_OWNER: Record<CashCode, OwnerCase> = {
  "UNCLEAR-NEEDS-REVIEW": "unclear",
  "STRAP-DENOMINATION": "strap",
  "ENTRY-TRANSPOSITION": "transposition",
  "MISSED-ENTRY": "missed_entry",
  "TIMING-DIFFERENCE": "timing",
  "RECURRING-PATTERN": "recurring",
  "TRUE-DIFFERENCE": "true_difference",
};

const limitSchema = z
  .strictObject({
    name,
    days: z.int().min(1).max(732),
    count: z.int().min(1).max(1000).optional(),
    total: thresholdSchema.refine((total) => Number(total) > 0, "a total is above zero").optional(),
    at_least: thresholdSchema.optional(),
  })
  .refine(
    ({ count, total }) => (count === undefined) !== (total === undefined),
    "give a count or a total, and not both",
  );
export type Limit = z.infer<typeof limitSchema>;

export const cashPolicySchema = z.strictObject({
  labels: z
    .record(codeSchema, name)
    .default({
      "UNCLEAR-NEEDS-REVIEW": "Unclear, needs review",
      "STRAP-DENOMINATION": "Strap or denomination",
      "ENTRY-TRANSPOSITION": "Transposed entry",
      "MISSED-ENTRY": "Missed entry",
      "TIMING-DIFFERENCE": "Timing difference",
      "RECURRING-PATTERN": "Recurring pattern",
      "TRUE-DIFFERENCE": "True difference",
    })
    .meta({ title: "Labels", description: "What each code is called on the pages." }),
  walk: z
    .array(testSchema)
    .refine((tests) => new Set(tests).size === tests.length, "a test can stand in the walk only once")
    .default([...testSchema.options])
    .meta({
      title: "Order of the walk",
      description: "The first test that fits wins. One left out is never tried.",
      ordered: true,
    }),
  required_panels: z
    .array(panelSchema)
    .default(["header", "count", "entries", "vault", "transit", "adjustments"])
    .meta({
      title: "Required panels",
      description: "A case without one goes to review. Leave out any that you never keep.",
    }),
  owners: z
    .record(ownerCaseSchema, name)
    .default(OWNERS)
    .meta({ title: "Owners", description: "Who owns the fix for each finding, as exports name them." }),
  reviewed_codes: z
    .array(codeSchema)
    .default(["RECURRING-PATTERN", "TRUE-DIFFERENCE", "UNCLEAR-NEEDS-REVIEW"])
    .meta({ title: "Codes that go to the monthly review", description: "Whatever their size." }),
  review_threshold: thresholdSchema.default("500.00").meta({
    title: "Review threshold",
    description: "A difference of this size or more, either way, goes to the review.",
  }),
  notes_per_strap: z
    .int()
    .min(1)
    .max(1000)
    .default(100)
    .meta({ title: "Notes in a strap", description: "The banding standard." }),
  straps_per_bundle: z
    .int()
    .min(1)
    .max(100)
    .default(10)
    .meta({ title: "Straps in a bundle", description: "The banding standard." }),
  recurrence_count: z.int().min(2).max(60).default(3).meta({
    title: "Recurrence count",
    description: "Days with the same signed amount at one station that make a pattern.",
  }),
  recurrence_window_days: z
    .int()
    .min(2)
    .max(260)
    .default(20)
    .meta({ title: "Recurrence window", description: "Business days, the case's own among them." }),
  limits: z
    .array(limitSchema)
    .max(20)
    .refine((limits) => new Set(limits.map(({ name }) => name)).size === limits.length, "two limits have one name")
    .default([])
    .meta({
      title: "Limits for a teller",
      description:
        "Each looks at one custodian's differences, by size and at any branch, over so many calendar days. Give a count or a total. At least leaves out smaller differences.",
    }),
  pair_days: z.int().min(0).max(60).default(5).meta({
    title: "Days to pair",
    description: "Business days within which a custodian's equal and opposite difference cancels another.",
  }),
  business_weekdays: z
    .array(z.enum(WEEKDAYS))
    .min(1)
    .default(["monday", "tuesday", "wednesday", "thursday", "friday"])
    .meta({ title: "Business days", description: "The days of the week that count." }),
  holidays: z
    .array(typedDateSchema)
    .default([])
    .meta({ title: "Holidays", description: "Dates that are no business day." }),
  currency: typedCurrencySchema
    .default("USD")
    .meta({ title: "Currency", description: "Meant where a case names none." }),
  date_order: dateOrderSchema.nullable().default(null).meta({
    title: "Date order",
    description: "How to read a date such as 03/04/2026. Empty leaves such a record unsure.",
  }),
  ...supervisionSettings(codeSchema),
});
export type CashPolicy = z.infer<typeof cashPolicySchema>;

export function senseOf({ recurrence_count: count, recurrence_window_days: days, ...policy }: CashPolicy): Nonsense {
  return {
    labels: listedTwice(Object.values(policy.labels)),
    recurrence_count: count > days && `A difference cannot recur on ${count} days in a window of ${days}.`,
    limits: listedTwice(policy.limits.map((limit) => limit.name)),
    currency: !isCurrency(policy.currency) && `${policy.currency} is not a currency.`,
  };
}
