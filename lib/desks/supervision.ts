// The settings that every desk's policy has: which records need no person, and which need two.
import { z } from "zod";
import { compareToThreshold, type Money } from "@/lib/core/money";
import { nameKey } from "@/lib/core/names";
import { wilson } from "@/lib/core/statistics";
import { thresholdSchema } from "@/lib/core/typed";
import type { Outcome } from "./record";
import type { Resolution } from "./resolution";

/** `ruled` are the codes that a record can have without a person. */
export function supervisionSettings(code: z.ZodType<string>, ruled = code) {
  const rule = z.strictObject({
    name: z
      .string()
      .trim()
      .regex(/^\P{Cc}{1,60}$/u, "give the rule a name of up to 60 characters"),
    codes: z.array(ruled).min(1, "choose at least one"),
    up_to: thresholdSchema.nullish(),
  });
  return {
    standing_rules: z
      .array(rule)
      .max(20)
      .refine((all) => new Set(all.map(({ name }) => nameKey(name))).size === all.length, "two rules have one name")
      .default([])
      .meta({
        title: "Standing rules",
        description:
          "A rule confirms the records with one of its codes that are sure and have nothing to check. Up to limits their size, either way.",
      }),
    second_approval: z
      .strictObject({ above: thresholdSchema.nullable().default(null), codes: z.array(code).default([]) })
      .prefault({})
      .meta({
        title: "Second approval",
        description: "A record above this size, or with one of these codes, also needs a supervisor's approval.",
      }),
  };
}

export const supervisionSchema = z.object(supervisionSettings(z.string()));
export type Supervision = z.infer<typeof supervisionSchema>;
export type StandingRule = Supervision["standing_rules"][number];

/** The settings that bear on what the engine decides. */
export function withoutSupervision(policy: unknown): Record<string, unknown> {
  const settings = Object.entries(z.record(z.string(), z.unknown()).parse(policy));
  return Object.fromEntries(settings.filter(([name]) => !(name in supervisionSchema.shape)));
}

export const RULE_SIGN = "rule:";
export const isRuleActor = (actor: string | null) => actor?.startsWith(RULE_SIGN) ?? false;

/** What a record is weighed by. Its sums are the one in question and any that it pays. */
export interface Stake {
  code: string | null;
  sums: Money[];
}

export function stakeOf(
  { code, listing }: Pick<Outcome, "code" | "listing">,
  resolution: Resolution | null = null,
): Stake {
  return {
    code: resolution?.code ?? code,
    sums: [listing.amount, (resolution ?? listing).pays].flatMap((sum) => sum ?? []),
  };
}

/** A record of unknown size is inside no limit. */
export function isCovered({ codes, up_to }: StandingRule, { code, sums }: Stake): boolean {
  const isSmall = !up_to || (sums.length > 0 && sums.every((sum) => compareToThreshold(sum, up_to) <= 0));
  return code !== null && codes.includes(code) && isSmall;
}

export function needsApproval({ second_approval: { above, codes } }: Supervision, { code, sums }: Stake): boolean {
  const isLarge = above !== null && sums.some((sum) => compareToThreshold(sum, above) > 0);
  return isLarge || (code !== null && codes.includes(code));
}

export const MOST_ERROR = 0.01;

export interface TrackRecord {
  decisions: number;
  overruled: number;
  /** The upper end of the 95 % interval of the rule's error; null before the first decision. */
  bound: number | null;
  /** How many more decisions, none against it, would earn it. Zero once it is earned. */
  toGo: number;
}

export function trackRecordOf(decisions: number, overruled: number): TrackRecord {
  const boundAt = (total: number) => wilson({ count: overruled, total })?.high ?? null;
  let toGo = 0;
  while ((boundAt(decisions + toGo) ?? 1) >= MOST_ERROR) toGo++;
  return { decisions, overruled, bound: boundAt(decisions), toGo };
}
