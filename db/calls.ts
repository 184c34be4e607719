// Queries on model calls and the daily count of attempts.
import { and, desc, eq, sql } from "drizzle-orm";
import { callDays, calls } from "./schema/calls";
import { prepared, slot, type Store } from "./store";

export type CallRow = typeof calls.$inferSelect;

const ofOwner = () => and(eq(calls.workspaceId, slot("workspaceId")), eq(calls.owner, slot("owner")));

const queries = prepared((db) => ({
  insert: db
    .insert(calls)
    .values({ workspaceId: slot("workspaceId"), owner: slot("owner"), slot: slot("slot"), body: slot("body") })
    .prepare(),
  ofOwner: db.select().from(calls).where(ofOwner()).orderBy(calls.id).prepare(),
  latest: db
    .select()
    .from(calls)
    .where(and(ofOwner(), eq(calls.slot, slot("slot"))))
    .orderBy(desc(calls.id))
    .limit(1)
    .prepare(),
}));

export function insertCall(store: Store, row: Omit<CallRow, "id" | "failure">): number {
  return Number(queries(store).insert.run(row).lastInsertRowid);
}

export function updateCall({ db }: Store, id: number, columns: Partial<Pick<CallRow, "body" | "failure">>): void {
  db.update(calls).set(columns).where(eq(calls.id, id)).run();
}

export function latestCallRow(store: Store, place: Pick<CallRow, "workspaceId" | "owner" | "slot">) {
  return queries(store).latest.get(place);
}

/** Oldest first. */
export function callRows(store: Store, workspaceId: number, owner: string): CallRow[] {
  return queries(store).ofOwner.all({ workspaceId, owner });
}

export function attemptsOn({ db }: Store, day: string): number {
  return db.select().from(callDays).where(eq(callDays.day, day)).get()?.attempts ?? 0;
}

/** False, with nothing counted, when the day has had `most`. The write lock makes the check and the count one step. */
export function countAttempt(store: Store, day: string, most: number): boolean {
  return store.write(() => {
    if (attemptsOn(store, day) >= most) return false;
    store.db
      .insert(callDays)
      .values({ day, attempts: 1 })
      .onConflictDoUpdate({ target: callDays.day, set: { attempts: sql`${callDays.attempts} + 1` } })
      .run();
    return true;
  });
}
