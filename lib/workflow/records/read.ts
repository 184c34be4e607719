// A desk's reading of a document, with the values that the user gave for fields that it leaves empty.
import type { ReadHints, SourceDocument } from "@/lib/core/document";
import { UsageError } from "@/lib/core/problem";
import type { Desk, Reading } from "@/lib/desks/desk";
import { corrected } from "@/lib/desks/corrections";

export function checkSet({ tables, name }: Desk, set: ReadHints["set"] = {}): void {
  const known = [...new Set(tables.flatMap(({ columns }) => columns.map((column) => column.name)))];
  const unknown = Object.keys(set).find((field) => !known.includes(field));
  if (unknown !== undefined)
    throw new UsageError(`--set: the ${name} desk has no field "${unknown}". Its fields are ${known.join(", ")}.`);
}

/** A table has been given them as columns already. */
export function readDocument(desk: Desk, document: SourceDocument, hints: ReadHints, policy: unknown): Reading {
  const reading = desk.read(document, hints, policy);
  const { set } = hints;
  if (!set || document.form === "table") return reading;
  const given = desk
    .fields(reading.facts, policy)
    .filter(({ name, value }) => value === "" && !reading.spans[name] && set[name]);
  if (given.length === 0) return reading;
  return corrected({ desk, policy }, reading, Object.fromEntries(given.map(({ name }) => [name, set[name] ?? ""])));
}
