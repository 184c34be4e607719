// A desk's records by day, for the overview's charts.
import { and, between, count, eq, inArray, sql } from "drizzle-orm";
import { COUNTED } from "./records";
import { byRule } from "./report";
import { records } from "./schema/records";
import type { Store } from "./store";
import type { DeskKey } from "./workspaces";

/** `gross` leaves out what other records raised, since that is a part of their own sums. */
export function totalsByDay({ db }: Store, { workspaceId, desk }: DeskKey, from: string, to: string) {
  const currency = sql<string | null>`${records.outcome} ->> '$.listing.amount.currency'`;
  const isCounted = inArray(sql`+${records.status}`, [...COUNTED]);
  return db
    .select({
      date: sql<string>`${records.date}`,
      currency,
      records: count(),
      done: sql<number>`count(*) filter (where ${records.status} in ('confirmed', 'resolved'))`,
      byRule: sql<number>`count(*) filter (where ${records.status} = 'confirmed' and ${byRule()})`,
      gross: sql<number>`total(abs(${records.amount})) filter (where ${records.parentId} is null)`,
    })
    .from(records)
    .where(
      and(eq(records.workspaceId, workspaceId), eq(records.desk, desk), between(records.date, from, to), isCounted),
    )
    .groupBy(records.date, currency)
    .all();
}
