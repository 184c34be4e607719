// The dispute desk's policy, as data with its defaults.
import { z } from "zod";
import { dateOrderSchema } from "@/lib/core/calendar";
import { isCurrency } from "@/lib/core/money";
import { thresholdSchema, typedCurrencySchema, typedPercent, typedZoneSchema } from "@/lib/core/typed";
import { listedTwice, type Nonsense } from "../policy-settings";
import { supervisionSettings } from "../supervision";
import { dispositionSchema } from "./decide/detail";
import { network, networkSettings } from "./network-policy";

const percent = typedPercent().regex(/^\d{1,9}(\.\d{1,2})?$/, "a number with at most two decimals, such as 2.50");

/** The networks of the sample, which exist nowhere else. */
const INVENTED = { SENTINEL: 24, AEGIS: 72 };

export const alertPolicySchema = z.strictObject({
  response_hours: z
    .record(network, z.int().positive().max(8760).nullable())
    .default({ ...INVENTED, ETHOCA: 24, CDRN: 72, RDR: null, STRIPE: null })
    .meta({
      title: "Response windows",
      description: "Wall-clock hours from issue, by network. Empty means no deadline.",
      invented: INVENTED,
    }),
  self_refunding_networks: z
    .array(network)
    .default(["RDR"])
    .meta({ title: "Networks that refund by themselves", description: "Their alerts never pay." }),
  posting_window_days: z
    .int()
    .min(0)
    .max(60)
    .default(2)
    .meta({ title: "Posting window", description: "Calendar days either side of the alert's transaction date." }),
  timezone: typedZoneSchema
    .default("UTC")
    .meta({ title: "Time zone", description: "The zone in which posting days are counted.", format: "zone" }),
  date_order: dateOrderSchema.nullable().default(null).meta({
    title: "Date order",
    description: "How to read a date such as 03/04/2026. Empty leaves such a record unsure.",
  }),
  tolerance_percent: percent.default("2.50").meta({
    title: "Amount tolerance, per cent",
    description: "Of the alert's transaction amount. The limit itself is inside.",
  }),
  tolerance_floor: thresholdSchema.default("1.00").meta({
    title: "Amount tolerance, at least",
    description: "In the alert's currency. The larger of the two tolerances applies.",
  }),
  max_coincidence: z.number().min(0).max(1).default(0.02).meta({
    title: "Chance of a stranger, at most",
    description: "Where only a last four tells a row from its look-alikes, a person decides above this. 0.02 is 2 %.",
  }),
  settlement_currencies: z.tuple([typedCurrencySchema], typedCurrencySchema).default(["USD"]).meta({
    title: "Settlement currencies",
    description: "Any other goes to review. The first is meant by a bare $ or no currency.",
  }),
  ...networkSettings,
  ...supervisionSettings(dispositionSchema),
});
export type AlertPolicy = z.infer<typeof alertPolicySchema>;

export function senseOf({ settlement_currencies: currencies, ...policy }: AlertPolicy): Nonsense {
  const stranger = Object.keys(policy.alert_fees).find((name) => !(name in policy.response_hours));
  const unknown = currencies.find((code) => !isCurrency(code));
  return {
    tolerance_percent: Number(policy.tolerance_percent) >= 100 && "With 100 % or more, every smaller charge would fit.",
    settlement_currencies: (unknown !== undefined && `${unknown} is not a currency.`) || listedTwice(currencies),
    ratio_limits: listedTwice(policy.ratio_limits.map(({ name }) => name)),
    alert_fees: stranger !== undefined && `${stranger} is not among the networks with a response window.`,
  };
}
