// Delimited text to rows, a piece at a time, with the delimiter that gives the best header.
import Papa from "papaparse";
import { InputError } from "@/lib/core/problem";
import type { TableRow } from "@/lib/core/table";
import { type CountKnown, findHeader, type HeaderRow, MOST_TITLE_ROWS, strengthOf } from "./header";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LENGTH = 65_536;
const LONGEST_ROW = 1024 * 1024;

export interface RawRow extends TableRow {
  /** What is wrong with the row's quotes. */
  fault?: string;
  /** The file ends in this row, with no line end. */
  unended?: boolean;
}

export interface Layout {
  delimiter: string;
  header: HeaderRow;
  /** The first rows, titles included. */
  sample: string[][];
}

export function findLayout(text: string, countKnown: CountKnown): Layout {
  const start = text.slice(0, SAMPLE_LENGTH);
  const present = DELIMITERS.filter((delimiter, place) => place === 0 || start.includes(delimiter));
  return present
    .map((delimiter) => {
      const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: MOST_TITLE_ROWS + 30 });
      return { delimiter, header: findHeader(data, countKnown), sample: data };
    })
    .reduce((best, layout) => (strengthOf(layout.header) > strengthOf(best.header) ? layout : best));
}

function explainQuotes(cells: string[]): string {
  const swallowed = cells.join("").trimEnd().split("\n").length - 1;
  const after = swallowed === 0 ? "" : ` It takes the next ${swallowed === 1 ? "line" : `${swallowed} lines`} with it.`;
  return `A quotation mark in it is not closed, so the file is cut short or badly quoted.${after} Mend the row or export the file again.`;
}

export class RowSplitter {
  private held = "";
  private count = 0;

  constructor(private readonly delimiter: string) {}

  /** The rows that this piece completes. */
  push(piece: string, last = false): RawRow[] {
    const text = this.held + piece;
    const parser = new Papa.Parser({ delimiter: this.delimiter, newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !last);
    const rows = data.map((cells): RawRow => ({ number: ++this.count, cells }));
    for (const error of errors) {
      const row = rows[error.row ?? -1];
      if (row) row.fault ??= explainQuotes(row.cells);
    }
    const final = rows.at(-1);
    if (last && final) final.unended = true;
    this.held = last ? "" : text.slice(meta.cursor);
    if (this.held.length > LONGEST_ROW) {
      throw new InputError(
        `Row ${this.count + 1} runs on for over 1 MB. Look there for a quotation mark that is not closed.`,
      );
    }
    return rows;
  }
}
