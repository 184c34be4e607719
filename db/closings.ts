// Closed months: each closing, its records as they were closed, and its pack.
import { and, desc, eq, getTableColumns, inArray, isNull, lt, notInArray, sql } from "drizzle-orm";
import { COUNTED, type Status } from "./records";
import { records } from "./schema/records";
import { closedRecords, closings, packParts } from "./schema/supervision";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export type ClosingRow = typeof closings.$inferSelect;

/** Those that a pack accounts for. */
export const IN_PACK: Status[] = [...COUNTED, "voided"];

const inMonth = ({ workspaceId, desk }: DeskKey, month: string, statuses: Status[]) =>
  and(
    eq(records.workspaceId, workspaceId),
    eq(records.desk, desk),
    eq(records.month, month),
    inArray(records.status, statuses),
  );

const queries = prepared((db) => ({
  holding: db
    .select({ ...getTableColumns(closings), state: closedRecords.state })
    .from(closedRecords)
    .innerJoin(closings, and(eq(closings.fingerprint, closedRecords.fingerprint), isNull(closings.reopenedAt)))
    .where(eq(closedRecords.recordId, slot("recordId")))
    .prepare(),
  movedOn: db
    .update(closedRecords)
    .set({ version: null })
    .where(eq(closedRecords.recordId, slot("recordId")))
    .prepare(),
  state: db
    .select({ state: closedRecords.state })
    .from(closedRecords)
    .where(and(eq(closedRecords.fingerprint, slot("fingerprint")), eq(closedRecords.recordId, slot("recordId"))))
    .prepare(),
}));

/** The latest first, reopened ones too. */
export function closingRows({ db }: Store, { workspaceId, desk }: DeskKey): ClosingRow[] {
  return db
    .select()
    .from(closings)
    .where(and(eq(closings.workspaceId, workspaceId), eq(closings.desk, desk)))
    .orderBy(desc(closings.id))
    .all();
}

export function insertClosing({ db }: Store, row: typeof closings.$inferInsert): ClosingRow {
  return db.insert(closings).values(row).returning().get();
}

export function updateClosing({ db }: Store, id: number, columns: Partial<ClosingRow>): void {
  db.update(closings).set(columns).where(eq(closings.id, id)).run();
}

/** The closed months that hold a record, each with the state in which it does. */
export const closingsHolding = (store: Store, recordId: number) => queries(store).holding.all({ recordId });

export const closedStateOf = (store: Store, fingerprint: string, recordId: number) =>
  queries(store).state.get({ fingerprint, recordId })?.state;

export function markMovedOn(store: Store, recordId: number): void {
  queries(store).movedOn.run({ recordId });
}

export function insertClosedRecords({ db }: Store, rows: (typeof closedRecords.$inferInsert)[]): void {
  db.insert(closedRecords).values(rows).run();
}

/** In order of arrival. */
export function versionsIn({ db }: Store, desk: DeskKey, month: string, statuses = IN_PACK) {
  return db
    .select({ id: records.id, version: records.version, status: records.status })
    .from(records)
    .where(inMonth(desk, month, statuses))
    .all()
    .sort((a, b) => a.id - b.id);
}

/** The records that have joined a closed month, left it, or got another version since. */
export function idsChangedSince(store: Store, closing: ClosingRow): number[] {
  const { recordId, version, fingerprint } = closedRecords;
  const rows = store.db.select({ recordId, version }).from(closedRecords).where(eq(fingerprint, closing.fingerprint));
  const closed = new Map(rows.all().map((row) => [row.recordId, row.version]));
  const changed = versionsIn(store, closing, closing.month).filter(
    (now) => !(closed.get(now.id) === now.version && closed.delete(now.id)),
  );
  return [...new Set([...changed.map(({ id }) => id), ...closed.keys()])].sort((a, b) => a - b);
}

/** The latest month before `before` that has a record. */
export function latestMonth({ db }: Store, { workspaceId, desk }: DeskKey, before = "9"): string | undefined {
  const ofDesk = and(eq(records.workspaceId, workspaceId), eq(records.desk, desk));
  const rows = db
    .select({ month: records.month })
    .from(records)
    .where(and(ofDesk, lt(records.month, before), inArray(sql`+${records.status}`, [...COUNTED])));
  return rows.orderBy(desc(records.month)).limit(1).get()?.month ?? undefined;
}

export function insertPackPart({ db }: Store, row: typeof packParts.$inferInsert): void {
  db.insert(packParts).values(row).run();
}

export function packBytes({ db }: Store, fingerprint: string): Buffer {
  const parts = db.select().from(packParts).where(eq(packParts.fingerprint, fingerprint)).orderBy(packParts.place);
  return Buffer.concat(parts.all().map(({ bytes }) => bytes));
}

/** Clears what a closing that never finished had written before this moment. */
export function deleteUnclosedPacks({ db }: Store, before: number): void {
  const closed = db.select({ fingerprint: closings.fingerprint }).from(closings);
  const left = db
    .delete(packParts)
    .where(and(notInArray(packParts.fingerprint, closed), lt(packParts.at, before)))
    .returning({ fingerprint: packParts.fingerprint })
    .all();
  for (const { fingerprint } of left) db.delete(closedRecords).where(eq(closedRecords.fingerprint, fingerprint)).run();
}
