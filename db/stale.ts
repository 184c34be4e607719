// Which records must be derived again.
import { and, count, eq, gte, inArray, isNotNull, isNull, lte, notInArray, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { ofDesk, type RecordRow, selectRecords, SETTLED } from "./records";
import { records, staleRecords } from "./schema/records";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export const isOpen = () => inArray(records.status, ["waiting", "flagged"]);

const companion = alias(records, "companion");

/** `few` says that the condition picks so few records that listing all companions would cost more than loading them. */
export function markWhere(db: Store["db"], condition: SQL | undefined, few = false) {
  // Asked this way, indexes answer it. Reading `parentId` would load every wide row while the write lock is held.
  const companions = db.select({ id: companion.id }).from(companion).where(isNotNull(companion.parentId));
  const marked = db
    .select({ recordId: records.id, workspaceId: records.workspaceId, desk: records.desk })
    .from(records)
    .where(and(condition, few ? isNull(records.parentId) : notInArray(records.id, companions)));
  return db.insert(staleRecords).select(marked).onConflictDoNothing().prepare();
}

const staleOfDesk = () => and(eq(staleRecords.workspaceId, slot("workspaceId")), eq(staleRecords.desk, slot("desk")));
const lapsed = () => and(ofDesk(), lte(records.staleAt, slot("now")));

const queries = prepared((db) => ({
  one: markWhere(db, eq(records.id, slot("id")), true),
  all: markWhere(db, ofDesk()),
  open: markWhere(db, and(ofDesk(), isOpen())),
  raising: markWhere(
    db,
    inArray(
      records.id,
      db
        .select({ id: records.parentId })
        .from(records)
        .where(and(ofDesk(), isNotNull(records.parentId), notInArray(records.status, [...SETTLED]))),
    ),
    true,
  ),
  unplaced: markWhere(db, and(ofDesk(), isNull(records.group), eq(records.status, "needless")), true),
  day: markWhere(db, and(ofDesk(), eq(records.date, slot("date"))), true),
  group: markWhere(db, and(ofDesk(), eq(records.group, slot("group")), gte(records.sequence, slot("from"))), true),
  lapsed: markWhere(db, lapsed()),
  anyLapsed: db.select({ id: records.id }).from(records).where(lapsed()).limit(1).prepare(),
  clear: db
    .delete(staleRecords)
    .where(eq(staleRecords.recordId, slot("id")))
    .prepare(),
  isMarked: db
    .select()
    .from(staleRecords)
    .where(eq(staleRecords.recordId, slot("id")))
    .prepare(),
  inGroup: selectRecords(db)
    .innerJoin(staleRecords, eq(staleRecords.recordId, records.id))
    .where(and(ofDesk(), eq(records.group, slot("group")), lte(records.sequence, slot("to"))))
    .prepare(),
  count: db.select({ count: count() }).from(staleRecords).where(staleOfDesk()).prepare(),
  next: selectRecords(db)
    .where(
      inArray(
        records.id,
        db
          .select({ id: staleRecords.recordId })
          .from(staleRecords)
          .where(staleOfDesk())
          .orderBy(staleRecords.recordId)
          .limit(sql.placeholder("most")),
      ),
    )
    .prepare(),
}));

export function markRecordStale(store: Store, id: number): void {
  queries(store).one.run({ id });
}

/** A companion is decided with the record that raises it, so `open` takes in those too. */
export function markDeskStale(store: Store, desk: DeskKey, which: "all" | "open"): void {
  const { all, open, raising, unplaced } = queries(store);
  for (const query of which === "all" ? [all] : [open, raising, unplaced]) query.run({ ...desk });
}

export function markDayStale(store: Store, desk: DeskKey, date: string): void {
  queries(store).day.run({ ...desk, date });
}

export function markGroupStale(store: Store, desk: DeskKey, group: string, from = ""): void {
  queries(store).group.run({ ...desk, group, from });
}

/** Marks the records whose outcome time has made untrue. It takes the write lock only when there is one. */
export function markLapsed(store: Store, desk: DeskKey, now: number): void {
  if (queries(store).anyLapsed.get({ ...desk, now })) store.write(() => queries(store).lapsed.run({ ...desk, now }));
}

export function clearStale(store: Store, id: number): void {
  queries(store).clear.run({ id });
}

export function isStale(store: Store, row: Pick<RecordRow, "id" | "staleAt">, now: number): boolean {
  return (row.staleAt !== null && row.staleAt <= now) || queries(store).isMarked.get({ id: row.id }) !== undefined;
}

export function staleRowsOfGroup(store: Store, desk: DeskKey, group: string, to: string): RecordRow[] {
  return queries(store).inGroup.all({ ...desk, group, to });
}

export function countStale(store: Store, desk: DeskKey): number {
  return queries(store).count.get({ ...desk })?.count ?? 0;
}

export function nextStaleRows(store: Store, desk: DeskKey, most: number): RecordRow[] {
  return queries(store).next.all({ ...desk, most });
}
