// Finds a table's header below whatever titles and blank rows stand above it.
import { headerKey } from "@/lib/core/columns";

export const MOST_TITLE_ROWS = 40;
const LONGEST_LABEL = 80;

/** How many of a row's cells name a column that the reader knows. */
export type CountKnown = (cells: readonly string[]) => number;

export function counterOf(headers: readonly string[]): CountKnown {
  const keys = new Set(headers.map(headerKey).filter(Boolean));
  return (cells) => (cells.length < 2 ? 0 : new Set(cells.map(headerKey).filter((key) => keys.has(key))).size);
}

export interface HeaderRow {
  /** From 0. */
  index: number;
  known: number;
  labels: number;
}

export function isLabel(cell: string): boolean {
  return cell.length <= LONGEST_LABEL && /\p{L}/u.test(cell) && !/\d{3}|\d[.,:]\d/.test(cell);
}

/** One known name may be chance, such as a title that says `Date`. */
export function strengthOf({ known, labels }: HeaderRow): number {
  return (known > 1 ? known * 10_000 : 0) + labels;
}

/** The row with most known names, or else most labels; the first of equals. */
export function findHeader(rows: readonly (readonly string[])[], countKnown: CountKnown): HeaderRow {
  return rows
    .slice(0, MOST_TITLE_ROWS + 1)
    .map((cells, index) => ({ index, known: countKnown(cells), labels: cells.filter(isLabel).length }))
    .reduce((best, row) => (strengthOf(row) > strengthOf(best) ? row : best), { index: 0, known: 0, labels: 0 });
}
