// The main job: reads a batch of documents, takes it in whole or not at all, and decides it.
import { isDeepStrictEqual } from "node:util";
import { arrivalsOf, deleteArrivals, insertStep, takeStep, unfinishedImports } from "@/db/arrivals";
import { countExceptions, deleteBookRows } from "@/db/book";
import { reopenedSince } from "@/db/events";
import { deleteImport, importById, importRows, insertImport, updateImport } from "@/db/imports";
import { recordById } from "@/db/records";
import { letOthersWrite } from "@/db/transactions";
import { compareText, groupBy, inChunks } from "@/lib/core/collections";
import type { ReadHints, SourceDocument } from "@/lib/core/document";
import type { Refusal } from "@/lib/core/problem";
import type { BookRow } from "@/lib/desks/book";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { isProcessAlive } from "../jobs/jobs";
import { closedMonthWarnings } from "../months/closed";
import { deriveNow } from "../records/derive";
import { ENGINE, eventsOf } from "../records/events";
import { readDocument } from "../records/read";
import { digestOf, hintsToStore } from "../records/readings";
import { backlogOf, deriveStale, type OnProgress } from "../records/refresh";
import { isOpen } from "../records/scope";
import { currentPolicy } from "../supervision/policy";
import type { Arrival } from "./arrive";
import { type WeighedRows, weighRows } from "./book-rows";
import { daysToFollow } from "./compose";
import { doStep, importsLeft, type Step } from "./steps";
import { countChanged, type DocumentsImport, documentsImportSchema } from "./summary";

/** As many as one short write has time for. */
export const STEP_SIZE = 200;
const ROWS_IN_STEP = 2000;
const MOST_NOTES = 1000;
/** A larger backlog is another batch's, and a small delivery does not wait for it. */
const OWN_BACKLOG = 2000;

export interface Worked extends DocumentsImport {
  importId: number;
  /** Each record once, in the order of its first document. */
  recordIds: number[];
  /** Well-read documents that need no record. */
  skipped: Refusal[];
}

export interface BatchOptions extends Partial<Pick<DocumentsImport, "names" | "refused" | "warnings">> {
  /** From a feed, whose retry of an earlier version must not put that version back. */
  fromFeed?: boolean;
  /** None of the documents is a version of anything held. */
  apart?: boolean;
  /** For the desk's book. */
  rows?: BookRow[];
}

type Batch = Omit<BatchOptions, "rows"> & { book?: WeighedRows };

/** Records that depend on each other come together and in order, so that one pass derives them. */
export function readArrivals(
  context: Context,
  deskName: string,
  documents: SourceDocument[],
  given: ReadHints,
  { fromFeed = false, apart = false }: BatchOptions,
  onProgress?: OnProgress,
): Arrival[] {
  const { desk } = liveDesk(deskName);
  const { policy } = currentPolicy(context, desk);
  const hints = (given.formLines ? null : desk.survey?.(documents, given, policy)) ?? given;
  const read = documents.map((document, place) => {
    const reading = readDocument(desk, document, hints, policy);
    onProgress?.(place + 1, documents.length * 3);
    return { place, document, reading, hints: hintsToStore(hints, document, reading.id), apart };
  });
  // Documents with one id keep the order in which they came.
  const namesakes = [...groupBy(read, ({ reading }) => reading.id).values()].map((own) => {
    const [{ group, sequence } = { group: null, sequence: "" }] = own
      .slice(0, 1)
      .map(({ reading }) => desk.place(reading));
    const digests = own.length > 1 && own.length <= STEP_SIZE ? own.map(({ document }) => digestOf(document.text)) : [];
    return {
      order: `${group ?? ""}\0${sequence}`,
      own: own.map((one) => ({ ...one, keeps: fromFeed ? ("any" as const) : digests })),
    };
  });
  return namesakes.sort((a, b) => compareText(a.order, b.order)).flatMap(({ own }) => own);
}

function beginImport({ store, workspace, actor }: Context, desk: string, arrivals: Arrival[], options: Batch): number {
  const { refused = [], warnings = [], names = [...new Set(arrivals.map(({ document }) => document.name))] } = options;
  const counts = { added: 0, revised: 0, unchanged: 0, needless: 0 };
  const summary = JSON.stringify({
    names,
    ...counts,
    rows: options.book?.counts,
    changes: options.book?.changes.slice(0, MOST_NOTES),
    refused: refused.slice(0, MOST_NOTES),
    warnings: warnings.slice(0, MOST_NOTES),
  });
  return insertImport(store, {
    workspaceId: workspace.id,
    target: desk,
    actor,
    at: Date.now(),
    state: "writing",
    pid: process.pid,
    summary,
  });
}

function stepsOf(context: Context, desk: string, arrivals: Arrival[], rows: BookRow[] = []): Step[] {
  const byDate = groupBy(rows, ({ date }) => date);
  const subjectsOn = (date: string) => [...new Set(byDate.get(date)?.map(({ subject }) => subject))];
  return [
    ...inChunks(rows, ROWS_IN_STEP).map((some) => ({ does: "book", rows: some }) as const),
    ...inChunks(arrivals, STEP_SIZE).map((some) => ({ does: "arrive", arrivals: some }) as const),
    ...daysToFollow(context, desk, rows).map((date) => ({ does: "follow", date, subjects: subjectsOn(date) }) as const),
    { does: "count" },
  ];
}

