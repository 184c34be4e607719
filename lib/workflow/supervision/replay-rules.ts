// Tries the standing rules that a new policy adds or changes on everything that the desk has seen.
import { isDeepStrictEqual } from "node:util";
import { answersGiven } from "@/db/rules";
import { counted } from "@/lib/core/words";
import { outcomeSchema } from "@/lib/desks/desk";
import { resolutionSchema } from "@/lib/desks/resolution";
import { isRuleActor, stakeOf, supervisionSchema } from "@/lib/desks/supervision";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { isSettled, scopeOf } from "../records/scope";
import { describeTrackRecord, isOn, suggestedStake, trackRecord, wouldTake } from "./suggestions";

export interface RuleReplay {
  name: string;
  /** What it would have done, and whether it will be on, in sentences. */
  summary: string;
  /** Those that it would have taken and a person decided otherwise, the latest first. */
  overruled: { id: string; suggested: string | null; decided: string | null; note: string }[];
}

type Given = ReturnType<typeof answersGiven>[number];

/** Null where the engine's answer is not known: the record was corrected before such answers were kept. */
function weigh({ suggestion, ...row }: Given) {
  const resolution = row.resolution === null ? null : resolutionSchema.parse(JSON.parse(row.resolution));
  const isVoid = row.status === "voided";
  const shared = {
    id: row.key,
    isDecided: isVoid || (isSettled(row) && !isRuleActor(row.settledBy)),
    decided: isVoid ? null : (resolution?.code ?? row.code),
    note: isVoid ? (row.flagReason ?? "") : (resolution?.note ?? "The reading was corrected."),
  };
  if (suggestion) {
    const { clean, verdict } = suggestion;
    return { ...shared, stake: suggestedStake(suggestion), clean, isOverruled: verdict === "overruled" };
  }
  if (row.isCorrected) return null;
  const listing = outcomeSchema.shape.listing.parse(JSON.parse(row.listing));
  const isChanged =
    resolution !== null && (resolution.code !== row.code || resolution.pays?.minor !== listing.pays?.minor);
  const stake = stakeOf({ code: row.code, listing });
  return { ...shared, stake, clean: row.warnings === 0, isOverruled: isVoid || isChanged };
}

export function replayRules(context: Context, desk: string, policy: unknown): RuleReplay[] {
  const now = scopeOf(context, liveDesk(desk));
  const scope = { ...now, supervision: supervisionSchema.parse(policy) };
  const rules = scope.supervision.standing_rules.filter(
    (rule) => !now.supervision.standing_rules.some((held) => isDeepStrictEqual(held, rule)),
  );
  const history = rules.length === 0 ? [] : answersGiven(context.store, deskKey(context, desk)).map(weigh);
  const unknown = history.filter((one) => one === null).length;
  return rules.map((rule) => {
    const taken = history.flatMap((one) => (one?.clean && wouldTake(scope.supervision, rule, one.stake) ? one : []));
    const decided = taken.filter(({ isDecided }) => isDecided);
    const overruled = decided.filter(({ isOverruled }) => isOverruled);
    const record = trackRecord(scope, rule);
    const sentences = [
      `The rule ${rule.name} would have taken ${counted(taken.length, "record")} so far.`,
      decided.length > 0 && `People have decided ${decided.length} of them, ${overruled.length || "none"} otherwise.`,
      unknown > 0 && `Left out: ${counted(unknown, "record")} corrected before first answers were kept.`,
      record && `${isOn(record) ? "It is earned" : "It stays off until it is earned"}. ${describeTrackRecord(record)}`,
    ];
    return {
      name: rule.name,
      summary: sentences.filter(Boolean).join(" "),
      overruled: overruled.map(({ id, stake, decided, note }) => ({ id, suggested: stake.code, decided, note })),
    };
  });
}
