// How a closed month differs from its pack, after later imports and the work that they made.
import { isDeepStrictEqual } from "node:util";
import { closedStateOf, idsChangedSince, IN_PACK } from "@/db/closings";
import { recordIfHeld } from "@/db/records";
import type { Code, Printed } from "@/lib/desks/desk";
import type { Context } from "../context";
import { liveDesk } from "../desks/registry";
import { isPending, scopeOf } from "../records/scope";
import { showChanges } from "../records/store-derived";
import { closedState, type Closing, parseState, standingClosings } from "./closed";
import { sha256 } from "./format";

export interface Adjustment {
  month: string;
  id: string;
  what: string;
  /** The final outcome and amount as closed, and now. Null where the record was not in the month, or no longer is. */
  closedAs: string | null;
  nowAs: string | null;
  isOpen: boolean;
  /** Tells it from any other state of the same record. */
  stamp: string;
}

function shown(codes: Code[], state: Printed | null): string | null {
  if (!state) return null;
  const label = codes.find(({ code }) => code === state.final_outcome)?.label;
  return state.status === "voided" ? "Void" : [label, state.final_amount].filter(Boolean).join(", ");
}

function describe(was: Printed | null, is: Printed | null, status: string): string {
  if (!was) return "It arrived after the month was closed.";
  if (!is)
    return (
      { undone: "Its import was undone.", withdrawn: "It is no longer raised." }[status] ?? "It has left the month."
    );
  const changes = Object.keys(was)
    .filter((field) => !/^(final_|confirmed_)/.test(field) && field in is && !isDeepStrictEqual(was[field], is[field]))
    .map((field) => ({ field, before: was[field], after: is[field] }));
  const isSignedAgain = is.confirmed_at !== null && is.confirmed_at !== was.confirmed_at;
  const sentences = [
    changes.length > 0 && `Changed: ${showChanges(changes)}.`,
    isSignedAgain && `Settled again by ${is.confirmed_by}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function adjustmentsTo(context: Context, closing: Closing): Adjustment[] {
  const { store } = context;
  const ids = idsChangedSince(store, closing);
  const scope = scopeOf(context, liveDesk(closing.desk));
  const codes = scope.live.desk.codes(scope.policy);
  return ids.flatMap((recordId) => {
    const row = recordIfHeld(store, recordId);
    if (!row?.outcome) return [];
    const stored = closedStateOf(store, closing.fingerprint, recordId);
    const isInMonth = row.month === closing.month && IN_PACK.includes(row.status);
    const [was, is] = [
      stored ? parseState(stored) : null,
      isInMonth ? closedState(scope.live.desk, scope.hold(row)) : null,
    ];
    // One that came late and was voided changes nothing.
    const what = was || row.status !== "voided" ? describe(was, is, row.status) : "";
    const stamp = sha256(Buffer.from(JSON.stringify([closing.id, recordId, is]))).slice(0, 16);
    return what
      ? {
          month: closing.month,
          id: row.key,
          what,
          closedAs: shown(codes, was),
          nowAs: shown(codes, is),
          isOpen: isPending(row),
          stamp,
        }
      : [];
  });
}

/** Those of every closed month that no later pack lists yet. */
export function newAdjustments(context: Context, desk: string): Adjustment[] {
  const closings = standingClosings(context, desk);
  const carried = new Set(closings.flatMap((closing) => closing.carried));
  return closings.flatMap((closing) => adjustmentsTo(context, closing)).filter(({ stamp }) => !carried.has(stamp));
}