function resultOf(context: Context, desk: string, importId: number): Worked {
  const { store } = context;
  const row = importById(store, importId);
  const arrivals = arrivalsOf(store, importId);
  const recorded = arrivals.filter(({ fate }) => fate !== "needless");
  const reopened = reopenedSince(store, deskKey(context, desk), row?.at ?? 0, ENGINE)
    .slice(0, MOST_NOTES)
    .flatMap((id) => {
      const record = recordById(store, id);
      const note = eventsOf(context, id).findLast(({ data }) => data.was)?.summary;
      return note && isOpen(record) ? { recordId: id, id: record.key, fate: "reopened", note } : [];
    });
  const changes = recorded.flatMap(({ key, fate, note }) => (note ? { id: key, fate, note } : [])).slice(0, MOST_NOTES);
  const touched = [...recorded.filter(({ fate }) => fate !== "unchanged" && fate !== "outdated"), ...reopened];
  const summary = documentsImportSchema.parse(JSON.parse(row?.summary ?? ""));
  return {
    ...summary,
    importId,
    exceptions: summary.rows && countExceptions(store, deskKey(context, desk), importId),
    changes: [...summary.changes, ...changes, ...reopened.map(({ recordId, ...change }) => change)],
    warnings: [
      ...summary.warnings,
      ...closedMonthWarnings(
        context,
        desk,
        touched.map(({ recordId }) => recordId),
      ),
    ],
    recordIds: [...new Set(recorded.map(({ recordId }) => recordId))],
    skipped: arrivals.flatMap(({ key, fate, note }) =>
      fate === "needless" && note ? { where: key, cause: note } : [],
    ),
  };
}

/** Takes in a batch of at most one step, in the write that it is called in. */
export function workAtOnce(context: Context, desk: string, arrivals: Arrival[], options: Batch = {}): Worked {
  const { store } = context;
  const importId = beginImport(context, desk, arrivals, options);
  updateImport(store, importId, { state: "published" });
  for (const step of stepsOf(context, desk, arrivals, options.book?.rows)) insertStep(store, importId, step);
  while (doStep(context, desk, importId));
  const changed = arrivalsOf(store, importId).filter(({ fate }) => fate !== "unchanged" && fate !== "outdated");
  deriveNow(
    context,
    desk,
    changed.map(({ recordId }) => recordId),
  );
  return resultOf(context, desk, importId);
}

/** Nobody sees the steps until one commit publishes them all. */
async function workInSteps(
  context: Context,
  desk: string,
  arrivals: Arrival[],
  options: Batch,
  onProgress?: OnProgress,
) {
  const { store } = context;
  const importId = store.write(() => beginImport(context, desk, arrivals, options));
  const steps = stepsOf(context, desk, arrivals, options.book?.rows);
  try {
    for (const some of inChunks(steps, 10)) {
      store.write(() => some.forEach((step) => insertStep(store, importId, step)));
      await letOthersWrite();
    }
    store.write(() => updateImport(store, importId, { state: "published" }));
    for (let done = 0; doStep(context, desk, importId); await letOthersWrite()) onProgress?.(++done, steps.length);
  } catch (error) {
    // A server lives on after a failure, and must not be taken to be tending this still.
    store.write(() => updateImport(store, importId, { pid: null }));
    throw error;
  }
  return importId;
}

/** What a killed import left: one that was published is finished, and one that was not is cleared away. */
async function tidyUp(context: Context, desk: string): Promise<void> {
  const { store } = context;
  for (const { id, state, pid } of unfinishedImports(store, deskKey(context, desk))) {
    if (state !== "writing" || (pid !== null && isProcessAlive(pid))) continue;
    while (store.write(() => takeStep(store, id))) await letOthersWrite();
    store.write(() => deleteImport(store, id));
  }
  for (const { id, isTended } of importsLeft(context, desk))
    while (!isTended && doStep(context, desk, id)) await letOthersWrite();
}

/** The same files again, with nothing new, are no import of their own: undoing the first must take them out. */
function isRepeat({ store, workspace }: Context, desk: string, worked: Worked): boolean {
  if (countChanged(worked) > 0 || (worked.recordIds.length === 0 && !worked.rows)) return false;
  return importRows(store, workspace.id, [desk], ["published"]).some(
    ({ id, summary }) =>
      id < worked.importId &&
      isDeepStrictEqual(documentsImportSchema.parse(JSON.parse(summary ?? "")).names, worked.names),
  );
}

export async function workDocuments(
  context: Context,
  desk: string,
  documents: SourceDocument[],
  hints: ReadHints,
  onProgress?: OnProgress,
  { rows = [], ...given }: BatchOptions = {},
): Promise<Worked> {
  const { store } = context;
  const arrivals = readArrivals(context, desk, documents, hints, given, onProgress);
  const length = documents.length || rows.length;
  const third =
    (nth: number): OnProgress =>
    (done, total) =>
      onProgress?.(nth * length + Math.round((length * done) / (total || 1)), length * 3);
  await tidyUp(context, desk);
  const options = { ...given, book: rows.length > 0 ? weighRows(context, desk, rows, given.fromFeed) : undefined };
  // Even one row may have a whole floor's day written again.
  const isSmall = length <= STEP_SIZE && rows.length === 0;
  const importId = isSmall
    ? store.write(() => workAtOnce(context, desk, arrivals, options)).importId
    : await workInSteps(context, desk, arrivals, options, third(1));
  if (!isSmall || (backlogOf(context, desk) <= OWN_BACKLOG && importsLeft(context, desk).length === 0))
    await deriveStale(context, desk, third(2));

  const worked = resultOf(context, desk, importId);
  const { recordIds, skipped, importId: id, ...summary } = worked;
  if (isRepeat(context, desk, worked)) {
    store.write(() => {
      deleteArrivals(store, id);
      deleteBookRows(store, id);
      deleteImport(store, id);
    });
  } else if (summary.changes.length > 0 || summary.exceptions)
    store.write(() => updateImport(store, id, { summary: JSON.stringify(summary) }));
  return worked;
}
