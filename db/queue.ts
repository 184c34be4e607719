// The queue's lists and counts: sorted, filtered and paged in SQL.
import {
  and,
  asc,
  between,
  count,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  lt,
  lte,
  notInArray,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { countFates, unfinishedImports } from "./arrivals";
import { statusCounts } from "./record-counts";
import { COUNTED, type Mark, ofDesk, type RecordRow, type Status, STATUSES } from "./records";
import { records } from "./schema/records";
import { isOpen } from "./stale";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export const VIEWS = ["waiting", "mine", "expired", "flagged", "approval", "done", "removed", "all"] as const;
export type View = (typeof VIEWS)[number];

const SORTS = {
  urgency: [records.due, records.rank, records.sequence],
  arrival: [],
  id: [records.key],
  subject: [records.subject],
  date: [records.date, records.sequence],
  amount: [records.amount],
  code: [records.code, records.sequence],
  settled: [records.settledAt],
};

export interface Filter extends DeskKey {
  now: number;
  view?: View;
  status?: Status;
  mark?: Mark;
  code?: string;
  /** Part of an id, a subject or a group. */
  search?: string;
  from?: string;
  to?: string;
  month?: string;
  /** Whose the `mine` list is. */
  actor?: string;
  assignee?: string;
  settledBy?: string;
  /** Ranges of `due`, of which it is in one. */
  dueIn?: [from: number, to: number][];
  /** Only records that arrived after this one. */
  afterId?: number;
}

export interface Order {
  sort: keyof typeof SORTS;
  descending: boolean;
}

const UNCOUNTED = STATUSES.filter((status) => !COUNTED.some((counted) => counted === status));

const assignedTo = (name: string | SQL) =>
  and(isNotNull(records.assignee), sql`lower(${records.assignee}) = lower(${name})`);

function inView(view: View, { now, actor = "" }: Filter, due = sql`${records.due}`): SQL | undefined {
  if (view === "all") return notInArray(records.status, UNCOUNTED);
  if (view === "mine") return and(isOpen(), assignedTo(actor));
  if (view === "approval") return eq(records.status, "awaiting_approval");
  if (view === "done") return inArray(records.status, ["confirmed", "resolved"]);
  if (view === "removed") return inArray(records.status, ["voided", "undone"]);
  if (view === "flagged") return eq(records.status, "flagged");
  return and(eq(records.status, "waiting"), view === "expired" ? lt(due, now) : gte(due, now));
}

/** An unsure record may be escalated too, and is listed under both. */
function marked(mark: Mark): SQL {
  const asksAttention = mark === "review" || mark === "verify" || mark === "escalated";
  return asksAttention ? eq(records.attention, mark) : eq(records.mark, mark);
}

const anywhere = (text: string) => `%${text.replace(/[%_\\]/g, "\\$&")}%`;

/** The imports that are partly in, or partly taken out again. */
const inTransit = (store: Store, desk: DeskKey) =>
  unfinishedImports(store, desk).filter(({ state }) => state !== "writing");

function conditionOf(store: Store, filter: Filter, anyStatus = false): SQL | undefined {
  const { workspaceId, desk, view, status, mark, code, search, from, to, afterId } = filter;
  const { month, assignee, settledBy, dueIn } = filter;
  const unlisted = inTransit(store, { workspaceId, desk }).map(({ id }) => id);
  const searched = [records.key, records.subject, records.group];
  return and(
    eq(records.workspaceId, workspaceId),
    eq(records.desk, desk),
    view ? inView(view, filter) : status || anyStatus ? undefined : notInArray(records.status, UNCOUNTED),
    unlisted.length > 0 ? notInArray(sql`coalesce(${records.importId}, 0)`, unlisted) : undefined,
    status && eq(records.status, status),
    mark && marked(mark),
    code ? eq(records.code, code) : undefined,
    search ? or(...searched.map((column) => sql`${column} like ${anywhere(search)} escape '\\'`)) : undefined,
    from ? gte(records.date, from) : undefined,
    to ? lte(records.date, to) : undefined,
    month ? eq(records.month, month) : undefined,
    assignee ? assignedTo(assignee) : undefined,
    settledBy ? eq(records.settledBy, settledBy) : undefined,
    dueIn && or(...dueIn.map(([from, to]) => between(records.due, from, to))),
    afterId ? gt(records.id, afterId) : undefined,
  );
}

function ordering({ sort, descending }: Order): SQL[] {
  return [...SORTS[sort], records.id].map((column) => (descending ? desc(column) : asc(column)));
}

/** Ids alone, so that a sort or a long offset carries no wide row. */
function idsQuery(store: Store, filter: Filter, order: Order) {
  return store.db
    .select({ id: records.id })
    .from(records)
    .where(conditionOf(store, filter))
    .orderBy(...ordering(order));
}

export function listedIds(store: Store, filter: Filter, order: Order, limit: number, offset = 0): number[] {
  return idsQuery(store, filter, order)
    .limit(limit)
    .offset(offset)
    .all()
    .map(({ id }) => id);
}

/** The whole list, so many ids at a time. The store can do nothing else until the last has been taken. */
export function* listedInChunks(store: Store, filter: Filter, order: Order, size: number): Generator<number[]> {
  const query = idsQuery(store, filter, order).toSQL();
  let chunk: number[] = [];
  for (const id of store.sqlite.prepare<unknown[], number>(query.sql).pluck().iterate(query.params)) {
    if (chunk.push(id) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

export function countListed(store: Store, filter: Filter): number {
  return store.db.select({ count: count() }).from(records).where(conditionOf(store, filter)).get()?.count ?? 0;
}

/** The key of the record that follows this one in a list, whether or not this one is still in it. */
export function keyAfter(store: Store, filter: Filter, order: Order, row: RecordRow): string | null {
  const columns = [...SORTS[order.sort], records.id];
  // SQLite sorts null first, and compares it with nothing; -Infinity stands in for it.
  const comparable = sql.join(
    columns.map((column) => (column.notNull ? sql`${column}` : sql`coalesce(${column}, -9e999)`)),
    sql`, `,
  );
  const own = sql`(select ${comparable} from ${records} where ${records.id} = ${row.id})`;
  const beyond = order.descending ? sql`(${comparable}) < ${own}` : sql`(${comparable}) > ${own}`;
  // Left to itself, SQLite seeks to the list's start and scans from there. The plus makes it seek to this record.
  const listed = and(
    conditionOf(store, { ...filter, view: undefined }, filter.view !== undefined),
    filter.view && inView(filter.view, filter, sql`+${records.due}`),
  );
  const next = store.db
    .select({ key: records.key })
    .from(records)
    .where(and(listed, beyond))
    .orderBy(...ordering(order))
    .limit(1);
  return next.get()?.key ?? null;
}

/** The names that records are assigned to. */
export function assigneesOf({ db }: Store, { workspaceId, desk }: DeskKey): string[] {
  const assigned = and(eq(records.workspaceId, workspaceId), eq(records.desk, desk), isNotNull(records.assignee));
  const rows = db.selectDistinct({ name: records.assignee }).from(records).where(assigned).all();
  return rows.flatMap(({ name }) => name ?? []);
}

const expiredCount = prepared((db) =>
  db
    .select({ count: count() })
    .from(records)
    .where(and(ofDesk(), eq(records.status, "waiting"), lt(records.due, slot("now"))))
    .prepare(),
);

const mineCount = prepared((db) =>
  db
    .select({ count: count() })
    .from(records)
    .where(and(ofDesk(), isOpen(), assignedTo(slot("actor"))))
    .prepare(),
);

export function countViews(store: Store, desk: DeskKey, now: number, actor: string): Record<View, number> {
  const moving = inTransit(store, desk);
  // The kept counts cannot tell how far an undo has got, so until it ends each list is counted.
  const isUndoing = moving.some(({ state }) => state === "undone");
  const counted = (view: View, kept: number) => (isUndoing ? countListed(store, { ...desk, now, actor, view }) : kept);
  const arriving = moving.reduce(
    (sum, { id, state }) => sum + (state === "published" ? (countFates(store, id).added ?? 0) : 0),
    0,
  );
  const counts = statusCounts(store, desk);
  const held = (...statuses: Status[]) => statuses.reduce((sum, status) => sum + (counts[status] ?? 0), 0);
  const expired = counted("expired", expiredCount(store).get({ ...desk, now })?.count ?? 0);
  const waiting = counted("waiting", Math.max(0, held("waiting") - expired - arriving));
  const flagged = counted("flagged", held("flagged"));
  const approval = counted("approval", held("awaiting_approval"));
  const done = counted("done", held("confirmed", "resolved"));
  return {
    ...{ waiting, expired, flagged, approval, done, all: waiting + expired + flagged + approval + done },
    mine: counted("mine", mineCount(store).get({ ...desk, actor })?.count ?? 0),
    removed: counted("removed", held("voided", "undone")),
  };
}
