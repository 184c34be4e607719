// What was understood of a batch of uploads, before anything is stored.
import { statSync } from "node:fs";
import { arrivalsOf, type Fate } from "@/db/arrivals";
import { letOthersWrite } from "@/db/transactions";
import { groupBy, inChunks } from "@/lib/core/collections";
import { closestSpec, missingColumns, placeColumns, specFor } from "@/lib/core/columns";
import type { ReadHints } from "@/lib/core/document";
import type { Refusal } from "@/lib/core/problem";
import type { Table, TableSpec } from "@/lib/core/table";
import type { BookRow } from "@/lib/desks/book";
import type { Desk, Offer, Outcome } from "@/lib/desks/desk";
import { readDocuments } from "@/lib/intake/documents";
import { readPaths } from "@/lib/intake/paths";
import type { Context } from "../../context";
import { liveDesk } from "../../desks/registry";
import { currentPolicy } from "../../supervision/policy";
import { currentOutcomes } from "../../records/record";
import type { Arrival } from "../arrive";
import { type WeighedRows, weighRows } from "../book-rows";
import { readArrivals, STEP_SIZE, workAtOnce } from "../documents";
import type { Fates } from "../summary";
import { type Batch, sortBatch, type StagedFile } from "./batch";
import { type ColumnPlan, type LedgerPreview, previewLedgers } from "./preview-ledger";

// A preview runs in the server's own event loop.
const BYTES_READ = 8 * 1024 * 1024;
const DOCUMENTS_TRIED = 2000;
const ROWS_SHOWN = 5;
const DAYS_TRIED = 3;

export interface PreviewedDocument extends Pick<Outcome["listing"], "subject" | "date" | "amount"> {
  id: string;
  unsure: string[];
  fate: Fate;
}

export interface DocumentsPreview {
  files: number;
  count: number;
  /** Files left to the import itself, for their size. */
  unread: string[];
  first: PreviewedDocument[];
  /** What importing the first so many would do. */
  tried: number;
  fates: Fates;
  /** For the desk's book. */
  rows: { count: number; first: BookRow[] };
  offers: Pick<Offer, "name" | "question" | "answer">[];
  tables: { uploadId: string; name: string; plan: ColumnPlan }[];
  refused: Refusal[];
  warnings: string[];
}

export interface BatchPreview {
  ledgers: LedgerPreview[];
  documents: DocumentsPreview | null;
}

function planOf({ header }: Table, { tables }: Desk, { map, set = {} }: ReadHints): ColumnPlan {
  function fieldsOf({ columns }: TableSpec): ColumnPlan["fields"] {
    const [places, missing] = [placeColumns(header, columns, map), missingColumns(header, columns, map)];
    return columns.map(({ name, required, unless, holds }) => ({
      name,
      isAmount: holds === "amount",
      required: unless ? missing.includes(name) : required,
      header: header[places.get(name) ?? -1] ?? null,
    }));
  }
  const closest = closestSpec(header, tables, map);
  return {
    headers: header.filter((text) => !(text in set)),
    fields: closest ? fieldsOf(closest) : [],
    kind: closest?.name,
    kinds: tables.map((spec) => ({ name: spec.name, fields: fieldsOf(specFor(spec, header, map)) })),
  };
}

/** Only revisions are tried, to see what they reopen: a whole floor's day would hold the write lock too long. */
async function tryRevisions(context: Context, desk: Desk, { revised, counts }: WeighedRows) {
  const reopened: Fates["changes"] = [];
  for (const rows of [...groupBy(revised, ({ date }) => date).values()].slice(0, DAYS_TRIED)) {
    const book = { rows: rows.slice(0, STEP_SIZE), revised: [], counts, changes: [] };
    reopened.push(...context.store.rehearse(() => workAtOnce(context, desk.name, [], { book })).changes);
    await letOthersWrite();
  }
  return reopened;
}

function tryOut(context: Context, desk: Desk, arrivals: Arrival[]) {
  const worked = workAtOnce(context, desk.name, arrivals);
  const fates = new Map(
    arrivalsOf(context.store, worked.importId)
      .reverse()
      .map(({ key, fate }) => [key, fate]),
  );
  const first = [...currentOutcomes(context, worked.recordIds)].map(({ id, outcome: { listing, unsure } }) => {
    const { subject, date, amount } = listing;
    return { id, subject, date, amount, unsure, fate: fates.get(id) ?? "added" };
  });
  return { worked, first };
}

async function previewDocuments(
  context: Context,
  desk: Desk,
  staged: StagedFile[],
  hints: ReadHints,
): Promise<DocumentsPreview> {
  let room = BYTES_READ;
  const small = staged.filter(({ path }) => statSync(path).size <= room && (room -= statSync(path).size) >= 0);
  const { policy } = currentPolicy(context, desk);
  const { documents, rows, refused, warnings, tables } = await readDocuments(
    (await readPaths(small)).files,
    desk,
    hints,
    policy,
  );
  const tried = documents.slice(0, DOCUMENTS_TRIED);
  const arrivals = readArrivals(context, desk.name, tried, desk.survey?.(documents, hints, policy) ?? hints, {});
  const parts: ReturnType<typeof tryOut>[] = [];
  for (const some of inChunks(arrivals, STEP_SIZE)) {
    parts.push(context.store.rehearse(() => tryOut(context, desk, some)));
    await letOthersWrite();
  }
  const total = (count: "added" | "joined" | "revised" | "unchanged" | "needless") =>
    parts.reduce((sum, { worked }) => sum + worked[count], 0);
  const book = weighRows(context, desk.name, rows);
  const first = parts.flatMap((part) => part.first);
  const isRaised = ({ doubt }: Offer) => first.some(({ unsure }) => unsure.some((text) => text.startsWith(doubt)));
  return {
    files: staged.length,
    rows: { count: rows.length, first: book.rows.slice(0, ROWS_SHOWN) },
    offers: (desk.offers ?? []).filter(isRaised).map(({ name, question, answer }) => ({ name, question, answer })),
    count: documents.length,
    unread: staged.filter((file) => !small.includes(file)).map(({ name }) => name),
    first,
    tried: tried.length,
    fates: {
      ...{ added: total("added"), joined: total("joined"), revised: total("revised") },
      ...{ unchanged: total("unchanged"), needless: total("needless") },
      rows: rows.length > 0 ? book.counts : undefined,
      changes: [
        ...book.changes,
        ...(await tryRevisions(context, desk, book)),
        ...parts.flatMap(({ worked }) => worked.changes),
      ],
    },
    tables: tables.map((table) => ({
      uploadId: small.find(({ name }) => table.name === name || table.name.startsWith(`${name}, `))?.id ?? "",
      name: table.name,
      plan: planOf(table, desk, hints),
    })),
    refused,
    warnings: [...warnings, ...parts.flatMap(({ worked }) => worked.warnings)],
  };
}

export async function previewBatch(context: Context, batch: Batch): Promise<BatchPreview> {
  const { desk } = liveDesk(batch.desk);
  const { ledgers, locale, documents, hints } = await sortBatch(context, batch);
  return {
    ledgers: await previewLedgers(context, ledgers, locale),
    documents: documents.length === 0 ? null : await previewDocuments(context, desk, documents, hints),
  };
}
