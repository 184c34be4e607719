// Runs and their graded results.
import { and, asc, desc, eq } from "drizzle-orm";
import { runResults, runs } from "./schema/evals";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export type RunRow = typeof runs.$inferSelect;
export type ResultRow = Omit<typeof runResults.$inferSelect, "run" | "place">;

export interface ResultFilter {
  caseId?: string;
  /** Only the cases that are wrong under this grading. */
  missesOf?: "final" | "raw";
  offset?: number;
  limit?: number;
}

const ofWorkspace = () => eq(runs.workspaceId, slot("workspaceId"));
const { caseId, body } = runResults;

const queries = prepared((db) => ({
  ofDesk: db
    .select()
    .from(runs)
    .where(and(ofWorkspace(), eq(runs.desk, slot("desk"))))
    .orderBy(desc(runs.number))
    .prepare(),
  ids: db.select({ id: runs.id }).from(runs).where(ofWorkspace()).prepare(),
  byId: db
    .select()
    .from(runs)
    .where(and(ofWorkspace(), eq(runs.id, slot("id"))))
    .prepare(),
  insertResult: db
    .insert(runResults)
    .values({
      run: slot("run"),
      place: slot("place"),
      caseId: slot("caseId"),
      cluster: slot("cluster"),
      final: slot("final"),
      raw: slot("raw"),
      body: slot("body"),
    })
    .prepare(),
}));

/** The last stored comes first. */
export function runRows(store: Store, key: DeskKey): RunRow[] {
  return queries(store).ofDesk.all({ ...key });
}

export function runIds(store: Store, workspaceId: number): string[] {
  const rows = queries(store).ids.all({ workspaceId });
  return rows.map(({ id }) => id);
}

export function runRow(store: Store, workspaceId: number, id: string): RunRow | undefined {
  return queries(store).byId.get({ workspaceId, id });
}

export function insertRun(store: Store, row: typeof runs.$inferInsert): number {
  return Number(store.db.insert(runs).values(row).run().lastInsertRowid);
}

export function updateRun(store: Store, number: number, columns: Partial<RunRow>): void {
  store.db.update(runs).set(columns).where(eq(runs.number, number)).run();
}

/** Inside a write. */
export function replaceResults(store: Store, run: number, rows: readonly ResultRow[]): void {
  store.db.delete(runResults).where(eq(runResults.run, run)).run();
  const { insertResult } = queries(store);
  const bit = (flag: boolean | null) => (flag === null ? null : Number(flag));
  rows.forEach((row, place) => insertResult.run({ ...row, final: bit(row.final), raw: bit(row.raw), run, place }));
}

export function resultBodies(store: Store, run: number, filter: ResultFilter): string[] {
  const wanted = and(
    eq(runResults.run, run),
    filter.caseId === undefined ? undefined : eq(caseId, filter.caseId),
    filter.missesOf && eq(runResults[filter.missesOf], false),
  );
  const rows = store.db.select({ body }).from(runResults).where(wanted).orderBy(asc(runResults.place));
  return rows
    .limit(filter.limit ?? 1e9)
    .offset(filter.offset ?? 0)
    .all()
    .map((row) => row.body);
}
