// The second approval: which records need one, and a supervisor's giving of it.
import { suggestionOf } from "@/db/rules";
import { isSamePerson } from "@/lib/core/names";
import { InputError } from "@/lib/core/problem";
import type { Resolution } from "@/lib/desks/resolution";
import { needsApproval, stakeOf } from "@/lib/desks/supervision";
import type { Context } from "../context";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { actOn, type Seen } from "../records/act";
import { type FrameScope, outcomeOf } from "../records/scope";
import { suggestedStake } from "./suggestions";

/** The engine's first answer counts too, so that nobody can correct or resolve a record out of a second look. */
export function needsSecond(scope: FrameScope, held: Held, resolution: Resolution | null = null): boolean {
  const first = suggestionOf(scope.context.store, held.id);
  const outcome = outcomeOf(held);
  const stakes = [stakeOf(outcome), stakeOf(outcome, resolution), ...(first ? [suggestedStake(first)] : [])];
  return stakes.some((stake) => needsApproval(scope.supervision, stake));
}

export function approveRecord(context: Context, desk: string, seen: Seen): Seen {
  return actOn(context, liveDesk(desk), seen, ({ key, status, row, resolution }) => {
    if (status !== "awaiting_approval") throw new InputError(`${key} does not wait for an approval.`);
    if (isSamePerson(row.settledBy, context.actor))
      throw new InputError(`You settled ${key} yourself. Another supervisor has to approve it.`);
    return {
      kind: "approved",
      summary: `Approved what ${row.settledBy} ${resolution ? "resolved" : "confirmed"}.`,
      columns: { status: resolution ? "resolved" : "confirmed", approvedBy: context.actor, approvedAt: Date.now() },
    };
  });
}
