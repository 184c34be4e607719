// Reads and writes single records, and the runs of them that an engine folds over.
import { and, between, desc, eq, getTableColumns, gte, isNull, lt, max, ne, sql } from "drizzle-orm";
import { countRecord } from "./record-counts";
import { COUNTED, PENDING, readings, records, SETTLED, STATUSES } from "./schema/records";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export type RecordRow = typeof records.$inferSelect & { reading: string };
export type Status = RecordRow["status"];
export type Mark = RecordRow["mark"];

const DERIVED = [
  "version",
  "policyVersion",
  "group",
  "sequence",
  "party",
  "staleAt",
  "due",
  "mark",
  "attention",
  "rank",
  "code",
  "subject",
  "date",
  "amount",
  "outcome",
  "carry",
  "month",
] as const;
export type DerivedColumns = Pick<RecordRow, (typeof DERIVED)[number]>;
export type ReviewColumns = Pick<
  RecordRow,
  | "version"
  | "status"
  | "readingId"
  | "workedAt"
  | "settledBy"
  | "settledAt"
  | "inBulk"
  | "flagReason"
  | "resolution"
  | "reopenedFrom"
  | "approvedBy"
  | "approvedAt"
>;

export { COUNTED, PENDING, SETTLED, STATUSES };

/** The `due` of a record with no deadline. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export const ofDesk = () => and(eq(records.workspaceId, slot("workspaceId")), eq(records.desk, slot("desk")));

export function selectRecords(db: Store["db"]) {
  return db
    .select({ ...getTableColumns(records), reading: readings.body })
    .from(records)
    .innerJoin(readings, eq(readings.id, records.readingId));
}

const MOST_NAMESAKES = 40;

const inGroup = () => and(ofDesk(), eq(records.group, slot("group")), isNull(records.parentId));

const inParty = () => and(ofDesk(), eq(records.party, slot("party")));

const within = () => and(between(records.sequence, slot("from"), slot("to")), ne(records.status, slot("but")));

const queries = prepared((db) => ({
  byId: selectRecords(db)
    .where(eq(records.id, slot("id")))
    .prepare(),
  byKey: selectRecords(db)
    .where(and(ofDesk(), eq(records.key, slot("key"))))
    .prepare(),
  outcome: db
    .select({ key: records.key, status: records.status, outcome: records.outcome })
    .from(records)
    .where(eq(records.id, slot("id")))
    .prepare(),
  idOfKey: db
    .select({ id: records.id })
    .from(records)
    .where(and(ofDesk(), eq(records.key, slot("key"))))
    .prepare(),
  named: db
    .select({ id: records.id })
    .from(records)
    .where(
      and(ofDesk(), gte(records.key, sql`${slot("name")} || '~'`), lt(records.key, sql`${slot("name")} || char(127)`)),
    )
    .orderBy(desc(records.id))
    .limit(MOST_NAMESAKES)
    .prepare(),
  known: db
    .select({ id: records.id })
    .from(records)
    .where(and(ofDesk(), eq(records.identity, slot("identity"))))
    .prepare(),
  companions: selectRecords(db)
    .where(eq(records.parentId, slot("id")))
    .prepare(),
  between: selectRecords(db).where(and(inGroup(), within())).orderBy(records.sequence).prepare(),
  ofParty: selectRecords(db).where(and(inParty(), within())).orderBy(records.sequence).prepare(),
  nextOfParty: db
    .select({ id: records.id })
    .from(records)
    .where(and(inParty(), gte(records.sequence, slot("sequence"))))
    .orderBy(records.sequence)
    .limit(1)
    .prepare(),
  newest: db
    .select({ id: max(records.id) })
    .from(records)
    .prepare(),
  delete: db
    .delete(records)
    .where(eq(records.id, slot("id")))
    .prepare(),
  before: selectRecords(db)
    .where(and(inGroup(), lt(records.sequence, slot("sequence"))))
    .orderBy(desc(records.sequence))
    .limit(sql.placeholder("count"))
    .prepare(),
  idBefore: db
    .select({ id: records.id })
    .from(records)
    .where(and(inGroup(), lt(records.sequence, slot("sequence"))))
    .orderBy(desc(records.sequence))
    .limit(1)
    .prepare(),
  idFrom: db
    .select({ id: records.id })
    .from(records)
    .where(and(inGroup(), gte(records.sequence, slot("sequence"))))
    .orderBy(records.sequence)
    .limit(1)
    .prepare(),
  insert: db
    .insert(records)
    .values({
      workspaceId: slot("workspaceId"),
      desk: slot("desk"),
      key: slot("key"),
      parentId: slot("parentId"),
      readingId: slot("readingId"),
      group: slot("group"),
      sequence: slot("sequence"),
      party: slot("party"),
      createdAt: slot("createdAt"),
      importId: slot("importId"),
      identity: slot("identity"),
      version: 0,
      policyVersion: 0,
      status: slot("status"),
      due: NEVER,
      mark: "unsure",
      rank: 9,
      subject: "",
    })
    .prepare(),
  saveDerived: db
    .update(records)
    .set(Object.fromEntries(DERIVED.map((column) => [column, slot(column)])))
    .where(eq(records.id, slot("id")))
    .prepare(),
}));

/** For an id that was listed a moment ago: a companion that only waited for something may have gone since. */
export const recordIfHeld = (store: Store, id: number): RecordRow | undefined => queries(store).byId.get({ id });

