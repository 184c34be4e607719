// Gives a desk's records with who settled them and when.
import { z } from "zod";
import { listedIds, listedInChunks } from "@/db/queue";
import { recordIfHeld } from "@/db/records";
import { Spool } from "@/db/spool";
import { letOthersWrite } from "@/db/transactions";
import { inChunks } from "@/lib/core/collections";
import { UsageError } from "@/lib/core/problem";
import type { Printed } from "@/lib/desks/desk";
import { type Context, deskKey } from "../context";
import { exportColumns } from "./columns";
import { refreshStale } from "./refresh";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { appendEvent } from "./events";
import { pairField } from "./pairs";
import { type FrameScope, scopeOf } from "./scope";

const BATCH = 250;
const date = z.iso.date("write a date as YYYY-MM-DD").optional();

export const exportQuerySchema = z.object({
  status: z.enum(["waiting", "flagged", "awaiting_approval", "confirmed", "resolved", "voided", "undone"]).optional(),
  from: date,
  to: date,
  /** One of the desk's own lists, in place of the records. */
  list: z.string().optional(),
});
export type ExportQuery = z.infer<typeof exportQuerySchema>;

function exportRow(scope: FrameScope, held: Held): Printed {
  const more = { ...pairField(scope, held.id), month: held.row.month, assigned_to: held.row.assignee };
  return exportColumns(scope.live.desk, held, scope.live.exported?.(scope, held), more);
}

function rowMaker(desk: string, list: string | undefined): RowMaker {
  if (list === undefined) return exportRow;
  const { lists = {} } = liveDesk(desk);
  const found = Object.hasOwn(lists, list) ? lists[list] : undefined;
  if (found) return (scope, held) => found.row(scope, held, () => exportRow(scope, held));
  throw new UsageError(
    `The ${desk} desk has no list "${list}". Its lists: ${Object.keys(lists).join(", ") || "none"}.`,
  );
}

type RowMaker = (scope: FrameScope, held: Held) => Printed | null;

/** In a write, because a paying record remembers that it was exported. */
async function rowsOf(context: Context, desk: string, ids: number[], rowOf: RowMaker): Promise<Printed[]> {
  await letOthersWrite();
  return context.store.write(() => {
    const scope = scopeOf(context, liveDesk(desk));
    const batch = ids.flatMap((id) => recordIfHeld(context.store, id) ?? []).map(scope.hold);
    return batch.map((held) => held.outcome && rowOf(scope, held)).filter((row) => row !== null);
  });
}

export async function exportRows(context: Context, desk: string, ids: number[], rowOf: RowMaker = exportRow) {
  const rows: Printed[] = [];
  for (const some of inChunks(ids, BATCH)) rows.push(...(await rowsOf(context, desk, some, rowOf)));
  return rows;
}

/** In order of date, a few at a time. */
export async function* exportBatches(context: Context, desk: string, { list, ...query }: ExportQuery = {}) {
  const rowOf = rowMaker(desk, list);
  await refreshStale(context, desk);
  const filter = { ...deskKey(context, desk), now: context.now(), ...query };
  const listed = new Spool(z.array(z.int()));
  let count = 0;
  try {
    for (const ids of listedInChunks(context.store, filter, { sort: "date", descending: false }, BATCH))
      listed.add(ids);
    for (const ids of listed.items()) {
      const rows = await rowsOf(context, desk, ids, rowOf);
      count += rows.length;
      yield rows;
    }
  } finally {
    listed.close();
  }
  if (count > 0) appendEvent(context, { kind: "exported", desk, summary: `Exported ${count} ${list ?? "records"}.` });
}

/** In order of arrival, for a feed. `next` is the following page's `after`; null on the last page. */
export async function exportPage(
  context: Context,
  desk: string,
  { list, after, limit, ...query }: ExportQuery & { after?: number; limit: number },
): Promise<{ records: Printed[]; next: number | null }> {
  const rowOf = rowMaker(desk, list);
  await refreshStale(context, desk);
  const filter = { ...deskKey(context, desk), now: context.now(), ...query, afterId: after };
  const found = listedIds(context.store, filter, { sort: "arrival", descending: false }, limit + 1);
  const ids = found.slice(0, limit);
  return {
    records: await exportRows(context, desk, ids, rowOf),
    next: found.length > limit ? (ids.at(-1) ?? null) : null,
  };
}
