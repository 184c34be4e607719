// What a record would be on the reading that stands beside its own.
import { corrected, type FieldChange, fieldChanges } from "@/lib/desks/corrections";
import { InputError } from "@/lib/core/problem";
import type { Outcome, Reading } from "@/lib/desks/desk";
import type { Held } from "../desks/live";
import { decideHeld, type FrameScope, isOpen, outcomeOf, scopeOf } from "./scope";
import { answerChanges, type Change } from "./store-derived";

export type SecondOpinion = NonNullable<Reading["second"]> & {
  /** Where the two readings differ. */
  fields: FieldChange[];
  outcome: Outcome;
  /** Where the two records differ. */
  answer: Change[];
};

/** Nothing is written. Null where the readers agree, or the record is past taking it. */
export function secondOpinion({ context, live, policy }: FrameScope, held: Held): SecondOpinion | null {
  const { second } = held.reading;
  if (!second || !isOpen(held) || held.parentId !== null) return null;
  const rules = { desk: live.desk, policy };
  try {
    const other = corrected(rules, held.reading, second.changes);
    const trial = scopeOf(context, live, { policy, reread: ({ id }) => (id === held.id ? other : null) });
    for (const { held: decided, outcome } of decideHeld(trial, [trial.record(held.id)])) {
      if (decided.id !== held.id) continue;
      const answer = answerChanges({ settledFields: live.desk.answerFields }, outcomeOf(held), outcome);
      return { ...second, fields: fieldChanges(rules, held.reading, other), outcome, answer };
    }
  } catch (error) {
    // A reading that no person could enter is not offered.
    if (!(error instanceof InputError)) throw error;
  }
  return null;
}
