// Corpora with their keys, runs with their graded cases, and what the report assumes.
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { workspaces } from "./workspaces";

const ofDesk = () => ({
  workspaceId: integer("workspace_id")
    .notNull()
    .references(() => workspaces.id),
  desk: text().notNull(),
});

export const corpora = sqliteTable(
  "corpora",
  {
    id: integer().primaryKey(),
    ...ofDesk(),
    digest: text().notNull(),
    keyDigest: text("key_digest").notNull(),
    body: text().notNull(),
    /** The ledger, desk records and hints. Last, so that a list of corpora never reads through them. */
    books: text().notNull(),
  },
  (table) => [uniqueIndex("corpora_by_content").on(table.workspaceId, table.desk, table.digest, table.keyDigest)],
);

export const corpusCases = sqliteTable(
  "corpus_cases",
  {
    corpusId: integer("corpus_id")
      .notNull()
      .references(() => corpora.id),
    place: integer().notNull(),
    caseId: text("case_id").notNull(),
    document: text(),
    key: text(),
  },
  (table) => [
    primaryKey({ columns: [table.corpusId, table.place] }),
    uniqueIndex("corpus_cases_by_id").on(table.corpusId, table.caseId),
  ],
);

export const runs = sqliteTable(
  "runs",
  {
    number: integer().primaryKey(),
    ...ofDesk(),
    id: text().notNull(),
    corpusId: integer("corpus_id")
      .notNull()
      .references(() => corpora.id),
    status: text({ enum: ["queued", "running", "stopped", "done"] }).notNull(),
    stopAsked: integer("stop_asked", { mode: "boolean" }).notNull().default(false),
    stopCause: text("stop_cause"),
    /** Set when the dashboard started it. */
    jobId: integer("job_id"),
    pid: integer(),
    leaseUntil: integer("lease_until").notNull().default(0),
    done: integer().notNull().default(0),
    total: integer().notNull().default(0),
    body: text().notNull(),
    summary: text(),
  },
  (table) => [
    uniqueIndex("runs_by_id").on(table.workspaceId, table.id),
    index("runs_by_desk").on(table.workspaceId, table.desk),
  ],
);

/** A graded case or a probe's pair. The columns before `body` let a paired test or a list of misses skip it. */
export const runResults = sqliteTable(
  "run_results",
  {
    run: integer()
      .notNull()
      .references(() => runs.number),
    place: integer().notNull(),
    caseId: text("case_id").notNull(),
    cluster: text(),
    final: integer({ mode: "boolean" }),
    raw: integer({ mode: "boolean" }),
    body: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.run, table.place] }),
    index("run_results_by_case").on(table.run, table.caseId),
  ],
);

/** The figures with which the report prices a desk's month. */
export const assumptions = sqliteTable("assumptions", { ...ofDesk(), body: text().notNull() }, (table) => [
  primaryKey({ columns: [table.workspaceId, table.desk] }),
]);
