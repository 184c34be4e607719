// Keeps and reads the number of records in each status.
import { and, eq, sql } from "drizzle-orm";
import { recordCounts, records } from "./schema/records";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

const queries = prepared((db) => {
  const { workspaceId, desk, status } = records;
  const own = db
    .select({ workspaceId, desk, status, count: slot("change").as("count") })
    .from(records)
    .where(eq(records.id, slot("id")));
  return {
    add: db
      .insert(recordCounts)
      .select(own)
      .onConflictDoUpdate({
        target: [recordCounts.workspaceId, recordCounts.desk, recordCounts.status],
        set: { count: sql`${recordCounts.count} + excluded.count` },
      })
      .prepare(),
    ofDesk: db
      .select()
      .from(recordCounts)
      .where(and(eq(recordCounts.workspaceId, slot("workspaceId")), eq(recordCounts.desk, slot("desk"))))
      .prepare(),
  };
});

/** Adds a record to the count of its present status, or takes it out. */
export function countRecord(store: Store, id: number, change: 1 | -1): void {
  queries(store).add.run({ id, change });
}

export function statusCounts(store: Store, desk: DeskKey): Partial<Record<string, number>> {
  const rows = queries(store).ofDesk.all({ ...desk });
  return Object.fromEntries(rows.map(({ status, count }) => [status, count]));
}