export function recordById(store: Store, id: number): RecordRow {
  const row = recordIfHeld(store, id);
  if (!row) throw new Error(`The store has no record ${id}.`);
  return row;
}

export function outcomeById(store: Store, id: number): Pick<RecordRow, "key" | "status" | "outcome"> | undefined {
  return queries(store).outcome.get({ id });
}

export function recordByKey(store: Store, desk: DeskKey, key: string): RecordRow | undefined {
  return queries(store).byKey.get({ ...desk, key });
}

export function recordIdOfKey(store: Store, desk: DeskKey, key: string): number | undefined {
  return queries(store).idOfKey.get({ ...desk, key })?.id;
}

/** Those known by this identity, the one with this id, and the latest that were told apart from it. */
export function recordsLike(store: Store, desk: DeskKey, name: string, identity: string | null): RecordRow[] {
  const { known, named, idOfKey } = queries(store);
  const holder = idOfKey.all({ ...desk, key: name });
  const found = [
    ...(identity === null ? [] : known.all({ ...desk, identity })),
    ...holder,
    ...(holder.length === 0 ? [] : named.all({ ...desk, name })),
  ];
  return [...new Set(found.map(({ id }) => id))].map((id) => recordById(store, id));
}

export function recordsKnownAs(store: Store, desk: DeskKey, identity: string): RecordRow[] {
  return queries(store)
    .known.all({ ...desk, identity })
    .map(({ id }) => recordById(store, id));
}

export function companionRows(store: Store, id: number): RecordRow[] {
  return queries(store).companions.all({ id });
}

/** In sequence order; both limits are inside. */
export function groupRows(
  store: Store,
  desk: DeskKey,
  group: string,
  from = "",
  to = "\uffff",
  only?: "recorded",
): RecordRow[] {
  return queries(store).between.all({ ...desk, group, from, to, but: only ? "needless" : "" });
}

export function partyRows(
  store: Store,
  desk: DeskKey,
  party: string,
  from: string,
  to: string,
  only?: "recorded",
): RecordRow[] {
  return queries(store).ofParty.all({ ...desk, party, from, to, but: only ? "needless" : "" });
}

/** The records on either side of a place in its group, and the next of its party. */
export function idsBeside(
  store: Store,
  desk: DeskKey,
  { group, party, sequence }: Pick<RecordRow, "group" | "party" | "sequence">,
): number[] {
  const { idBefore, idFrom, nextOfParty } = queries(store);
  return [idBefore, idFrom, nextOfParty].flatMap((query) => query.get({ ...desk, group, party, sequence })?.id ?? []);
}

/** The last `count` before a sequence, latest first. */
export function rowsBefore(store: Store, desk: DeskKey, group: string, sequence: string, count: number): RecordRow[] {
  return queries(store).before.all({ ...desk, group, sequence, count });
}

/** The record has no outcome until it is derived. */
export function insertRecord(
  store: Store,
  row: DeskKey &
    Pick<RecordRow, "key" | "parentId" | "readingId" | "group" | "sequence" | "createdAt"> &
    Partial<Pick<RecordRow, "importId" | "identity" | "status" | "party">>,
): number {
  const id = Number(
    queries(store).insert.run({ importId: null, identity: null, party: null, status: "waiting", ...row })
      .lastInsertRowid,
  );
  countRecord(store, id, 1);
  return id;
}

export function saveDerived(store: Store, id: number, columns: DerivedColumns): void {
  queries(store).saveDerived.run({ ...columns, id });
}

/** Inside a write, which keeps the counts true. */
export function updateRecord(
  store: Store,
  id: number,
  columns: Partial<
    ReviewColumns &
      Pick<
        RecordRow,
        "group" | "party" | "sequence" | "identity" | "importId" | "carry" | "parentId" | "assignee" | "spotCheck"
      >
  >,
): void {
  if (columns.status) countRecord(store, id, -1);
  store.db.update(records).set(columns).where(eq(records.id, id)).run();
  if (columns.status) countRecord(store, id, 1);
}

export const newestRecordId = (store: Store) => queries(store).newest.get()?.id ?? 0;

/** False for the newest record, which stays so that its id, a feed's place in the list, is never given again. */
export function deleteRecord(store: Store, id: number): boolean {
  if (newestRecordId(store) === id) return false;
  countRecord(store, id, -1);
  queries(store).delete.run({ id });
  return true;
}
