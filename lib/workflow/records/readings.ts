// A record's readings: where each came from, and how a new one takes over.
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { insertReading, type ReadingRow, readingsOf, readingWithDocument } from "@/db/documents";
import { idsBeside, recordById, type RecordRow, updateRecord } from "@/db/records";
import { markRecordStale } from "@/db/stale";
import { instantSchema } from "@/lib/core/calendar";
import {
  fallbackId,
  localeSchema,
  type ReadHints,
  type SourceDocument,
  sourceDocumentSchema,
} from "@/lib/core/document";
import type { Desk, Reading, Version } from "@/lib/desks/desk";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { readDocument } from "./read";
import { isOpen, isRemoved, parseReading } from "./scope";

export type Reader = ReadingRow["reader"];

export const REVISED = "This document replaces an earlier one with the same id and other content. Both are kept.";

const deskRecordSchema = z.object({
  network: z.string().optional(),
  issuedAt: instantSchema.optional(),
  workedAt: instantSchema.optional(),
});
const storedHintsSchema = localeSchema.extend({
  network: z.string().optional(),
  set: z.record(z.string(), z.string()).optional(),
  workedAt: instantSchema.optional(),
  formLines: z.array(z.string()).optional(),
  deskRecords: z
    .array(z.tuple([z.string(), deskRecordSchema]))
    .transform((entries) => new Map(entries))
    .optional(),
});

/** Of a batch's desk records, only this document's own are kept with it. */
export function hintsToStore({ deskRecords, map, ...hints }: ReadHints, document: SourceDocument, id: string): string {
  const own = [...new Set([id, fallbackId(document)])].flatMap((key) => {
    const record = deskRecords?.get(key);
    return record ? [[key, record]] : [];
  });
  return JSON.stringify(own.length > 0 ? { ...hints, deskRecords: own } : hints);
}

export const parseHints = (json: string): ReadHints => storedHintsSchema.parse(JSON.parse(json));

export interface Source {
  documentId: number;
  document: SourceDocument;
  hints: ReadHints;
  reader: Reader;
}

export function sourceOf({ store }: Context, readingId: number): Source {
  const { reading, document } = readingWithDocument(store, readingId);
  return {
    documentId: document.id,
    document: sourceDocumentSchema.parse(JSON.parse(document.body)),
    hints: parseHints(reading.hints),
    reader: reading.reader,
  };
}

/** Stores a further reading of the record's current document, and gives its id. */
export function insertRereading({ store }: Context, row: RecordRow, reader: Reader, reading: Reading): number {
  const { documentId, hints } = readingWithDocument(store, row.readingId).reading;
  return insertReading(store, { documentId, reader, hints, at: Date.now(), body: JSON.stringify(reading) });
}

export const digestOf = (text: string) => createHash("sha256").update(text).digest("base64url");

export const identityOfMark = (mark: string) => digestOf(mark).slice(0, 16);

export function identityOf({ identity }: Desk, version: Version): string | null {
  const mark = identity.markOf(version);
  return mark && identityOfMark(mark);
}

/** Puts a record where its reading says that it stands, or nowhere once it is removed. Gives the ids that it marked stale. */
export function placeRecord(context: Context, recordId: number): number[] {
  const { store } = context;
  const row = recordById(store, recordId);
  const { desk } = liveDesk(row.desk);
  const reading = parseReading(desk, row.reading);
  const placed = { party: null, ...desk.place(reading) };
  const { group, party, sequence } = isRemoved(row) ? { ...placed, group: null, party: null } : placed;
  const identity = identityOf(desk, { reading, document: sourceOf(context, row.readingId).document });
  const moves = group !== row.group || party !== row.party || sequence !== row.sequence;
  if (row.parentId === null && (moves || identity !== row.identity))
    updateRecord(store, row.id, { group, party, sequence, identity, ...(moves && { carry: null }) });
  const left = moves ? idsBeside(store, deskKey(context, row.desk), row) : [];
  for (const id of [row.id, ...left]) markRecordStale(store, id);
  return [row.id, ...left];
}

/** The latest reading of a record's document that no person has touched, up to a given reading. */
export function baseOf({ store }: Context, readingId: number): ReadingRow {
  const { reading } = readingWithDocument(store, readingId);
  if (reading.reader !== "person") return reading;
  return (
    readingsOf(store, reading.documentId).find(({ id, reader }) => id < readingId && reader !== "person") ?? reading
  );
}

/** A policy also guides the reader (the date order, a bare `$`). Null unless that changes an open record that was in doubt. */
export function underPolicy(context: Context, desk: Desk, policy: unknown, row: RecordRow): Reading | null {
  if (!isOpen(row) || row.parentId !== null || (row.mark !== "unsure" && row.attention !== "review")) return null;
  const { document, documentId, hints, reader } = sourceOf(context, row.readingId);
  if (reader === "person") return null;
  const read = readDocument(desk, document, hints, policy);
  const revised = parseReading(desk, row.reading).warnings.filter((warning) => warning === REVISED);
  const reading = { ...read, id: row.key, warnings: [...read.warnings, ...revised] };
  // A model's opinion holds for as long as the reading that it checked does.
  const checked = reader === "model" && readingsOf(context.store, documentId).find((each) => each.reader === "rules");
  const before = parseReading(desk, checked ? checked.body : row.reading);
  return isDeepStrictEqual(parseReading(desk, JSON.stringify(reading)), before) ? null : reading;
}
