// An import or its undo, once it is decided, as short writes. After a kill, whoever looks next does the rest.
import { z } from "zod";
import { countFates, insertStep, takeStep, unfinishedImports } from "@/db/arrivals";
import { reopenedSince } from "@/db/events";
import { importById, updateImport } from "@/db/imports";
import { LEDGER } from "@/db/ledger";
import { inChunks } from "@/lib/core/collections";
import { bookRowSchema } from "@/lib/desks/book";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { isProcessAlive } from "../jobs/jobs";
import { deriveBatch } from "../records/derive";
import { appendEvent, ENGINE } from "../records/events";
import { scopeOf } from "../records/scope";
import { settleAgain } from "../records/settle-again";
import { arrivalSchema, storeArrival } from "./arrive";
import { storeRows } from "./book-rows";
import { followDay, isComposed } from "./compose";
import { depart } from "./depart";
import { countChanged, describeFates, documentsImportSchema, takesLedger } from "./summary";

const SETTLED_AT_ONCE = 10;

const stepSchema = z.discriminatedUnion("does", [
  z.object({ does: z.literal("arrive"), arrivals: z.array(arrivalSchema) }),
  z.object({ does: z.literal("book"), rows: z.array(bookRowSchema) }),
  z.object({
    does: z.literal("follow"),
    date: z.string(),
    subjects: z.array(z.string()).nullable(),
    actor: z.string().optional(),
  }),
  z.object({ does: z.literal("count") }),
  z.object({
    does: z.literal("depart"),
    actor: z.string(),
    names: z.string(),
    arrivals: z.array(z.object({ recordId: z.int(), readingId: z.int() })),
  }),
  z.object({ does: z.literal("list-reopened"), since: z.int() }),
  z.object({ does: z.literal("settle-again"), recordIds: z.array(z.int()) }),
]);
export type Step = z.infer<typeof stepSchema>;

/** A tended import has a live process that is doing its steps. */
export function importsLeft(context: Context, desk: string): { id: number; isTended: boolean }[] {
  return unfinishedImports(context.store, deskKey(context, desk), takesLedger(desk) ? LEDGER : undefined)
    .filter(({ state }) => state !== "writing")
    .map(({ id, pid }) => ({ id, isTended: pid !== null && isProcessAlive(pid) }));
}

function countUp(context: Context, desk: string, importId: number): void {
  const { store } = context;
  const { added = 0, joined = 0, revised = 0, unchanged = 0, outdated = 0, needless = 0 } = countFates(store, importId);
  const known = documentsImportSchema.parse(JSON.parse(importById(store, importId)?.summary ?? ""));
  const result = { ...known, added, joined, revised, needless, unchanged: unchanged + outdated };
  updateImport(store, importId, { summary: JSON.stringify(result), pid: null });
  if (countChanged(result) > 0)
    appendEvent(context, {
      kind: "worked",
      desk,
      summary: `Took in documents, as import ${importId}: ${describeFates(result)}.`,
    });
}

/** False when none is left. */
export function doStep(given: Context, desk: string, importId: number): boolean {
  const { store } = given;
  return store.write(() => {
    const step = stepSchema.optional().parse(takeStep(store, importId));
    if (!step) return false;
    const context = {
      ...given,
      actor: ("actor" in step ? step.actor : null) ?? importById(store, importId)?.actor ?? given.actor,
    };
    const scope = scopeOf(context, liveDesk(desk));
    if (step.does === "arrive") for (const arrival of step.arrivals) storeArrival(scope, importId, arrival);
    if (step.does === "book") storeRows(context, desk, importId, step.rows);
    if (step.does === "follow") followDay(scope, importId, step.date, step.subjects);
    if (step.does === "depart")
      for (const { recordId, readingId } of step.arrivals)
        if (!isComposed(scope, scope.record(recordId))) depart(scope, step.names, recordId, readingId);
    // Both wait until all is decided. The undo itself may reopen a record, for as long as an earlier one is open.
    if ((step.does === "list-reopened" || step.does === "settle-again") && deriveBatch(context, desk) > 0)
      insertStep(store, importId, step);
    else if (step.does === "settle-again") for (const recordId of step.recordIds) settleAgain(context, recordId);
    else if (step.does === "list-reopened")
      for (const recordIds of inChunks(
        reopenedSince(store, deskKey(context, desk), step.since, ENGINE),
        SETTLED_AT_ONCE,
      ))
        insertStep(store, importId, { does: "settle-again", recordIds });
    if (step.does === "count") countUp(context, desk, importId);
    return true;
  });
}
