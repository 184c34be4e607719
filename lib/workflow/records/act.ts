// The frame of every act of a person on a record: derive again, check the version, change, log, derive.
import { z } from "zod";
import { recordByKey, recordIfHeld, type RecordRow, type ReviewColumns, updateRecord } from "@/db/records";
import { showInstant } from "@/lib/core/calendar";
import { InputError } from "@/lib/core/problem";
import { inDeskWords } from "@/lib/desks/wording";
import { announce } from "../connections/outbox";
import { type Context, deskKey } from "../context";
import { deriveNow } from "./derive";
import type { Held, LiveDesk } from "../desks/live";
import { refuseIfClosed } from "../months/closed";
import { noteDecision } from "../supervision/suggestions";
import { appendEvent, type EventData, eventsOf, snapshotOf, statusChange } from "./events";
import { placeRecord } from "./readings";
import { type FrameScope, outcomeOf, scopeOf } from "./scope";
import { answerChanges, showChanges } from "./store-derived";

/** A record, and the version of it that the person saw. */
export const seenSchema = z.object({ id: z.string(), version: z.int() });
export type Seen = z.infer<typeof seenSchema>;

/** The record is no longer what the person saw. Nothing was done. */
export class ChangedError extends InputError {}

export interface Act {
  kind: string;
  summary: string;
  columns: Partial<Omit<ReviewColumns, "version">>;
  data?: EventData;
  /** The desk's own part, in the same write. */
  then?(eventId: number): void;
}

export function requireRow(context: Context, desk: string, id: string): RecordRow {
  const row = recordByKey(context.store, deskKey(context, desk), id);
  if (!row || row.status === "needless") throw new InputError(`This workspace has no ${desk} record ${id}.`);
  return row;
}

function explainChange(scope: FrameScope, seen: Seen, stored: Held, fresh: Held): string {
  const event = eventsOf(scope.context, fresh.id).findLast(({ data }) => (data.version ?? 0) > seen.version);
  const told = (text: string) => inDeskWords(text, scope.live.desk.codes(scope.policy), "UTC");
  if (event) return `${event.actor} was first, at ${showInstant(event.at)}. ${told(event.summary)}`;
  const now = outcomeOf(fresh);
  const changes = stored.outcome ? answerChanges(scope.live.desk, stored.outcome, now) : [];
  const what = changes.length > 0 ? `: ${told(showChanges(changes))}` : "";
  return [`${seen.id} changed while you had it open${what}.`, now.why, ...now.unsure, ...now.warnings].join(" ");
}

/** Inside a write. Gives the event's id. */
export function commitAct(scope: FrameScope, held: Held, { kind, summary, columns, data, then }: Act): number {
  const { context, live } = scope;
  const version = held.version + 1;
  updateRecord(context.store, held.id, { ...columns, version });
  const eventId = appendEvent(context, {
    ...{ kind, summary, desk: live.desk.name, recordId: held.id },
    data: { ...snapshotOf(held.row), version, changes: statusChange(held.status, columns.status), ...data },
  });
  then?.(eventId);
  announce(scope, held.id, held.status, columns.status, summary);
  return eventId;
}

/** Gives the record's new version. `plan` throws an InputError to refuse the act. */
export function actOn<Policy, Facts, Detail>(
  context: Context,
  live: LiveDesk<Policy, Facts, Detail>,
  seen: Seen,
  plan: (held: Held<Policy, Facts, Detail>, scope: FrameScope<Policy, Facts, Detail>) => Act,
): Seen {
  const { store } = context;
  const desk = live.desk.name;
  // One reading of the clock, so that the record that is checked is the record that is stored.
  const now = context.now();
  const fixed = { ...context, now: () => now };
  const result = store.write(() => {
    const scope = scopeOf(fixed, live);
    const stored = scope.hold(requireRow(fixed, desk, seen.id));
    deriveNow(fixed, desk, [stored.id]);
    if (!recordIfHeld(store, stored.id)) return new ChangedError(`Nothing was done. ${seen.id} has cleared.`);
    const held = scope.record(stored.id);
    // Returned rather than thrown, so that the fresh outcome is kept for the page to show.
    if (held.version !== seen.version)
      return new ChangedError(`Nothing was done. ${explainChange(scope, seen, stored, held)}`);
    if (held.status === "withdrawn") throw new InputError(`${seen.id} has been withdrawn.`);
    if (held.status === "undone") throw new InputError(`The import of ${seen.id} was undone. Import it again first.`);

    const act = plan(held, scope);
    const { kind, columns } = act;
    if (!act.data?.inClosedMonth) refuseIfClosed(fixed, held);
    if (held.status === "voided" && kind !== "undone") throw new InputError(`${seen.id} is void. Undo that first.`);
    const eventId = commitAct(scope, held, act);
    const reread = columns.readingId !== undefined && columns.readingId !== held.row.readingId;
    const moves = reread || held.status === "voided" || columns.status === "voided";
    deriveNow(fixed, desk, moves ? placeRecord(fixed, held.id) : [held.id]);
    const after = scope.record(held.id);
    noteDecision(scope, held, after, eventId);
    return { id: seen.id, version: after.version };
  });
  if (result instanceof ChangedError) throw result;
  return result;
}
