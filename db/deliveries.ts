// Queries on what sources have delivered.
import { and, count, desc, eq, inArray, lte, max, ne } from "drizzle-orm";
import { connections, deliveries } from "./schema/connections";
import { prepared, slot, type Store } from "./store";

export type DeliveryRow = typeof deliveries.$inferSelect;
type State = DeliveryRow["state"];

const of = (connectionId: number, state: State) =>
  and(eq(deliveries.connectionId, connectionId), eq(deliveries.state, state));

const queries = prepared((db) => {
  const ofSource = eq(deliveries.connectionId, slot("connectionId"));
  return {
    byKey: db
      .select({ id: deliveries.id })
      .from(deliveries)
      .where(and(ofSource, eq(deliveries.key, slot("key"))))
      .prepare(),
    count: db
      .select({ count: count() })
      .from(deliveries)
      .where(and(ofSource, eq(deliveries.state, slot("state"))))
      .prepare(),
    rank: db
      .select({ rank: max(deliveries.rank) })
      .from(deliveries)
      .crossJoin(connections)
      .where(
        and(
          eq(deliveries.subject, slot("subject")),
          eq(connections.id, deliveries.connectionId),
          eq(connections.workspaceId, slot("workspaceId")),
          eq(deliveries.state, "done"),
        ),
      )
      .prepare(),
  };
});

export function hasDelivery(store: Store, connectionId: number, key: string): boolean {
  return queries(store).byKey.get({ connectionId, key }) !== undefined;
}

export function insertDelivery({ db }: Store, row: typeof deliveries.$inferInsert): void {
  db.insert(deliveries).values(row).run();
}

export function countDeliveries(store: Store, connectionId: number, state: State): number {
  return queries(store).count.get({ connectionId, state })?.count ?? 0;
}

export function latestDelivery({ db }: Store, connectionId: number, state: State): number {
  return (
    db
      .select({ id: max(deliveries.id) })
      .from(deliveries)
      .where(of(connectionId, state))
      .get()?.id ?? 0
  );
}

/** In order of arrival, but what goes to the ledger first. */
export function waitingDeliveries({ db }: Store, connectionId: number, upTo: number, limit: number): DeliveryRow[] {
  return db
    .select()
    .from(deliveries)
    .where(and(of(connectionId, "waiting"), lte(deliveries.id, upTo)))
    .orderBy(desc(deliveries.holds), deliveries.id)
    .limit(limit)
    .all();
}

/** Newest first. */
export function refusedDeliveries({ db }: Store, workspaceId: number, limit = -1) {
  const { id, label, cause, at } = deliveries;
  return db
    .select({ id, source: connections.name, label, cause, at })
    .from(connections)
    .crossJoin(deliveries)
    .where(
      and(
        eq(connections.workspaceId, workspaceId),
        eq(deliveries.connectionId, connections.id),
        eq(deliveries.state, "refused"),
      ),
    )
    .orderBy(desc(id))
    .limit(limit)
    .all();
}

/** Of all that any of the workspace's sources has had worked on this subject. */
export function highestRank(store: Store, workspaceId: number, subject: string): number {
  return queries(store).rank.get({ workspaceId, subject })?.rank ?? -1;
}

/** The source's other deliveries with the same bytes. */
export function deliveriesLike({ db }: Store, { id, connectionId }: DeliveryRow, digest: string): DeliveryRow[] {
  return db
    .select()
    .from(deliveries)
    .where(and(eq(deliveries.connectionId, connectionId), eq(deliveries.digest, digest), ne(deliveries.id, id)))
    .all();
}

export function updateDeliveries(store: Store, ids: number[], columns: Partial<DeliveryRow>): void {
  store.write(() => store.db.update(deliveries).set(columns).where(inArray(deliveries.id, ids)).run());
}

/** A later version has taken their place. */
export function dismissRefusedVersions({ db }: Store, { connectionId, rank }: DeliveryRow, subject: string): void {
  db.update(deliveries)
    .set({ state: "dismissed", body: null, digest: null })
    .where(and(of(connectionId, "refused"), eq(deliveries.subject, subject), lte(deliveries.rank, rank)))
    .run();
}

export function deleteDelivery(store: Store, id: number): void {
  store.write(() => store.db.delete(deliveries).where(eq(deliveries.id, id)).run());
}
