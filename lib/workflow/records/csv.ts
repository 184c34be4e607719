// Writes records as CSV that a spreadsheet opens without running anything.
import { stringify } from "csv-stringify/sync";
import type { Printed } from "@/lib/desks/desk";

const FORMULA = /^[=+\-@\t\r]/;
const NUMBER = /^[-+]?\d+(?:\.\d+)?$/;

function cellOf(value: Printed[string]): string {
  if (value === null) return "";
  if (Array.isArray(value)) return value.map(cellOf).join(" | ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** An object's fields become columns of their own: `reading_card_last4`. */
function flatten(record: Printed, prefix = ""): [string, string][] {
  return Object.entries(record).flatMap(([name, value]): [string, string][] =>
    value !== null && typeof value === "object" && !Array.isArray(value)
      ? flatten(value, `${prefix}${name}_`)
      : [[prefix + name, cellOf(value)]],
  );
}

const asText = (cell: string) => (FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell);

export const cellsOf = (record: Printed) => new Map(flatten(record).map(([name, cell]) => [name, asText(cell)]));

/** The header gains any column that it lacks. */
export function cellsUnder(header: Set<string>, records: readonly Printed[]): string[][] {
  const rows = records.map(cellsOf);
  for (const row of rows) for (const name of row.keys()) header.add(name);
  const names = [...header];
  return rows.map((row) => names.map((name) => row.get(name) ?? ""));
}

/** `columns` come first, and are the header of an empty list. */
export function toCsv(records: readonly Printed[], columns: readonly string[] = []): string {
  const header = new Set(columns);
  const rows = cellsUnder(header, records);
  return stringify([[...header], ...rows]);
}
