// The dispute desk's policy, as data with its defaults.
import { z } from "zod";
import { dateOrderSchema, zoneSchema } from "@/lib/core/calendar";
import { currencySchema } from "@/lib/core/money";
import { supervisionSettings } from "../supervision";
import { dispositionSchema } from "./decide/detail";
import { network, networkSettings } from "./network-policy";

const decimal = z.string().regex(/^\d{1,9}(\.\d{1,2})?$/, "a number with at most two decimals, such as 2.50");

export const alertPolicySchema = z.strictObject({
  response_hours: z
    .record(network, z.int().positive().max(8760).nullable())
    .default({ SENTINEL: 24, AEGIS: 72, ETHOCA: 24, CDRN: 72, RDR: null, STRIPE: null })
    .meta({
      title: "Response windows",
      description: "Wall-clock hours from issue, by network. Empty means no deadline.",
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
  timezone: zoneSchema
    .default("UTC")
    .meta({ title: "Time zone", description: "The zone in which posting days are counted." }),
  date_order: dateOrderSchema.nullable().default(null).meta({
    title: "Date order",
    description: "How to read a date such as 03/04/2026. Empty leaves such a record unsure.",
  }),
  tolerance_percent: decimal.default("2.50").meta({
    title: "Amount tolerance, per cent",
    description: "Of the alert's transaction amount. The limit itself is inside.",
  }),
  tolerance_floor: decimal.default("1.00").meta({
    title: "Amount tolerance, at least",
    description: "In the alert's currency. The larger of the two tolerances applies.",
  }),
  max_coincidence: z.number().min(0).max(1).default(0.02).meta({
    title: "Chance of a stranger, at most",
    description: "Where only a last four tells a row from its look-alikes, a person decides above this. 0.02 is 2 %.",
  }),
  settlement_currencies: z.tuple([currencySchema], currencySchema).default(["USD"]).meta({
    title: "Settlement currencies",
    description: "Any other goes to review. The first is meant by a bare $ or no currency.",
  }),
  ...networkSettings,
  ...supervisionSettings(dispositionSchema),
});
export type AlertPolicy = z.infer<typeof alertPolicySchema>;
