// What a ledger file would add, from its first rows. Nothing is stored.
import { ledgerWriter, publishedRows } from "@/db/ledger";
import { maskCardNumbers } from "@/lib/core/card-number";
import type { Refusal } from "@/lib/core/problem";
import type { RowWriter } from "@/lib/intake/ledger/admit";
import { placeFields } from "@/lib/intake/ledger/format";
import { ledgerFormatOf } from "@/lib/intake/ledger/formats";
import { native } from "@/lib/intake/ledger/formats/native";
import { LedgerKeeper } from "@/lib/intake/ledger/keeper";
import { memoryRows } from "@/lib/intake/ledger/memory";
import { knownToLedger, type LedgerOptions, LedgerReader } from "@/lib/intake/ledger/reader";
import type { LedgerRow } from "@/lib/intake/ledger/row";
import { type LedgerTable, openLedger } from "@/lib/intake/ledger/sources";
import type { LedgerFileSummary } from "@/lib/intake/ledger/summary";
import { refusalOf } from "@/lib/intake/refusals";
import type { Context } from "../../context";
import { type LedgerLocale, ledgerOptions } from "../ledger";
import type { StagedFile } from "./batch";

const ROWS_READ = 5000;
const ROWS_SHOWN = 6;

/** Which of a table's columns serves each field. */
export interface ColumnPlan {
  headers: string[];
  fields: { name: string; required: boolean; header: string | null; isAmount?: boolean }[];
  /** The kind of table that it was taken for, and each that it could be. */
  kind?: string;
  kinds?: { name: string; fields: ColumnPlan["fields"] }[];
}

export interface LedgerPreview {
  uploadId: string;
  name: string;
  plan: ColumnPlan | null;
  /** Null when the file is refused as a whole. */
  summary: LedgerFileSummary | null;
  /** How many rows were read, where that is not all of them. */
  partial: number | null;
  rows: LedgerRow[];
  refused: Refusal[];
  warnings: string[];
}

function planOf({ header }: LedgerTable, { chosen }: LedgerOptions): ColumnPlan {
  const headers = header.cells.map((cell) => maskCardNumbers(cell.trim()));
  const format = ledgerFormatOf(headers, chosen) ?? native;
  const places = placeFields(format, headers, chosen[format.name]);
  const fields = Object.keys(format.headers).map((name) => ({
    name,
    required: format.signature.includes(name),
    header: headers[places.get(name) ?? -1] ?? null,
  }));
  return { headers, fields };
}

/** Writes to memory over what the workspace holds, so that a row which is already there counts as held. */
function dryWriter({ store, workspace }: Context): RowWriter {
  const [memory, stored] = [memoryRows(), ledgerWriter(store, workspace.id, null, publishedRows(store, workspace.id))];
  return {
    latest: (row) => memory.latest(row) ?? stored.latest(row),
    insert: (row, revision) => ((stored.latest(row)?.revision ?? -1) < revision ? memory.insert(row, revision) : 0),
    twinsOf: stored.twinsOf,
  };
}

async function readStart(table: LedgerTable, options: LedgerOptions, writer: RowWriter) {
  const reader = new LedgerReader(table.name, table.header, options);
  const keeper = new LedgerKeeper(reader);
  await reader.surveyAll(table);
  const rows: LedgerRow[] = [];
  const watched: RowWriter = {
    ...writer,
    insert(row, revision) {
      if (revision === 0 && rows.length < ROWS_SHOWN && !row.kind.startsWith("void")) rows.push(row);
      return writer.insert(row, revision);
    },
  };
  let read = 0;
  const finish = (partial: number | null) => {
    keeper.twins();
    const { summary, refused, warnings } = keeper.finish(reader.finish());
    return { summary, refused, warnings, rows, partial };
  };
  for await (const batch of table.batches()) {
    if (read >= ROWS_READ && batch.rows.length > 0) return finish(read);
    keeper.keep(reader.read(batch.rows), watched);
    read += batch.rows.length;
  }
  return finish(null);
}

export async function previewLedgers(
  context: Context,
  files: StagedFile[],
  locale: LedgerLocale,
): Promise<LedgerPreview[]> {
  if (files.length === 0) return [];
  const options = ledgerOptions(context, locale);
  const writer = dryWriter(context);
  const previews: LedgerPreview[] = [];
  const refusing = (name: string, error: unknown) => ({
    summary: null,
    partial: null,
    rows: [],
    warnings: [],
    refused: [refusalOf(name, error)],
  });
  for (const file of files) {
    try {
      for (const table of await openLedger(file, knownToLedger(options))) {
        const read = await readStart(table, options, writer).catch((error) => refusing(table.name, error));
        previews.push({ uploadId: file.id, name: table.name, plan: planOf(table, options), ...read });
      }
    } catch (error) {
      previews.push({ uploadId: file.id, name: file.name, plan: null, ...refusing(file.name, error) });
    }
  }
  return previews;
}
