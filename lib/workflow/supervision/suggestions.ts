// What people made of the engine's answers, and whether that has earned a standing rule.
import { z } from "zod";
import { readingWithDocument } from "@/db/documents";
import { latestVerdicts, saveSuggestion, suggestionOf, type SuggestionRow } from "@/db/rules";
import { markDeskStale } from "@/db/stale";
import { moneySchema } from "@/lib/core/money";
import { counted } from "@/lib/core/words";
import * as supervision from "@/lib/desks/supervision";
import type { Stake, StandingRule, Supervision, TrackRecord } from "@/lib/desks/supervision";
import { deskKey } from "../context";
import type { Held } from "../desks/live";
import { appendEvent, ENGINE } from "../records/events";
import { fitsBulk } from "../records/listing";
import { type FrameScope, outcomeOf } from "../records/scope";
import { printedAt } from "../records/store-derived";

/** Only so many of the latest count, or a long good past would hide a rule that has gone bad. */
export const DECISIONS_WEIGHED = 1000;
const MOST_LOOKED_AT = 5 * DECISIONS_WEIGHED;

const sumsSchema = z.array(moneySchema);

export function suggestedStake({ code, sums }: Pick<SuggestionRow, "code" | "sums">): Stake {
  return { code, sums: sumsSchema.parse(JSON.parse(sums)) };
}

/** What needs two people is never left to none. */
export function wouldTake(settings: Supervision, rule: StandingRule, stake: Stake): boolean {
  return supervision.isCovered(rule, stake) && !supervision.needsApproval(settings, stake);
}

/** Null on a desk whose rules need not be earned. */
export function trackRecord(scope: FrameScope, rule: StandingRule): TrackRecord | null {
  const { context, live } = scope;
  if (!live.desk.rulesMustBeEarned) return null;
  const decided = latestVerdicts(context.store, deskKey(context, live.desk.name), rule.codes, MOST_LOOKED_AT)
    .filter((row) => wouldTake(scope.supervision, rule, suggestedStake(row)))
    .slice(0, DECISIONS_WEIGHED);
  return supervision.trackRecordOf(decided.length, decided.filter(({ verdict }) => verdict === "overruled").length);
}

export const isOn = (record: TrackRecord | null) => record === null || record.toGo === 0;

export function describeTrackRecord({ decisions, overruled, bound }: TrackRecord): string {
  if (bound === null) return "Nobody has yet decided, one by one, a record that it would have taken.";
  return `People decided otherwise in ${overruled} of ${counted(decisions, "one-by-one decision")}, so its error may be up to ${(100 * bound).toFixed(2)} %.`;
}

function answerOf({ live }: FrameScope, held: Held, resolution = held.resolution): string {
  const outcome = outcomeOf(held);
  const fields = live.desk.settledFields.map((field) => printedAt(outcome, field));
  return JSON.stringify([resolution?.code ?? outcome.code, (resolution ?? outcome.listing).pays, ...fields]);
}

const isSettledByPerson = ({ settled, row }: Held) => settled && !supervision.isRuleActor(row.settledBy);

/** The engine's own answer, until a person corrects the reading or settles the record. */
function suggestionBefore(scope: FrameScope, held: Held, stored: SuggestionRow | undefined) {
  const { reader } = readingWithDocument(scope.context.store, held.row.readingId).reading;
  const isCorrected = reader === "person" && held.parentId === null;
  if (isCorrected || (stored && isSettledByPerson(held))) return stored;
  const outcome = outcomeOf(held);
  const { code, sums } = supervision.stakeOf(outcome);
  const clean = fitsBulk(outcome) && held.row.reopenedFrom === null;
  return { code, sums: JSON.stringify(sums), answer: answerOf(scope, held, null), clean };
}

function verdictOn(scope: FrameScope, held: Held, answer: string): SuggestionRow["verdict"] {
  if (held.status === "voided") return "overruled";
  if (!isSettledByPerson(held)) return null;
  return answerOf(scope, held) !== answer ? "overruled" : held.row.inBulk ? "in-bulk" : "agreed";
}

/** Inside a person's act, with the record before and after it. That may switch a rule on or off. */
export function noteDecision(scope: FrameScope, before: Held, after: Held, actId: number): void {
  const { context, live } = scope;
  const { store } = context;
  const [key, stored] = [deskKey(context, live.desk.name), suggestionOf(store, before.id)];
  const suggestion = suggestionBefore(scope, before, stored);
  if (!suggestion) return;
  const verdict = verdictOn(scope, after, suggestion.answer);
  const isNews = verdict !== (stored?.verdict ?? null) || suggestion.answer !== (stored ?? suggestion).answer;
  const rules = isNews ? scope.supervision.standing_rules : [];
  const wereOn = rules.map((rule) => isOn(trackRecord(scope, rule)));
  const eventId = isNews || !stored ? actId : stored.eventId;
  saveSuggestion(store, { ...suggestion, ...key, recordId: before.id, verdict, eventId });

  rules.forEach((rule, nth) => {
    const record = trackRecord(scope, rule);
    if (!record || isOn(record) === wereOn[nth]) return;
    const [was, is] = isOn(record) ? ["off", "on"] : ["on", "off"];
    appendEvent(context, {
      ...{ kind: "rule", desk: key.desk, actor: ENGINE },
      summary: `Switched the standing rule ${rule.name} ${is}. ${describeTrackRecord(record)}`,
      data: { changes: [{ label: `Standing rule ${rule.name}`, before: was, after: is }] },
    });
    if (isOn(record)) markDeskStale(store, key, "open");
  });
}
