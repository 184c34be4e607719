// What standing rules go by: the records that they may take, and what people made of the engine's answers.
import { and, count, desc, eq, inArray, isNotNull, or, sql } from "drizzle-orm";
import { COUNTED } from "./records";
import { readings, records } from "./schema/records";
import { ruleCandidates, suggestions } from "./schema/supervision";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export type SuggestionRow = typeof suggestions.$inferSelect;

const waitingOnDesk = () =>
  and(eq(ruleCandidates.workspaceId, slot("workspaceId")), eq(ruleCandidates.desk, slot("desk")));

const queries = prepared((db) => ({
  mark: db
    .insert(ruleCandidates)
    .values({ recordId: slot("recordId"), workspaceId: slot("workspaceId"), desk: slot("desk") })
    .onConflictDoNothing()
    .prepare(),
  count: db.select({ count: count() }).from(ruleCandidates).where(waitingOnDesk()).prepare(),
  next: db.select().from(ruleCandidates).where(waitingOnDesk()).orderBy(ruleCandidates.recordId).limit(1).prepare(),
  clear: db
    .delete(ruleCandidates)
    .where(eq(ruleCandidates.recordId, slot("recordId")))
    .prepare(),
  suggestion: db
    .select()
    .from(suggestions)
    .where(eq(suggestions.recordId, slot("recordId")))
    .prepare(),
}));

export function markCandidate(store: Store, desk: DeskKey, recordId: number): void {
  queries(store).mark.run({ ...desk, recordId });
}

export function countCandidates(store: Store, desk: DeskKey): number {
  return queries(store).count.get({ ...desk })?.count ?? 0;
}

/** Removes it, so it is called inside the write that deals with it. */
export function takeCandidate(store: Store, desk: DeskKey): number | undefined {
  const recordId = queries(store).next.get({ ...desk })?.recordId;
  if (recordId !== undefined) queries(store).clear.run({ recordId });
  return recordId;
}

export const suggestionOf = (store: Store, recordId: number) => queries(store).suggestion.get({ recordId });

export function saveSuggestion({ db }: Store, row: SuggestionRow): void {
  db.insert(suggestions).values(row).onConflictDoUpdate({ target: suggestions.recordId, set: row }).run();
}

/** Clean answers with these codes that a person decided one by one, the latest first. */
export function latestVerdicts({ db }: Store, { workspaceId, desk }: DeskKey, codes: string[], limit: number) {
  const { code, sums, verdict } = suggestions;
  return db
    .select({ code, sums, verdict })
    .from(suggestions)
    .where(
      and(
        eq(suggestions.workspaceId, workspaceId),
        eq(suggestions.desk, desk),
        eq(suggestions.clean, true),
        inArray(code, codes),
        inArray(verdict, ["agreed", "overruled"]),
      ),
    )
    .orderBy(desc(suggestions.eventId))
    .limit(limit)
    .all();
}

/** Every record whose first answer may have been clean, the latest first. Whole outcomes would be too many to hold. */
export function answersGiven({ db }: Store, { workspaceId, desk }: DeskKey) {
  const { key, status, settledBy, resolution, outcome, flagReason } = records;
  const isCorrected = sql`${readings.reader} = 'person' and ${records.parentId} is null`;
  return db
    .select({
      ...{ key, status, settledBy, resolution, flagReason, suggestion: suggestions },
      isCorrected: sql`${isCorrected}`.mapWith(Boolean),
      code: sql<string | null>`${outcome} ->> '$.code'`,
      listing: sql<string>`${outcome} -> '$.listing'`,
      warnings: sql<number>`json_array_length(${outcome}, '$.warnings')`,
    })
    .from(records)
    .innerJoin(readings, eq(readings.id, records.readingId))
    .leftJoin(suggestions, eq(suggestions.recordId, records.id))
    .where(
      and(
        eq(records.workspaceId, workspaceId),
        eq(records.desk, desk),
        inArray(status, [...COUNTED, "voided"]),
        or(inArray(records.mark, ["clean", "escalated"]), isNotNull(suggestions.recordId), isCorrected),
      ),
    )
    .orderBy(desc(records.id))
    .all();
}
