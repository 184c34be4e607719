// Gives one document its record: a new one, or the one that it is another part or version of.
import { z } from "zod";
import { type Fate, insertArrival } from "@/db/arrivals";
import {
  documentWithDigest,
  insertDocument,
  insertReading,
  type ReadingRow,
  readingWithDocument,
} from "@/db/documents";
import { insertRecord, recordIdOfKey, recordsLike, updateRecord } from "@/db/records";
import { markRecordStale } from "@/db/stale";
import { fallbackId, type SourceDocument, sourceDocumentSchema } from "@/lib/core/document";
import { type HeldVersion, type Reading, readingSchema } from "@/lib/desks/desk";
import { deskKey } from "../context";
import type { Held } from "../desks/live";
import { appendEvent } from "../records/events";
import { baseOf, digestOf, identityOf, parseHints, placeRecord, REVISED, sourceOf } from "../records/readings";
import { type FrameScope, hasLeft, isRemoved, parseReading, UNSETTLED } from "../records/scope";
import { settleAgain } from "../records/settle-again";
import { readingOn, rulesReadingOf } from "../records/versions";

export const arrivalSchema = z.object({
  place: z.int(),
  document: sourceDocumentSchema,
  reading: readingSchema,
  hints: z.string(),
  /** An earlier version is not put back: a feed has only repeated itself, or these versions came in the same batch. */
  keeps: z.union([z.literal("any"), z.array(z.string())]),
  /** A person says that it is no version of anything held. */
  apart: z.boolean(),
});
export type Arrival = z.infer<typeof arrivalSchema>;

interface Result {
  recordId: number;
  readingId: number;
  fate: Fate;
  note: string | null;
}

function versionOf({ context, live }: FrameScope, held: Held): HeldVersion {
  const original = parseReading(live.desk, baseOf(context, held.row.readingId).body).facts;
  return { reading: held.reading, document: sourceOf(context, held.row.readingId).document, original };
}

/** The record that a document belongs to, and any other that has its id. */
function findRecord(scope: FrameScope, arrival: Arrival): { own?: Held; holder?: Held } {
  const { context, live } = scope;
  const key = deskKey(context, live.desk.name);
  const { id } = arrival.reading;
  const like = recordsLike(context.store, key, id, identityOf(live.desk, arrival)).map(scope.hold);
  const digest = like.length > 0 ? digestOf(arrival.document.text) : "";
  const hasIt = (held: Held) => documentWithDigest(context.store, key, held.key, digest) !== undefined;
  const isNamesake = ({ key }: Held) => key === id || key.startsWith(`${id}~`);
  const isSame = (held: Held) => live.desk.identity.isSame(versionOf(scope, held), arrival);
  const candidates = like
    .filter(({ parentId }) => parentId === null)
    .sort((a, b) => Number(isRemoved(a)) - Number(isRemoved(b)));
  const isInUse = (held: Held) => readingWithDocument(context.store, held.row.readingId).document.digest === digest;
  const own =
    candidates.find((held) => isNamesake(held) && !hasLeft(held) && isInUse(held)) ??
    (arrival.apart
      ? undefined
      : (candidates.find(isSame) ?? candidates.find((held) => isNamesake(held) && hasIt(held))));
  return { own, holder: like.find(({ key }) => key === id) };
}

function freeKey({ context, live }: FrameScope, arrival: Arrival, holder: Held): string {
  const { document, reading } = arrival;
  const hash = () => Buffer.from(digestOf(document.text), "base64url").toString("hex", 0, 4);
  const isNameless = reading.id === fallbackId(document) && !reading.spans.id;
  const first = isNameless ? hash() : live.desk.identity.tellApart(arrival, holder.reading.facts);
  const isFree = (key: string) => recordIdOfKey(context.store, deskKey(context, live.desk.name), key) === undefined;
  if (first !== null && isFree(`${reading.id}~${first}`)) return `${reading.id}~${first}`;
  for (let number = 2; ; number++) if (isFree(`${reading.id}~${number}`)) return `${reading.id}~${number}`;
}

/** Stores a version of a record's document with its reading, which takes the record's id. */
function keepVersion(
  { context, live }: FrameScope,
  key: string,
  document: SourceDocument,
  reading: Reading,
  hints: string,
) {
  const { store, actor } = context;
  const at = Date.now();
  const row = { key, actor, at, digest: digestOf(document.text), body: JSON.stringify(document) };
  const documentId = insertDocument(store, { workspaceId: context.workspace.id, desk: live.desk.name, ...row });
  const kept = { documentId, reader: "rules", hints, at, body: JSON.stringify({ ...reading, id: key }) } as const;
  return { id: insertReading(store, kept), ...kept };
}

/** The reading of a version joined to the parts that it lacks; null when it lacks none. */
export function joinedTo(
  scope: FrameScope,
  key: string,
  held: SourceDocument,
  arriving: SourceDocument,
  hints: string,
) {
  const { context, live, policy } = scope;
  const whole = live.desk.identity.join?.(held, arriving, policy);
  if (!whole) return null;
  const known = documentWithDigest(context.store, deskKey(context, live.desk.name), key, digestOf(whole.text));
  return known
    ? rulesReadingOf(scope, known)
    : keepVersion(scope, key, whole, live.desk.read(whole, parseHints(hints), policy), hints);
}

