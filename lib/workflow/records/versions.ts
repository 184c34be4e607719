// Moves a record to another version of its document, with what a person had corrected.
import { insertReading, type ReadingRow, readingsOf, readingWithDocument } from "@/db/documents";
import { InputError } from "@/lib/core/problem";
import type { Held } from "../desks/live";
import { carryOver, fieldChanges, showFieldChanges } from "@/lib/desks/corrections";
import { baseOf } from "./readings";
import { type FrameScope, parseReading } from "./scope";

/** The rules' latest reading of one version. */
export function rulesReadingOf({ context }: FrameScope, documentId: number): ReadingRow {
  const found = readingsOf(context.store, documentId).find(({ reader }) => reader === "rules");
  if (!found) throw new InputError("This record has no such version.");
  return found;
}

/**
 * The reading that a record gets on `next`, and what that changes in words. It has the corrections of the reading
 * `from`, which is the record's own unless given.
 */
export function readingOn(scope: FrameScope, held: Held, next: ReadingRow, from = held.row.readingId) {
  const { context, live, policy } = scope;
  const rules = { desk: live.desk, policy };
  const parse = ({ body }: ReadingRow) => parseReading(live.desk, body);
  const corrected = readingWithDocument(context.store, from).reading;
  const isCorrected = corrected.reader === "person";
  const reading = isCorrected
    ? carryOver(rules, parse(baseOf(context, from)), parse(corrected), parse(next))
    : parse(next);
  const append = (reader: ReadingRow["reader"], body: string) =>
    insertReading(context.store, { documentId: next.documentId, hints: next.hints, at: Date.now(), reader, body });
  // A person's reading rests on the latest before it of the same document.
  if (
    isCorrected &&
    readingsOf(context.store, next.documentId).find(({ reader }) => reader !== "person")?.id !== next.id
  )
    append(next.reader, next.body);
  return {
    readingId: isCorrected ? append("person", JSON.stringify(reading)) : next.id,
    changes: showFieldChanges(fieldChanges(rules, held.reading, reading)),
  };
}
