// Queries on the outbox, and on what each channel has been told of.
import { and, count, desc, eq, getTableColumns, gt, inArray, lt, lte, max, ne, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { Family } from "@/lib/connections/kinds";
import { connections, messages, notices } from "./schema/connections";
import { prepared, slot, type Store } from "./store";

export type MessageRow = typeof messages.$inferSelect;
export type ListedMessage = MessageRow & { to: string };

const other = alias(messages, "other");

const queries = prepared((db) => {
  const ofOutlet = eq(messages.connectionId, slot("connectionId"));
  // The plus keeps SQLite on the record's few messages, where it would scan all that wait.
  const earlier = and(
    eq(other.recordId, messages.recordId),
    eq(other.connectionId, messages.connectionId),
    lt(other.id, messages.id),
    sql`+${other.state} = 'waiting'`,
  );
  return {
    due: db
      .select()
      .from(messages)
      .where(
        and(
          ofOutlet,
          eq(messages.state, "waiting"),
          lte(messages.dueAt, slot("now")),
          notExists(db.select().from(other).where(earlier)),
        ),
      )
      .orderBy(messages.dueAt, messages.id)
      .limit(1)
      .prepare(),
    told: db
      .selectDistinct({ name: connections.name })
      .from(messages)
      .innerJoin(connections, eq(connections.id, messages.connectionId))
      .where(
        and(
          eq(messages.recordId, slot("recordId")),
          eq(messages.type, slot("type")),
          inArray(messages.state, ["waiting", "sent"]),
        ),
      )
      .prepare(),
    count: db
      .select({ count: count() })
      .from(messages)
      .where(and(ofOutlet, eq(messages.state, slot("state"))))
      .prepare(),
  };
});

export function insertMessage({ db }: Store, row: typeof messages.$inferInsert): void {
  db.insert(messages).values(row).run();
}

export function messageById({ db }: Store, id: number): MessageRow | undefined {
  return db.select().from(messages).where(eq(messages.id, id)).get();
}

/** Those on one record go in order. */
export function nextMessage(store: Store, connectionId: number, now: number): MessageRow | undefined {
  return queries(store).due.get({ connectionId, now });
}

export function countMessages(store: Store, connectionId: number, state: MessageRow["state"]): number {
  return queries(store).count.get({ connectionId, state })?.count ?? 0;
}

export function latestFailed({ db }: Store, connectionId: number): number {
  const failed = and(eq(messages.connectionId, connectionId), eq(messages.state, "failed"));
  return (
    db
      .select({ id: max(messages.id) })
      .from(messages)
      .where(failed)
      .get()?.id ?? 0
  );
}

export function updateMessage(store: Store, id: number, columns: Partial<MessageRow>): void {
  store.write(() => store.db.update(messages).set(columns).where(eq(messages.id, id)).run());
}

/** After the outlet's settings have changed. */
export function hastenMessages({ db }: Store, connectionId: number): void {
  db.update(messages)
    .set({ dueAt: 0 })
    .where(and(eq(messages.connectionId, connectionId), eq(messages.state, "waiting")))
    .run();
}

export function withdrawMessages({ db }: Store, recordId: number, type: string): void {
  db.update(messages)
    .set({ state: "withdrawn" })
    .where(
      and(eq(messages.recordId, recordId), eq(messages.type, type), inArray(messages.state, ["waiting", "failed"])),
    )
    .run();
}

/** The names of the outlets that have been sent such a message on this record, or are about to be. */
export function outletsTold(store: Store, recordId: number, type: string): string[] {
  return queries(store)
    .told.all({ recordId, type })
    .map(({ name }) => name);
}

export function hasLaterMessage({ db }: Store, { id, recordId, connectionId }: MessageRow): boolean {
  const later = and(eq(messages.recordId, recordId ?? 0), eq(messages.connectionId, connectionId), gt(messages.id, id));
  return db.select({ id: messages.id }).from(messages).where(later).get() !== undefined;
}

/** Newest first. */
export function listMessages(
  { db }: Store,
  workspaceId: number,
  family: Family,
  which: "failed" | "others",
  limit: number,
): ListedMessage[] {
  const state = (which === "failed" ? eq : ne)(messages.state, "failed");
  return db
    .select({ ...getTableColumns(messages), to: connections.name })
    .from(messages)
    .innerJoin(connections, eq(connections.id, messages.connectionId))
    .where(and(eq(connections.workspaceId, workspaceId), eq(connections.family, family), state))
    .orderBy(desc(messages.id))
    .limit(limit)
    .all();
}

const onTopic = (connectionId: number, topic: string) =>
  and(eq(notices.connectionId, connectionId), eq(notices.topic, topic));

/** Those of these keys that the channel has not been told of. */
export function untoldKeys({ db }: Store, connectionId: number, topic: string, keys: string[]): Set<string> {
  const told = db
    .select()
    .from(notices)
    .where(and(onTopic(connectionId, topic), sql`${notices.key} = given.value`));
  const rows = db.all<{ value: string }>(
    sql`select value from json_each(${JSON.stringify(keys)}) given where ${notExists(told)}`,
  );
  return new Set(rows.map(({ value }) => value));
}

export function noteTold({ db }: Store, connectionId: number, topic: string, keys: string[]): void {
  db.run(
    sql`insert or ignore into ${notices} select ${connectionId}, ${topic}, value from json_each(${JSON.stringify(keys)})`,
  );
}

export function forgetToldExcept({ db }: Store, connectionId: number, topic: string, keys: string[]): void {
  const isOver = sql`${notices.key} not in (select value from json_each(${JSON.stringify(keys)}))`;
  db.delete(notices)
    .where(and(onTopic(connectionId, topic), isOver))
    .run();
}
