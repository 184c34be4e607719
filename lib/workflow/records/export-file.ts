// An export of any length as a stream. It is gathered on disk first: the last row may still add a column to the header.
import { Readable } from "node:stream";
import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import { Spool } from "@/db/spool";
import type { Printed } from "@/lib/desks/desk";
import { cellsUnder } from "./csv";

export type Batches = AsyncIterable<Printed[]> | Iterable<Printed[]>;
/** A batch's records, each as its cells, or as one text in JSON. */
type Lines = Spool<string[][]>;

function* csvOf(lines: Lines, header: string[]): Generator<string> {
  yield stringify([header]);
  for (const rows of lines.items()) yield stringify(rows.map((cells) => header.map((_, place) => cells[place] ?? "")));
}

/** One array, with a record on each line. */
function* jsonOf(lines: Lines): Generator<string> {
  let before = "[\n";
  for (const rows of lines.items()) {
    yield before + rows.join(",\n");
    before = ",\n";
  }
  yield before === ",\n" ? "\n]\n" : "[]\n";
}

export async function exportFile(
  batches: Batches,
  format: "csv" | "json",
): Promise<{ count: number; bytes: Readable }> {
  const [lines, header] = [new Spool(z.array(z.array(z.string()))), new Set(["id"])];
  let count = 0;
  try {
    for await (const rows of batches) {
      count += rows.length;
      if (rows.length > 0)
        lines.add(format === "csv" ? cellsUnder(header, rows) : rows.map((row) => [JSON.stringify(row)]));
    }
  } catch (error) {
    lines.close();
    throw error;
  }
  const bytes = Readable.from(format === "csv" ? csvOf(lines, [...header]) : jsonOf(lines), { objectMode: false });
  return { count, bytes: bytes.on("close", () => lines.close()) };
}
