// The queries that only the report needs: a run's marks without their answers, and what people did in the queue.
import { and, count, desc, eq, inArray, isNull, not, type SQL, sql } from "drizzle-orm";
import { RULE_SIGN } from "@/lib/desks/supervision";
import { COUNTED, NEVER, SETTLED } from "./records";
import { calls } from "./schema/calls";
import { runResults, runs } from "./schema/evals";
import { readings, records } from "./schema/records";
import type { Store } from "./store";
import type { DeskKey } from "./workspaces";

export function markRows({ db }: Store, workspaceId: number, runId: string, grading: "final" | "raw") {
  const sure = sql`json_extract(${runResults.body}, ${`$.${grading}.sure`})`.mapWith(Boolean);
  return db
    .select({ id: runResults.caseId, cluster: runResults.cluster, correct: runResults[grading], sure })
    .from(runResults)
    .innerJoin(runs, eq(runs.number, runResults.run))
    .where(and(eq(runs.workspaceId, workspaceId), eq(runs.id, runId)))
    .orderBy(runResults.place)
    .all();
}

const ofDesk = ({ workspaceId, desk }: DeskKey, ...more: SQL[]) =>
  and(eq(records.workspaceId, workspaceId), eq(records.desk, desk), ...more);

export const byRule = () => sql`substr(${records.settledBy}, 1, ${RULE_SIGN.length}) = ${RULE_SIGN}`;

export function countByStatus({ db }: Store, key: DeskKey) {
  return db
    .select({ status: records.status, count: count() })
    .from(records)
    .where(ofDesk(key, inArray(records.status, COUNTED)))
    .groupBy(records.status)
    .all();
}

/** A stopped clock that ran out is due at zero, so one comparison serves both kinds of clock. */
export function countSettled({ db }: Store, key: DeskKey) {
  const tally = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);
  const confirmed = sql`${records.status} = 'confirmed'`;
  return db
    .select({
      inBulk: tally(sql`${confirmed} and ${records.inBulk}`),
      byRule: tally(byRule()),
      corrected: tally(sql`${confirmed} and not ${records.inBulk} and ${readings.reader} = 'person'`),
      withDeadline: tally(sql`${records.due} <> ${NEVER}`),
      inTime: tally(sql`${records.due} <> ${NEVER} and ${records.due} >= ${records.workedAt}`),
    })
    .from(records)
    .innerJoin(readings, eq(readings.id, records.readingId))
    .where(ofDesk(key, inArray(records.status, ["confirmed", "resolved"])))
    .get();
}

/** The wait from arrival to a person's confirmation that stands at this place, shortest first. */
export function waitAt({ db }: Store, key: DeskKey, place: number): number | null {
  const wait = sql`${records.settledAt} - ${records.createdAt}`.mapWith(Number);
  const confirmed = db
    .select({ wait })
    .from(records)
    .where(ofDesk(key, eq(records.status, "confirmed"), not(byRule())));
  return confirmed.orderBy(wait).limit(1).offset(place).get()?.wait ?? null;
}

/** What people settled, latest first. A record `wasRead` when it was unsure, corrected or resolved. */
export function latestSettled({ db }: Store, key: DeskKey, limit: number) {
  const { settledBy, settledAt, inBulk, mark, status } = records;
  const wasRead = sql`${mark} = 'unsure' or ${status} = 'resolved' or ${readings.reader} = 'person'`.mapWith(Boolean);
  return db
    .select({ by: settledBy, at: sql`${settledAt}`.mapWith(Number), inBulk, wasRead })
    .from(records)
    .innerJoin(readings, eq(readings.id, records.readingId))
    .where(ofDesk(key, inArray(status, SETTLED), not(byRule())))
    .orderBy(desc(settledAt))
    .limit(limit)
    .all();
}

/** The keys of the records that a model was asked about, latest first. */
export function keysRead({ db }: Store, key: DeskKey, ownerPrefix: string, limit: number): string[] {
  const recordId = sql`cast(substr(${calls.owner}, ${ownerPrefix.length + 1}) as integer)`;
  const owned = sql`${calls.owner} >= ${ownerPrefix} and ${calls.owner} < ${`${ownerPrefix}~`}`;
  const rows = db
    .select({ key: records.key })
    .from(calls)
    .crossJoin(records)
    .where(and(eq(calls.workspaceId, key.workspaceId), owned, ofDesk(key, eq(records.id, recordId))))
    .orderBy(desc(calls.id))
    .limit(limit)
    .all();
  return [...new Set(rows.map((row) => row.key))];
}

/** Records that a person opened and confirmed, latest first. A companion has no document of its own. */
export function reviewedIds({ db }: Store, key: DeskKey, limit: number): number[] {
  const opened = ofDesk(
    key,
    eq(records.status, "confirmed"),
    eq(records.inBulk, false),
    not(byRule()),
    isNull(records.parentId),
  );
  const rows = db.select({ id: records.id }).from(records).where(opened).orderBy(desc(records.settledAt));
  return rows
    .limit(limit)
    .all()
    .map(({ id }) => id);
}
