// Opens a ledger file as tables whose rows come in batches. A CSV is streamed, so its size does not matter.
import { createReadStream, readFileSync, statSync } from "node:fs";
import { InputError } from "@/lib/core/problem";
import { type TableRow, UNCALCULATED } from "@/lib/core/table";
import { findLayout, type RawRow, RowSplitter } from "../delimited";
import type { CountKnown } from "../header";
import { gridOfJson, jsonLinesOf, parseJson } from "../json";
import { containerOf, emptyFile, syntaxOf } from "../kinds";
import { checkSize } from "../limits";
import type { NamedPath } from "../paths";
import { type Grid, headerOf } from "../tables";
import { decodeStream, decodeText } from "../text";

const CHUNK_BYTES = 128 * 1024;
const BATCH_ROWS = 1000;
const LARGE_BYTES = 4 * 1024 * 1024;

export interface LedgerTable {
  name: string;
  header: TableRow;
  warnings?: string[];
  /** Its file, where that is one table and long enough to repay a thread of its own. */
  large?: NamedPath;
  /** From the top, each time that it is called. `share` is how much of the table has been given, from 0 to 1. */
  batches(): AsyncIterable<{ rows: RawRow[]; share: number }>;
}

function ofGrid(grid: Grid, countKnown: CountKnown): LedgerTable {
  const header = headerOf(grid, countKnown);
  const isRead = (place: number) => countKnown([header.cells[place] ?? "", ""]) > 0;
  for (const row of grid.rows) if (row.uncalculated?.some(isRead)) row.fault = UNCALCULATED;
  return {
    name: grid.name,
    header,
    async *batches() {
      for (let start = 0; start < grid.rows.length; start += BATCH_ROWS)
        yield {
          rows: grid.rows.slice(start, start + BATCH_ROWS),
          share: Math.min(1, (start + BATCH_ROWS) / grid.rows.length),
        };
    },
  };
}

async function first<Item>(items: AsyncIterable<Item>): Promise<Item | undefined> {
  for await (const item of items) return item;
}

async function readJson({ name, path }: NamedPath): Promise<Grid> {
  const text = await decodeText(readFileSync(path));
  const value = jsonLinesOf(text)?.map((line) => parseJson(line.text)) ?? parseJson(text);
  const grid = gridOfJson(name, value) ?? gridOfJson(name, Array.isArray(value) ? null : [value]);
  if (!grid) throw new InputError("A JSON ledger is a list of objects, one for each row, and this holds none.");
  return grid;
}

const noLedger = (kind: string) =>
  new InputError(`It is ${kind}. A ledger is a CSV, XLSX or JSON file; alerts go to \`tieout work alerts\`.`);

export async function openLedger(file: NamedPath, countKnown: CountKnown): Promise<LedgerTable[]> {
  const { name, path } = file;
  const { size } = statSync(path);
  const stream = () => createReadStream(path, { highWaterMark: CHUNK_BYTES });
  checkSize(size, "ledger");
  const container = containerOf((await first<Uint8Array>(stream())) ?? new Uint8Array());
  if (container === "zip") {
    checkSize(size, "workbook");
    const { grids, warnings } = await (await import("../workbook")).readSheets(name, readFileSync(path));
    return grids.map((sheet, nth) => ({ ...ofGrid(sheet, countKnown), warnings: nth === 0 ? warnings : [] }));
  }
  if (container !== "text") throw noLedger(container === "pdf" ? "a PDF" : "an older Office file (.xls, .doc, .msg)");
  const start = (await first(decodeStream(stream()))) ?? "";
  if (start.trim() === "" && size < CHUNK_BYTES) throw emptyFile();
  const syntax = syntaxOf(name, start);
  if (syntax === "json") {
    checkSize(size, "ledgerJson");
    return [ofGrid(await readJson(file), countKnown)];
  }
  if (syntax === "html") {
    checkSize(size, "workbook");
    const { tables } = (await import("../html-tables")).tablesOfHtml(await decodeText(readFileSync(path)));
    const known = tables
      .map((rows) => ofGrid({ name, rows }, countKnown))
      .filter(({ header }) => countKnown(header.cells) > 2);
    if (known.length > 0) return known;
  }
  if (syntax !== "plain") throw noLedger(syntax === "email" ? "an email" : syntax.toUpperCase());
  const { delimiter, header, sample } = findLayout(start, countKnown);
  async function* batches() {
    const bytes = stream();
    const splitter = new RowSplitter(delimiter);
    for await (const piece of decodeStream(bytes)) yield { rows: splitter.push(piece), share: bytes.bytesRead / size };
    yield { rows: splitter.push("", true), share: 1 };
  }
  const large = size >= LARGE_BYTES ? { name, path } : undefined;
  return [{ name, header: { number: header.index + 1, cells: sample[header.index] ?? [] }, large, batches }];
}
