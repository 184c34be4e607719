// The columns by which the queue sorts and filters a record, worked out from its outcome.
import { type DerivedColumns, type Mark, NEVER } from "@/db/records";
import type { Outcome } from "@/lib/desks/desk";

/** In the order that the queue lists them. */
export const MARKS = ["unsure", "review", "escalated", "verify", "warning", "clean"] as const;

/** Beyond any real instant: a clock that stands still never runs out, and sorts by the time that it has left. */
const STOPPED_CLOCKS = 2 ** 50;

function dueOf({ deadline, asOf, expired }: Outcome["listing"]): number {
  if (deadline === null) return NEVER;
  if (asOf === null || asOf === undefined) return deadline;
  return expired ? 0 : STOPPED_CLOCKS + deadline - asOf;
}

/** For running clocks, and for those that stand still. */
export const dueWithin = (now: number, time: number) =>
  [now, STOPPED_CLOCKS].map((from): [number, number] => [from, from + time]);

export function markOf({ unsure, warnings, code, listing }: Outcome): Mark {
  if (unsure.length > 0 || code === null) return "unsure";
  return listing.attention ?? (warnings.length > 0 ? "warning" : "clean");
}

/** Why a record cannot be confirmed as it stands; null when it can. */
export function confirmBar({ code, listing }: Outcome, mayCorrect = true): string | null {
  if (code === null) return "There is no decision to confirm. Correct the reading, or resolve the record.";
  if (listing.attention !== "review") return null;
  return `This record needs a person's decision. ${mayCorrect ? "Correct it, or resolve it" : "Resolve it with what you found"}.`;
}

export function fitsBulk(outcome: Outcome): boolean {
  const { unsure, warnings, listing } = outcome;
  return unsure.length + warnings.length === 0 && listing.attention !== "verify" && confirmBar(outcome) === null;
}

export function listingColumns(
  outcome: Outcome,
): Pick<DerivedColumns, "due" | "mark" | "attention" | "rank" | "code" | "subject" | "date" | "amount"> {
  const { subject, date, amount, attention } = outcome.listing;
  const mark = markOf(outcome);
  return {
    due: dueOf(outcome.listing),
    mark,
    attention,
    rank: MARKS.indexOf(mark),
    code: outcome.code,
    subject,
    date,
    amount: amount?.minor ?? null,
  };
}
