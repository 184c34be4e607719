// Undoes any import, of a ledger or of documents, and says beforehand what that would change.
import { isDeepStrictEqual } from "node:util";
import { arrivalsOf, insertStep } from "@/db/arrivals";
import { bookDaysOf } from "@/db/book";
import { closingsHolding } from "@/db/closings";
import { reopenedSince } from "@/db/events";
import { importById, type ImportRow, importRows, lastSequence, updateImport } from "@/db/imports";
import { LEDGER } from "@/db/ledger";
import { readyToUndo } from "@/db/ledger-undo";
import { recordById, recordIfHeld, type RecordRow } from "@/db/records";
import { nextStaleRows } from "@/db/stale";
import { letOthersWrite } from "@/db/transactions";
import { inChunks } from "@/lib/core/collections";
import { InputError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { deriveBatch } from "../records/derive";
import { appendEvent, ENGINE } from "../records/events";
import { catchUp } from "../records/refresh";
import { hasLeft, isSettled, parseOutcome } from "../records/scope";
import { answerChanges, showChanges } from "../records/store-derived";
import { daysToFollow } from "./compose";
import { STEP_SIZE } from "./documents";
import { pastImport } from "./history";
import { traceChange } from "./ledger-change";
import { isBeingWritten } from "./ledger-draft";
import { doStep, importsLeft, type Step } from "./steps";
import { LEDGER_DESK, namesIn } from "./summary";

const ROWS_AT_ONCE = 2000;
/** A preview holds the write lock. */
const PREVIEW_MS = 150;

const deskOf = ({ target }: ImportRow) => (target === LEDGER ? LEDGER_DESK : target);
const namesOf = (row: ImportRow) => namesIn(pastImport(row).result);
const ledgerImports = ({ store, workspace }: Context) =>
  importRows(store, workspace.id, [LEDGER], ["published", "writing"], -1);

function shownNames(row: ImportRow): string {
  const names = namesOf(row);
  return names.length > 5 ? counted(names.length, "file") : names.join(", ");
}

/** With no id, the latest ledger import that added anything. */
function requireImport(context: Context, id: number | undefined): ImportRow {
  const row =
    id === undefined
      ? ledgerImports(context).find(({ state, last }) => state === "published" && last !== null)
      : importById(context.store, id);
  if (row?.workspaceId !== context.workspace.id || row.state === "writing")
    throw new InputError(
      id === undefined ? "This workspace has no ledger import to undo." : `This workspace has no import ${id}.`,
    );
  if (row.state === "undone") throw new InputError(`Import ${id} is already undone.`);
  if (importsLeft(context, deskOf(row)).some((left) => left.id === row.id))
    throw new InputError(`Import ${id} is still being taken in. Try again when it has finished.`);
  return row;
}

/** The one write after which the import no longer counts. What follows from that is left as steps. */
function markUndone(context: Context, row: ImportRow, steps: Step[]): void {
  const { store } = context;
  const desk = deskOf(row);
  requireImport(context, row.id);
  updateImport(store, row.id, { state: "undone" });
  appendEvent(context, { kind: "import-undone", desk, summary: `Undid import ${row.id}, of ${shownNames(row)}.` });
  for (const step of [...steps, { does: "list-reopened", since: row.at }]) insertStep(store, row.id, step);
}

/** It pauses between writes, and gives how many rows another import keeps. */
function* undoLedger(context: Context, row: ImportRow, withLater: boolean): Generator<void, number> {
  const { store } = context;
  const before = ledgerImports(context);
  // The same file again added nothing, and must not keep what the first brought.
  const repeats = before.filter(
    (other) =>
      other.id > row.id &&
      other.state === "published" &&
      other.last === null &&
      (withLater || isDeepStrictEqual(namesOf(other), namesOf(row))),
  );
  const leaving = [row, ...repeats].map(({ id }) => id);
  let kept = 0;
  for (let after = row.afterSequence ?? 0; after < lastSequence(store); after += ROWS_AT_ONCE) {
    kept += store.write(() => readyToUndo(store, row.id, leaving, after, after + ROWS_AT_ONCE));
    yield;
  }
  // A feed's later rows join its import without making a new one.
  const { summary } = requireImport(context, row.id);
  const markAffected = traceChange(context, row, true);
  store.write(() => {
    const now = ledgerImports(context);
    if (now.some(isBeingWritten) || now[0]?.id !== before[0]?.id || importById(store, row.id)?.summary !== summary)
      throw new InputError("A ledger import is under way. Try again when it has finished.");
    markUndone(context, row, []);
    for (const { id } of repeats) updateImport(store, id, { state: "undone" });
    markAffected();
  });
  return kept;
}

function* undoing(context: Context, row: ImportRow, withLater: boolean): Generator<void, number> {
  if (row.target === LEDGER) return yield* undoLedger(context, row, withLater);
  const arrivals = arrivalsOf(context.store, row.id).map(({ recordId, readingId }) => ({ recordId, readingId }));
  const departing = { does: "depart", actor: context.actor, names: shownNames(row) } as const;
  const days = daysToFollow(context, row.target, bookDaysOf(context.store, row.id));
  context.store.write(() =>
    markUndone(context, row, [
      ...inChunks(arrivals, STEP_SIZE).map((some) => ({ ...departing, arrivals: some })),
      ...days.map((date) => ({ does: "follow", date, subjects: null, actor: context.actor }) as const),
    ]),
  );
  return 0;
}

/** Gives the names of its files and its desk, which is up to date after the next `refreshStale` or `catchUp`. */
export async function undoImport(context: Context, id?: number): Promise<{ names: string; desk: string }> {
  const row = requireImport(context, id);
  const work = undoing(context, row, id === undefined);
  while (!work.next().done) await letOthersWrite();
  return { names: shownNames(row), desk: deskOf(row) };
}

export interface UndoPreview {
  changes: { id: string; note: string; wasSettled: boolean }[];
  /** Rows or records that stay, because another import has them too. */
  kept: number;
  /** False when there was too much to try it all. */
  whole: boolean;
}

function changeOf(before: RecordRow, after: RecordRow): string {
  if (before.status === "needless" && after.status !== "waiting") return "";
  if (after.status === "undone") return "Leaves the queue and the totals.";
  const [was, is] = [before, after].map(({ outcome }) => (outcome === null ? null : parseOutcome(outcome)));
  const changes = was && is ? showChanges(answerChanges(liveDesk(after.desk).desk, was, is)) : "";
  const cautions = is?.warnings.filter((warning) => !was?.warnings.includes(warning)) ?? [];
  const status =
    after.status === before.status
      ? []
      : [isSettled(after) ? `Is ${after.status} again.` : isSettled(before) ? "Is reopened." : `Is ${after.status}.`];
  return [...status, changes && `Changes ${changes}.`, ...cautions].filter(Boolean).join(" ");
}

export function previewUndo(context: Context, id?: number): UndoPreview {
  const { store } = context;
  const row = requireImport(context, id);
  const desk = deskOf(row);
  catchUp(context, desk);
  const deadline = performance.now() + PREVIEW_MS;
  const inTime = () => performance.now() < deadline;
  const { rows, ...tried } = store.rehearse(() => {
    const work = undoing(context, row, id === undefined);
    let ending = work.next();
    while (!ending.done && inTime()) ending = work.next();
    const touched = new Set(
      arrivalsOf(store, row.id)
        .slice(0, 5 * STEP_SIZE)
        .map(({ recordId }) => recordId),
    );
    const own = touched.size;
    const noteStale = () =>
      nextStaleRows(store, deskKey(context, desk), 5 * STEP_SIZE).forEach((stale) => touched.add(stale.id));
    do noteStale();
    while (ending.done && inTime() && (doStep(context, desk, row.id) || deriveBatch(context, desk) > 0));
    const whole = ending.done === true && inTime();
    for (const recordId of reopenedSince(store, deskKey(context, desk), row.at, ENGINE)) touched.add(recordId);
    const after = [...touched].map((recordId) => recordById(store, recordId));
    const stay = whole ? after.slice(0, own).filter((one) => !hasLeft(one)).length : 0;
    return { rows: after, whole, kept: stay + (ending.value ?? 0) };
  });
  const changes = rows.flatMap((after) => {
    const before = recordIfHeld(store, after.id);
    const note = before && changeOf(before, after);
    const isClosed = note && closingsHolding(store, after.id).length > 0;
    return note
      ? { id: after.key, note: isClosed ? `${note} It adjusts a closed month.` : note, wasSettled: isSettled(before) }
      : [];
  });
  return { ...tried, changes: changes.sort((a, b) => Number(b.wasSettled) - Number(a.wasSettled)) };
}
