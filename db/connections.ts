// Queries on connections.
import { and, eq } from "drizzle-orm";
import type { Family } from "@/lib/connections/kinds";
import { connections } from "./schema/connections";
import { prepared, slot, type Store } from "./store";

export type ConnectionRow = typeof connections.$inferSelect;

const queries = prepared((db) => {
  const select = () => db.select().from(connections);
  return {
    all: select().prepare(),
    byId: select()
      .where(eq(connections.id, slot("id")))
      .prepare(),
    byHandle: select()
      .where(eq(connections.handle, slot("handle")))
      .prepare(),
    ofFamily: select()
      .where(and(eq(connections.workspaceId, slot("workspaceId")), eq(connections.family, slot("family"))))
      .orderBy(connections.name)
      .prepare(),
  };
});

export const allConnections = (store: Store): ConnectionRow[] => queries(store).all.all();

export const connectionById = (store: Store, id: number): ConnectionRow | undefined => queries(store).byId.get({ id });

export function connectionByHandle(store: Store, handle: string): ConnectionRow | undefined {
  return queries(store).byHandle.get({ handle });
}

export function connectionsOf(store: Store, workspaceId: number, family: Family): ConnectionRow[] {
  return queries(store).ofFamily.all({ workspaceId, family });
}

export function insertConnection({ db }: Store, row: typeof connections.$inferInsert): ConnectionRow {
  return db.insert(connections).values(row).returning().get();
}

export function updateConnection(store: Store, id: number, columns: Partial<ConnectionRow>): void {
  store.write(() => store.db.update(connections).set(columns).where(eq(connections.id, id)).run());
}

export function deleteConnection({ db }: Store, id: number): void {
  db.delete(connections).where(eq(connections.id, id)).run();
}
