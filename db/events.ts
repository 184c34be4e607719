// The append-only history of who did what.
import { and, eq, gte, sql } from "drizzle-orm";
import { events } from "./schema/records";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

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

/** The records that were reopened or flagged since a moment, in that order. */
export function reopenedSince({ db }: Store, { workspaceId, desk }: DeskKey, since: number, actor: string): number[] {
  const rows = db
    .select({ recordId: events.recordId })
    .from(events)
    .where(
      and(
        eq(events.workspaceId, workspaceId),
        sql`kind in ('reopened', 'flagged')`,
        gte(events.at, since),
        eq(events.desk, desk),
        eq(events.actor, actor),
      ),
    )
    .orderBy(events.at, events.id)
    .all();
  return [...new Set(rows.flatMap(({ recordId }) => recordId ?? []))];
}

/** Everyone who has signed anything in a workspace. */
export function actorsIn({ db }: Store, workspaceId: number): string[] {
  const rows = db.selectDistinct({ actor: events.actor }).from(events).where(eq(events.workspaceId, workspaceId)).all();
  return rows.map(({ actor }) => actor);
}