function addRecord(scope: FrameScope, importId: number, arrival: Arrival, holder: Held | undefined): Result {
  const { context, live } = scope;
  const { document, reading, hints } = arrival;
  const key = holder ? freeKey(scope, arrival, holder) : reading.id;
  const needless = live.desk.needsRecord?.(reading)?.skipped;
  const readingId = keepVersion(scope, key, document, reading, hints).id;
  const recordId = insertRecord(context.store, {
    status: needless ? "needless" : "waiting",
    ...{ key, parentId: null, readingId, importId, createdAt: Date.now(), identity: identityOf(live.desk, arrival) },
    ...deskKey(context, live.desk.name),
    ...live.desk.place({ ...reading, id: key }),
  });
  markRecordStale(context.store, recordId);
  if (needless) return { recordId, readingId, fate: "needless", note: needless };
  return {
    recordId,
    readingId,
    fate: "added",
    note: holder ? `${holder.key} is another ${live.desk.words.document}, so both are kept.` : null,
  };
}

/** An undone or needless record gives its id to what arrives now. Corrections are kept only for the same thing. */
function startAgain(scope: FrameScope, importId: number, arrival: Arrival, held: Held, isSame: boolean): Result {
  const { context, live } = scope;
  const own = keepVersion(scope, held.key, arrival.document, arrival.reading, arrival.hints);
  const needless = live.desk.needsRecord?.(arrival.reading)?.skipped;
  const version = held.version + (held.row.outcome === null ? 0 : 1);
  updateRecord(context.store, held.id, {
    ...{ ...UNSETTLED, flagReason: null, reopenedFrom: null, version, importId },
    readingId: isSame ? readingOn(scope, held, own).readingId : own.id,
    status: needless ? "needless" : "waiting",
  });
  const summary = `Arrived again as ${arrival.document.name}.`;
  if (!needless)
    appendEvent(context, { kind: "revised", summary, desk: live.desk.name, recordId: held.id, data: { version } });
  placeRecord(context, held.id);
  return { recordId: held.id, readingId: own.id, fate: needless ? "needless" : "added", note: needless ?? null };
}

/** The same document again is read afresh only when its record is in doubt and the user has now supplied more. */
function isToReadAgain({ row, key }: Held, base: ReadingRow, { hints, reading }: Arrival): boolean {
  const isNew = hints !== "{}" && base.hints !== hints && base.body !== JSON.stringify({ ...reading, id: key });
  return row.status === "waiting" && row.mark === "unsure" && isNew;
}

/** A composed document is whole already, and its rows tell what they changed. */
function revise(scope: FrameScope, arrival: Arrival, held: Held, isComposed: boolean): Result {
  const { context, live } = scope;
  const { document, reading, hints, keeps } = arrival;
  const [recordId, desk] = [held.id, live.desk.name];
  const base = baseOf(context, held.row.readingId);
  const inUse = readingWithDocument(context.store, base.id).document;
  const known = documentWithDigest(context.store, deskKey(context, desk), held.key, digestOf(document.text));
  const readsAgain = known === inUse.id && isToReadAgain(held, base, arrival);
  const joined = joinedTo(scope, held.key, sourceOf(context, base.id).document, document, hints);
  const warnings = known || joined || isComposed ? reading.warnings : [...reading.warnings, REVISED];
  const own =
    known && !readsAgain
      ? rulesReadingOf(scope, known)
      : keepVersion(scope, held.key, document, { ...reading, warnings }, hints);
  const result = (fate: Fate, note: string | null = null) => ({ recordId, readingId: own.id, fate, note });

  const next = joined ?? own;
  const isVoid = held.status === "voided";
  if (next.documentId === inUse.id && !readsAgain)
    return result("unchanged", isVoid ? "It is void, and stays so." : null);
  const isEarlier = known !== undefined && !readsAgain;
  if (isEarlier && (keeps === "any" || keeps.includes(inUse.digest))) return result("outdated");

  const { readingId, changes } = readingOn(scope, held, next);
  const version = held.version + (held.row.outcome === null ? 0 : 1);
  const revived = isVoid && changes !== "";
  updateRecord(context.store, recordId, {
    readingId,
    version,
    ...(revived && { status: "waiting", flagReason: null }),
  });
  const isPart = (joined !== null || isComposed) && !/from (?!none)/.test(changes);
  const what = readsAgain
    ? "Read again, with the options given"
    : isEarlier
      ? `An earlier version came back as ${document.name}`
      : `A ${joined || isPart ? "further part" : "revision"} arrived as ${document.name}`;
  const told = isComposed && isPart ? "" : changes;
  const summary = `${what}${told && `: ${told}`}.${revived ? " It is no longer void." : ""}`;
  appendEvent(context, {
    kind: readsAgain ? "read" : "revised",
    summary,
    desk,
    recordId,
    data: { version, readingId },
  });
  placeRecord(context, recordId);
  if (isEarlier) settleAgain(context, recordId);
  return result(isPart ? "joined" : "revised", isComposed ? null : summary);
}

/** `own` is the record that the document belongs to, and `holder` any that has its id. */
export function takeArrival(
  scope: FrameScope,
  importId: number,
  arrival: Arrival,
  { own, holder }: { own?: Held; holder?: Held },
  isComposed = false,
): Result {
  if (own && (hasLeft(own) || own.status === "needless")) return startAgain(scope, importId, arrival, own, true);
  if (own) return revise(scope, arrival, own, isComposed);
  return holder && hasLeft(holder)
    ? startAgain(scope, importId, arrival, holder, false)
    : addRecord(scope, importId, arrival, holder);
}

export function storeArrival(scope: FrameScope, importId: number, given: Arrival): void {
  const arrival = {
    ...given,
    reading: { ...given.reading, facts: scope.live.desk.factsSchema.parse(given.reading.facts) },
  };
  const result = takeArrival(scope, importId, arrival, findRecord(scope, arrival));
  insertArrival(scope.context.store, { importId, place: arrival.place, ...result });
}
