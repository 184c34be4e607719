// Takes one import's document away from a record, which falls back on what other imports brought it.
import { standingArrivals } from "@/db/arrivals";
import { readingWithDocument } from "@/db/documents";
import { updateRecord } from "@/db/records";
import { announce } from "../connections/outbox";
import type { Held } from "../desks/live";
import { appendEvent, statusChange } from "../records/events";
import { baseOf, placeRecord, sourceOf } from "../records/readings";
import { type FrameScope, hasLeft, parseReading, UNSETTLED } from "../records/scope";
import { withdrawCompanions } from "../records/companions";
import { readingOn } from "../records/versions";
import { joinedTo } from "./arrive";

const nextVersion = (held: Held) => held.version + (held.row.outcome === null ? 0 : 1);

function log({ context, live }: FrameScope, held: Held, kind: string, summary: string, status: string): number {
  const data = { version: nextVersion(held), changes: statusChange(held.status, status) };
  return appendEvent(context, { kind, summary, desk: live.desk.name, recordId: held.id, data });
}

/** For a record that no import brings any longer. One that needed no record was never listed, and leaves unseen. */
export function leave(scope: FrameScope, held: Held, summary: string): void {
  const status = held.status === "needless" ? "withdrawn" : "undone";
  const columns = { ...UNSETTLED, flagReason: null, reopenedFrom: null, version: nextVersion(held) };
  updateRecord(scope.context.store, held.id, { ...columns, status });
  announce(scope, held.id, held.status, status, summary);
  withdrawCompanions(scope, held);
  if (status === "undone") {
    const eventId = log(scope, held, "import-undone", summary, status);
    scope.live.remove?.(scope, held, eventId);
  }
  placeRecord(scope.context, held.id);
}

/** `readingId` is that of the document that leaves. */
export function depart(scope: FrameScope, names: string, recordId: number, readingId: number): void {
  const { context, live } = scope;
  const { store } = context;
  const held = scope.record(recordId);
  if (hasLeft(held)) return;
  const rowOf = (id: number) => readingWithDocument(store, id).reading;
  const [first, ...later] = standingArrivals(store, recordId).map((arrival) => rowOf(arrival.readingId));
  const undone = `The import of ${names} was undone`;
  if (!first) return leave(scope, held, `${undone}.`);

  const base = baseOf(context, held.row.readingId);
  const leaving = rowOf(readingId);
  const isStillSent = [first, ...later].some(({ documentId }) => documentId === base.documentId);
  if (isStillSent && leaving.documentId !== base.documentId) return;
  const documentOf = ({ id }: { id: number }) => sourceOf(context, id).document;
  const left = later.reduce(
    (whole, next) => joinedTo(scope, held.key, documentOf(whole), documentOf(next), next.hints) ?? next,
    first,
  );
  if (left.documentId === base.documentId && left.hints === base.hints) return;
  const { readingId: next, changes } = readingOn(scope, held, left);
  // It had balanced until this import, so it had no record.
  const isNeedless =
    !held.settled && held.status !== "voided" && live.desk.needsRecord?.(parseReading(live.desk, left.body));
  const status = isNeedless ? "needless" : held.status === "needless" ? "waiting" : held.status;
  updateRecord(store, recordId, { readingId: next, version: nextVersion(held), status });
  log(scope, held, "revised", `${undone}${changes && `: ${changes}`}.`, status);
  placeRecord(context, recordId);
}
