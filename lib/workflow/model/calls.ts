// The stored calls of a run or a record.
import { attemptsOn, type CallRow, callRows, insertCall } from "@/db/calls";
import { dateAt } from "@/lib/core/calendar";
import { type Call, callSchema } from "@/lib/model/call";
import type { ProviderSettings } from "@/lib/model/settings";
import type { Context } from "../context";

export interface CallPlace {
  /** `run:ID` or `record:ID`. */
  owner: string;
  slot: string;
}

export const callOf = ({ body }: CallRow): Call => callSchema.parse(JSON.parse(body));

/** The latest call in each slot. */
export function storedCalls({ store, workspace }: Context, owner: string): Map<string, Call> {
  return new Map(callRows(store, workspace.id, owner).map((row) => [row.slot, callOf(row)]));
}

/** Stores a call as it is. Nothing is sent, and the cap is not touched. */
export function storeCall({ store, workspace }: Context, place: CallPlace, call: Call): number {
  return insertCall(store, { workspaceId: workspace.id, ...place, body: JSON.stringify(call) });
}

/** The cap's day is the wall's, even in a workspace with a recorded clock. */
export const capDay = () => dateAt(Date.now(), "UTC");

export function attemptsLeftToday({ store }: Context, { MAX_CALLS_PER_DAY }: ProviderSettings): number {
  return Math.max(0, MAX_CALLS_PER_DAY - attemptsOn(store, capDay()));
}
