// The append-only history of who did what.
import { eq } from "drizzle-orm";
import { events } from "./schema/records";
import { prepared, slot, type Store } from "./store";

export type EventRow = typeof events.$inferSelect;

const queries = prepared((db) => ({
  insert: db
    .insert(events)
    .values({
      workspaceId: slot("workspaceId"),
      desk: slot("desk"),
      recordId: slot("recordId"),
      kind: slot("kind"),
      actor: slot("actor"),
      at: slot("at"),
      summary: slot("summary"),
      data: slot("data"),
    })
    .prepare(),
  ofRecord: db
    .select()
    .from(events)
    .where(eq(events.recordId, slot("recordId")))
    .orderBy(events.id)
    .prepare(),
}));

export function insertEvent(store: Store, row: Omit<EventRow, "id">): number {
  return store.write(() => Number(queries(store).insert.run(row).lastInsertRowid));
}

/** Oldest first. */
export function eventRows(store: Store, recordId: number): EventRow[] {
  return queries(store).ofRecord.all({ recordId });
}
