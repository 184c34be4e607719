// Reads a workspace's whole history, newest first.
import { and, desc, eq, getTableColumns, gte, inArray, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import { RULE_SIGN } from "@/lib/desks/supervision";
import type { EventRow } from "./events";
import { events, records } from "./schema/records";
import type { Store } from "./store";
import type { DeskKey } from "./workspaces";

export const SOURCES = ["person", "token", "rule", "command", "tieout"] as const;
export type Source = (typeof SOURCES)[number];

/** An event's source shows in the name that it is signed with. */
const source = sql<Source>`case
  when ${events.actor} glob ${`${RULE_SIGN}*`} then 'rule'
  when ${events.actor} glob '* (feed)' then 'token'
  when ${events.actor} glob '* (command line)' or ${events.actor} = 'Command line' then 'command'
  when ${events.actor} = 'Tieout' then 'tieout'
  else 'person' end`;

export interface AuditFilter {
  workspaceId: number;
  /** Also the acts on the whole store: users, sign-ins and backups. */
  storeWide: boolean;
  desk?: string;
  source?: Source;
  kinds?: readonly string[];
  since?: number;
  until?: number;
  /** Part of a name, a record's id, a summary or a change. */
  search?: string;
  before?: number;
}

export type AuditRow = EventRow & { record: string | null; source: Source };

function select(db: Store["db"], condition: SQL | undefined) {
  return db
    .select({ ...getTableColumns(events), record: records.key, source })
    .from(events)
    .leftJoin(records, eq(records.id, events.recordId))
    .where(condition);
}

export function auditRows({ db }: Store, filter: AuditFilter, limit: number): AuditRow[] {
  const { workspaceId, storeWide, desk, kinds, since, until, search, before } = filter;
  const searched = [events.actor, events.summary, records.key, sql`(${events.data} -> '$.changes')`];
  const condition = and(
    // The plus keeps SQLite walking back from the newest event, where it would sort the workspace's whole history.
    or(sql`+${events.workspaceId} = ${workspaceId}`, storeWide ? isNull(events.workspaceId) : undefined),
    desk ? eq(events.desk, desk) : undefined,
    filter.source && sql`${source} = ${filter.source}`,
    kinds && inArray(events.kind, [...kinds]),
    since === undefined ? undefined : gte(events.at, since),
    until === undefined ? undefined : lt(events.at, until),
    search ? or(...searched.map((column) => sql`instr(lower(${column}), lower(${search})) > 0`)) : undefined,
    before ? lt(events.id, before) : undefined,
  );
  return select(db, condition).orderBy(desc(events.id)).limit(limit).all();
}

/** Oldest first: all that was done to a month's records, and to their desk since a moment. Its policy counts from the start. */
export function monthAuditRows(
  { db }: Store,
  { workspaceId, desk }: DeskKey,
  month: string,
  since: number,
): AuditRow[] {
  const ofMonth = and(eq(records.workspaceId, workspaceId), eq(records.desk, desk), eq(records.month, month));
  const ofDesk = and(
    eq(events.workspaceId, workspaceId),
    isNull(events.recordId),
    eq(events.desk, desk),
    or(gte(events.at, since), inArray(events.kind, ["policy", "rule", "imported"])),
  );
  const inMonth = inArray(events.recordId, db.select({ id: records.id }).from(records).where(ofMonth));
  return [...select(db, inMonth).all(), ...select(db, ofDesk).all()].sort((a, b) => a.id - b.id);
}
