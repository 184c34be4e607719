// Reads a workspace's whole history, newest first.
import { and, desc, eq, getTableColumns, isNull, lt, or, sql } from "drizzle-orm";
import type { EventRow } from "./events";
import { events, records } from "./schema/records";
import type { Store } from "./store";

export interface AuditFilter {
  workspaceId: number;
  /** Also the acts on the whole store: users, sign-ins and backups. */
  storeWide: boolean;
  desk?: string;
  /** Part of a name, a record's id or a summary. */
  search?: string;
  before?: number;
}

export type AuditRow = EventRow & { record: string | null };

export function auditRows(
  { db }: Store,
  { workspaceId, storeWide, desk, search, before }: AuditFilter,
  limit: number,
): AuditRow[] {
  const searched = [events.actor, events.summary, records.key];
  return db
    .select({ ...getTableColumns(events), record: records.key })
    .from(events)
    .leftJoin(records, eq(records.id, events.recordId))
    .where(
      and(
        // The plus keeps SQLite walking back from the newest event, where it would sort the workspace's whole history.
        or(sql`+${events.workspaceId} = ${workspaceId}`, storeWide ? isNull(events.workspaceId) : undefined),
        desk ? eq(events.desk, desk) : undefined,
        search ? or(...searched.map((column) => sql`instr(lower(${column}), lower(${search})) > 0`)) : undefined,
        before ? lt(events.id, before) : undefined,
      ),
    )
    .orderBy(desc(events.id))
    .limit(limit)
    .all();
}
