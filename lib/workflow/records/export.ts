// Gives a desk's records with who settled them and when.
import { z } from "zod";
import { listedIds } from "@/db/queue";
import { recordIfHeld } from "@/db/records";
import { letOthersWrite } from "@/db/transactions";
import { UsageError } from "@/lib/core/problem";
import type { Printed } from "@/lib/desks/desk";
import { type Context, deskKey } from "../context";
import { exportColumns } from "./columns";
import { toCsv } from "./csv";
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

/** In writes, because a paying record remembers that it was exported. */
export async function exportRows(
  context: Context,
  desk: string,
  ids: number[],
  rowOf: RowMaker = exportRow,
): Promise<Printed[]> {
  const rows: Printed[] = [];
  for (let from = 0; from < ids.length; from += BATCH) {
    context.store.write(() => {
      const scope = scopeOf(context, liveDesk(desk));
      const batch = ids
        .slice(from, from + BATCH)
        .flatMap((id) => recordIfHeld(context.store, id) ?? [])
        .map(scope.hold);
      rows.push(...batch.map((held) => held.outcome && rowOf(scope, held)).filter((row) => row !== null));
    });
    await letOthersWrite();
  }
  return rows;
}

/** In order of date. */
export async function exportRecords(
  context: Context,
  desk: string,
  { list, ...query }: ExportQuery = {},
): Promise<Printed[]> {
  const rowOf = rowMaker(desk, list);
  await refreshStale(context, desk);
  const filter = { ...deskKey(context, desk), now: context.now(), ...query };
  const ids = listedIds(context.store, filter, { sort: "date", descending: false }, Number.MAX_SAFE_INTEGER);
  const rows = await exportRows(context, desk, ids, rowOf);
  if (rows.length > 0)
    appendEvent(context, { kind: "exported", desk, summary: `Exported ${rows.length} ${list ?? "records"}.` });
  return rows;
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

/** JSON is one array, with a record on each line. */
export function formatExport(rows: Printed[], format: "csv" | "json"): string {
  if (format === "csv") return toCsv(rows, ["id"]);
  return rows.length === 0 ? "[]\n" : `[\n${rows.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`;
}
