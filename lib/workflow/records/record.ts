// Everything that a record's page shows.
import { revisionRows } from "@/db/documents";
import { companionRows, outcomeById, recordById, recordByKey, recordIfHeld } from "@/db/records";
import { isStale } from "@/db/stale";
import { type SourceDocument, sourceDocumentSchema } from "@/lib/core/document";
import type { Code, Field, Outcome, Reading } from "@/lib/desks/desk";
import { type Context, deskKey } from "../context";
import { deriveNow } from "./derive";
import { catchUp } from "./refresh";
import { liveDesk } from "../desks/registry";
import { closedMonthOf } from "../months/closed";
import { needsSecond } from "../supervision/approval";
import { eventsOf, type RecordEvent } from "./events";
import { confirmBar } from "./listing";
import { type QueueRow, queueRowOf } from "./queue";
import { type Reader, sourceOf } from "./readings";
import { resolutionCurrency } from "./review";
import { isOpen, isRemoved, outcomeOf, parseOutcome, scopeOf } from "./scope";
import { type SecondOpinion, secondOpinion } from "./second-opinion";
import { answerChanges, type Change } from "./store-derived";
import { undoableOf } from "./undo";

export interface RecordView extends QueueRow {
  /** The store's own number for it. */
  recordId: number;
  document: SourceDocument;
  reading: Reading;
  reader: Reader;
  second: SecondOpinion | null;
  fields: Field[];
  outcome: Outcome;
  codes: Code[];
  policy: unknown;
  policyVersion: number;
  /** Oldest first. */
  events: RecordEvent[];
  /** Every version of the document, newest first. */
  revisions: { id: number; at: number; actor: string; current: boolean; document: SourceDocument }[];
  /** What had been confirmed, on a reopened record. */
  reopenedFrom: { outcome: Outcome; changes: Change[] } | null;
  /** The record that raised this one, and those that this one raises. */
  parent: string | null;
  companions: string[];
  /** It has no document of its own. What raised it may need no record, and then it has no `parent` to show. */
  isCompanion: boolean;
  /** Why it cannot be confirmed; null when it can. */
  confirmBar: string | null;
  resolutionCurrency: string | null;
  undo: { summary: string; needsNotPaid: boolean; inClosedMonth: boolean } | null;
  /** Whether settling it takes a second approval. */
  needsSecond: boolean;
  /** The closed month that bars any change to it. */
  closedIn: string | null;
}

/** Null when the workspace has no such record. */
export function recordView(context: Context, deskName: string, id: string): RecordView | null {
  const { store } = context;
  const live = liveDesk(deskName);
  const key = deskKey(context, deskName);
  const found = recordByKey(store, key, id);
  if (!found || found.status === "needless") return null;
  if (catchUp(context, deskName) > 0 && isStale(store, found, context.now())) deriveNow(context, deskName, [found.id]);

  // It only waited for something, which has just come.
  if (!recordIfHeld(store, found.id)) return null;
  const scope = scopeOf(context, live);
  const held = scope.record(found.id);
  const { row, reading, policy } = held;
  // It was removed before it was ever decided.
  if (!held.outcome && isRemoved(held)) return null;
  const outcome = outcomeOf(held);
  const { document, documentId, reader } = sourceOf(context, row.readingId);
  const events = eventsOf(context, row.id);
  const undoable = row.status === "undone" ? undefined : undoableOf(events);
  const confirmed = row.reopenedFrom === null ? null : parseOutcome(row.reopenedFrom);
  const parent = row.parentId === null ? null : recordById(store, row.parentId);
  return {
    ...queueRowOf(row, outcome, scope.now),
    ...{
      recordId: row.id,
      document,
      reading,
      reader,
      outcome,
      policy,
      policyVersion: row.policyVersion,
      events,
    },
    parent: parent && parent.outcome !== null ? parent.key : null,
    isCompanion: parent !== null,
    second: secondOpinion(scope, held),
    fields: live.desk.fields(reading.facts, policy),
    codes: live.desk.codes(policy),
    revisions: revisionRows(store, key, parent?.key ?? id).map((revision) => ({
      id: revision.id,
      at: revision.at,
      actor: revision.actor,
      current: revision.id === documentId,
      document: sourceDocumentSchema.parse(JSON.parse(revision.body)),
    })),
    reopenedFrom: confirmed && { outcome: confirmed, changes: answerChanges(live.desk, confirmed, outcome) },
    companions: companionRows(store, row.id).flatMap((companion) =>
      companion.status === "withdrawn" ? [] : companion.key,
    ),
    confirmBar: isOpen(row) ? confirmBar(outcome, parent === null) : `It is ${row.status}.`,
    resolutionCurrency: resolutionCurrency(scope, held),
    undo: undoable
      ? {
          summary: undoable.summary,
          needsNotPaid: live.undoNeedsNotPaid?.(scope, held, undoable) ?? false,
          inClosedMonth: undoable.data.inClosedMonth ?? false,
        }
      : null,
    needsSecond: needsSecond(scope, held, held.resolution),
    closedIn: closedMonthOf(context, held),
  };
}

/** Each record's current outcome, for a command that prints what it has just worked. */
export function* currentOutcomes(
  { store }: Context,
  recordIds: number[],
): Iterable<{ recordId: number; id: string; status: string; outcome: Outcome }> {
  for (const recordId of recordIds) {
    const found = outcomeById(store, recordId);
    if (found?.outcome) yield { recordId, id: found.key, status: found.status, outcome: parseOutcome(found.outcome) };
  }
}

export function recordNumbered({ store, workspace }: Context, id: number): { desk: string; key: string } | null {
  const row = recordIfHeld(store, id);
  return row?.workspaceId === workspace.id ? row : null;
}
