// How often a stranger's charge would fit an alert as well as its row does.
import { brandsLike } from "@/lib/core/card-brand";
import type { Ledger } from "@/lib/core/ledger";
import { type AlertFacts, brandOf } from "../facts";
import type { AlertPolicy } from "../policy";
import { aroundTime, postingWindow } from "./candidates";
import type { Coincidence } from "./detail";
import type { Evidence } from "./evidence";

const LAST_FOURS = 10_000;
const NAMING = ["reference", "arn", "auth_code", "customer"] as const;

/**
 * Null where something besides the last four names the row. An exact time does so too, unless it falls in a billing
 * run that has as many look-alikes in those minutes.
 */
export function coincidenceOf(
  facts: AlertFacts,
  evidence: Evidence,
  tolerance: number,
  ledger: Ledger,
  policy: AlertPolicy,
): Coincidence | null {
  const timed = evidence.time === "agrees";
  const period = timed ? aroundTime(facts, policy) : postingWindow(facts, policy);
  if (!period || NAMING.some((clue) => evidence[clue] === "agrees")) return null;
  const { transaction_amount: amount, currency } = facts;
  const brand = brandOf(facts);
  const likeness = {
    from: period.from,
    until: period.until,
    currency,
    least: amount === null ? 0 : amount - tolerance,
    most: amount === null ? Number.MAX_SAFE_INTEGER : amount + tolerance,
    brands: brand && brandsLike(brand),
    // Where the BIN did not agree, it has not narrowed the field.
    bin: evidence.bin === "agrees" ? facts.card_bin : null,
  };
  const allowed = Math.floor(Number((policy.max_coincidence * LAST_FOURS).toFixed(6)));
  const lookAlikes = Math.max(1, ledger.countAlike(likeness, allowed + 1));
  const tooLikely = lookAlikes > allowed && allowed < LAST_FOURS;
  return timed && !tooLikely ? null : { lookAlikes, tooLikely };
}

export function showCoincidence({ lookAlikes, tooLikely }: Coincidence): string {
  const chance = (rows: number) => `${Number(((100 * rows) / LAST_FOURS).toFixed(2))} %`;
  return tooLikely
    ? `Over ${lookAlikes - 1} charges look alike in all but the last four, so a stranger's would fit over ${chance(lookAlikes - 1)} of the time.`
    : `A stranger's charge would fit as well ${chance(lookAlikes)} of the time.`;
}
