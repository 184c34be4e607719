// The bridge between a desk's stored records and its pure engine.
import type { RecordRow, Status } from "@/db/records";
import type { Desk, Printed } from "@/lib/desks/desk";
import type { Decided, Entry, Shelf } from "@/lib/desks/engine";
import type { Resolution } from "@/lib/desks/resolution";
import type { Context } from "../context";
import type { RecordEvent } from "../records/events";

/** A stored record. */
export interface Held<Policy = unknown, Facts = unknown, Detail = unknown> extends Entry<Policy, Facts, Detail> {
  /** Set on a companion: the record whose engine raised it. */
  parentId: number | null;
  version: number;
  status: Status;
  /** As stored. */
  row: RecordRow;
}

/** One desk of one workspace. Its groups leave companions out. */
export interface Scope<Policy = unknown, Facts = unknown, Detail = unknown> extends Pick<
  Shelf<Policy>,
  "now" | "policy" | "policies" | "ledgerFor" | "book"
> {
  context: Context;
  record(id: number): Held<Policy, Facts, Detail>;
  group(group: string, from?: string, to?: string, only?: "recorded"): Held<Policy, Facts, Detail>[];
  party(party: string, from: string, to: string, only?: "recorded"): Held<Policy, Facts, Detail>[];
  companions(id: number): Held<Policy, Facts, Detail>[];
  before(group: string, sequence: string, count: number): Held<Policy, Facts, Detail>[];
}

export interface LiveDesk<Policy = unknown, Facts = unknown, Detail = unknown, Kept = unknown> {
  desk: Desk<Policy, Facts, Detail, Kept>;
  kept(context: Context): Kept;
  /** Runs before each decision is stored. Gives a reason to move a settled record to the flagged list. */
  follow?(
    scope: Scope<Policy, Facts, Detail>,
    held: Held<Policy, Facts, Detail>,
    decided: Decided<Detail>,
  ): string | undefined;
  /** Whether the reason for which `follow` had a record flagged still holds. */
  isInTrouble?(context: Context, recordId: number): boolean;
  /** Runs inside the write that voids a record, or undoes its import. */
  remove?(scope: Scope<Policy, Facts, Detail>, held: Held<Policy, Facts, Detail>, eventId: number): void;
  /** Runs inside the write that flags a record in place of approving it. */
  sendBack?(scope: Scope<Policy, Facts, Detail>, held: Held<Policy, Facts, Detail>, eventId: number): void;
  /** The currency of a resolution that pays, where it is not that of the sum in question. */
  paysIn?(held: Held<Policy, Facts, Detail>): string | undefined;

  /** Runs inside a confirm or a resolve. Throws an InputError to refuse it. */
  settle?(
    scope: Scope<Policy, Facts, Detail>,
    held: Held<Policy, Facts, Detail>,
    act: { eventId: number; resolution: Resolution | null },
  ): void;
  /** Whether taking this event back needs a person's word that no money went. */
  undoNeedsNotPaid?(
    scope: Scope<Policy, Facts, Detail>,
    held: Held<Policy, Facts, Detail>,
    event: RecordEvent,
  ): boolean;
  undo?(scope: Scope<Policy, Facts, Detail>, held: Held<Policy, Facts, Detail>, event: RecordEvent): void;
  /** Runs inside an export, and gives the desk's own further columns. */
  exported?(scope: Scope<Policy, Facts, Detail>, held: Held<Policy, Facts, Detail>): Printed;
  /** What a webhook's receiver is to do about a settled record, as of now. */
  toDo?(scope: Scope<Policy, Facts, Detail>, held: Held<Policy, Facts, Detail>): Record<string, unknown>;
  /** Further exports, by name. A record for which `row` gives null is left out. */
  lists?: Record<
    string,
    {
      row(
        scope: Scope<Policy, Facts, Detail>,
        held: Held<Policy, Facts, Detail>,
        exported: () => Printed,
      ): Printed | null;
    }
  >;
}
