// The count room's policy, as data with its defaults.
import { z } from "zod";
import { dateOrderSchema } from "@/lib/core/calendar";
import { isCurrency } from "@/lib/core/money";
import { thresholdSchema as amount, typedCurrencySchema } from "@/lib/core/typed";
import { type Nonsense } from "../policy-settings";
import { supervisionSettings } from "../supervision";
import { percent, sessions, type Thresholds } from "./thresholds";
import { CODES, DRIFT_CODE, verdictSchema } from "./verdicts";

export const dropPolicySchema = z.strictObject({
  tolerance_percent: percent.default("0.500").meta({
    title: "Tolerance band, per cent",
    description: "Of the bank's expected total, rounded half up. A variance equal to the band is inside.",
  }),
  tolerance_floor: amount
    .default("25.00")
    .meta({ title: "Tolerance band, at least", description: "The larger of the two bands applies." }),
  immaterial_floor: amount
    .default("1.00")
    .meta({ title: "Immaterial floor", description: "A variance of this much or more is material; less is a tie." }),
  sessions_to_convict: sessions.default(2).meta({
    title: "Material sessions to convict a bias",
    description: "How many earlier material sessions, all with today's sign, rule C-4 needs.",
  }),
  pattern_rule: z.enum(["run", "drift"]).default("run").meta({
    title: "Pattern rule",
    description:
      "What decides a team link or a bias. Run: rules C-3 and C-4, which suit a short history. Drift: the control chart.",
  }),
  drift_false_alarms_per_year: z.number().min(0.1).max(2).default(1).meta({
    title: "False drift alarms to allow",
    description: "For each sound bank in 365 sessions, from 0.1 to 2. A smaller budget takes longer to catch a bias.",
  }),
  machine_rule: z
    .strictObject({
      amount: amount.default("25.00"),
      percent: percent.default("3.000"),
      of: z.enum(["counted", "expected"]).default("counted"),
    })
    .prefault({})
    .meta({
      title: "Rule for a machine",
      description:
        "A leg is an exception when its variance is more than the amount, and at least the percentage of the counted or the expected figure. Set it from your own approved controls.",
    }),
  pair_days: z.int().min(0).max(14).default(1).meta({
    title: "Days to pair",
    description: "Gaming days within which a machine's equal and opposite exception is taken for a late pull.",
  }),
  currency: typedCurrencySchema.default("USD").meta({ title: "Currency", description: "Of every count." }),
  date_order: dateOrderSchema.nullable().default(null).meta({
    title: "Date order",
    description: "How to read a date such as 03/04/2026 where the file does not settle it.",
  }),
  ...supervisionSettings(z.enum(CODES.map(({ code }) => code)), z.enum([...verdictSchema.options, DRIFT_CODE])),
});
export type DropPolicy = z.infer<typeof dropPolicySchema>;

export function senseOf({ immaterial_floor, tolerance_floor, currency }: DropPolicy): Nonsense {
  return {
    immaterial_floor:
      Number(immaterial_floor) > Number(tolerance_floor) &&
      `It is above the smallest band, ${tolerance_floor}, so one variance could be both a tie and out of tolerance.`,
    currency: !isCurrency(currency) && `${currency} is not a currency.`,
  };
}

export const CAVEAT = "These thresholds are illustrative defaults, not any regulator's.";

export function describeThresholds(thresholds: Thresholds): string {
  const { tolerance_percent, tolerance_floor, immaterial_floor, sessions_to_convict } = thresholds;
  return `band ${tolerance_percent} % or ${tolerance_floor}, immaterial floor ${immaterial_floor}, ${sessions_to_convict} to convict`;
}

export function describePolicy(policy: DropPolicy): { rule: string; text: string }[] {
  const patterns =
    policy.pattern_rule === "run"
      ? {
          team: "material today, every earlier material session (at least one) was counted by today's team, and another team has a tie",
          bias: `material today, with at least ${policy.sessions_to_convict} earlier material sessions, all with today's sign`,
        }
      : { team: "the drift chart of today's team alarms", bias: "the bank's drift chart alarms" };
  return [
    {
      rule: "Arithmetic",
      text: `Variance is counted minus expected. The band is the larger of ${policy.tolerance_percent} % of expected and ${policy.tolerance_floor}; equal is inside. ${policy.immaterial_floor} or more either way is material; less is a tie. Thresholds printed on a sheet apply to it. The first verdict that fits holds.`,
    },
    { rule: "C-8", text: "COUNT_INCOMPLETE: a box, slip or meter reading is missing." },
    {
      rule: "C-5",
      text: "OFFSETTING_ERRORS: a slip or note confirms two errors that cancel. Escalates to cage accounting.",
    },
    { rule: "C-2", text: "OUT_OF_TOLERANCE: outside the band. Escalates to recount." },
    { rule: "C-3", text: `TEAM_LINKED: ${patterns.team}. Escalates to training.` },
    { rule: "C-4", text: `STRUCTURED_BIAS: ${patterns.bias}. Escalates to device audit.` },
    { rule: "C-6", text: "IN_TOLERANCE_NOISE when material; RECONCILED when a tie." },
    {
      rule: "Cause",
      text: "UNDETERMINED when incomplete, NONE when reconciled, OFFSETTING_POSTING when offsetting. Otherwise the bank's latest recorded cause; with none, NORMAL_VARIANCE for noise and UNDETERMINED for the rest.",
    },
    { rule: "Sessions flagged", text: "How many of the bank's sessions, today's included, had an escalating verdict." },
    { rule: "Owner", text: "The latest handover, or else the supervisor of record." },
    { rule: "Escalate now", text: "Only when the verdict escalates and no escalation to that place is open." },
  ];
}
