// Documents, their readings, the records derived from them, and the events that tell what was done to each.
import { isNotNull, sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { workspaces } from "./workspaces";

export const documents = sqliteTable(
  "documents",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    desk: text().notNull(),
    /** The id of the record that it is a revision of. */
    key: text().notNull(),
    digest: text().notNull(),
    actor: text().notNull(),
    at: integer().notNull(),
    body: text().notNull(),
  },
  (table) => [uniqueIndex("documents_by_key").on(table.workspaceId, table.desk, table.key, table.digest)],
);

export const readings = sqliteTable(
  "readings",
  {
    id: integer().primaryKey(),
    documentId: integer("document_id")
      .notNull()
      .references(() => documents.id),
    reader: text({ enum: ["rules", "model", "person"] }).notNull(),
    /** What the reader was told besides the text. */
    hints: text().notNull(),
    at: integer().notNull(),
    body: text().notNull(),
  },
  (table) => [index("readings_by_document").on(table.documentId)],
);

/** They keep their outcome. `awaiting_approval` is confirmed or resolved by one person, where the policy wants two. */
export const SETTLED = ["awaiting_approval", "confirmed", "resolved"] as const;
/** Somebody still has to act on them, so they keep a month open. */
export const PENDING = ["waiting", "flagged", "awaiting_approval"] as const;
/** Those that are in the queue, the totals and the exports. */
export const COUNTED = ["waiting", "flagged", ...SETTLED] as const;
/**
 * `withdrawn`: the record that raised it no longer does. `undone`: no import that stands has its document.
 * `needless`: its document needs no record, as a drawer that balances, and is kept for other records to look back on.
 */
export const STATUSES = [...COUNTED, "withdrawn", "voided", "undone", "needless"] as const;

export const records = sqliteTable(
  "records",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    desk: text().notNull(),
    key: text().notNull(),
    /** Set on a queue item that another record's engine raised, and that has no document of its own. */
    parentId: integer("parent_id"),
    readingId: integer("reading_id")
      .notNull()
      .references(() => readings.id),
    /** Rises whenever what an analyst would act on changes. Zero until the record is first derived. */
    version: integer().notNull(),
    policyVersion: integer("policy_version").notNull(),
    status: text({ enum: STATUSES }).notNull(),
    createdAt: integer("created_at").notNull(),
    /** The import that brought it in. It is not listed until all of that import is in. */
    importId: integer("import_id"),
    /** A hash of what it is known by, where its document gives no id of its own. */
    identity: text(),

    /** What the record depends on (a charge, a branch, a bank), and its place among the others there. */
    group: text("group_key"),
    sequence: text().notNull(),
    /** Whose it is across groups, such as a teller's. */
    party: text(),
    /** When the passing of time alone makes the outcome untrue. */
    staleAt: integer("stale_at"),

    // Copied from the outcome, for sorting and filtering.
    due: integer().notNull(),
    mark: text({ enum: ["unsure", "review", "verify", "escalated", "warning", "clean"] }).notNull(),
    attention: text({ enum: ["review", "verify", "escalated"] }),
    rank: integer().notNull(),
    code: text(),
    subject: text().notNull(),
    date: text(),
    amount: integer(),

    /** The moment of working of the last act that fixed one. */
    workedAt: integer("worked_at"),
    settledBy: text("settled_by"),
    settledAt: integer("settled_at"),
    inBulk: integer("in_bulk", { mode: "boolean" }).notNull().default(false),
    /** Why it is flagged or voided. */
    flagReason: text("flag_reason"),
    resolution: text(),

    outcome: text(),
    /** The outcome that had been confirmed, on a reopened record. */
    reopenedFrom: text("reopened_from"),
    /** The state of a desk's fold after this record. */
    carry: text(),
    /** Its rows in `record_needs`. */
    needs: text(),

    /** The month that it is closed with, as `2026-03`. */
    month: text(),
    assignee: text(),
    approvedBy: text("approved_by"),
    approvedAt: integer("approved_at"),
    /** The standing rule that left it to a person, as one of its sample. */
    spotCheck: text("spot_check"),
  },
  (table) => [
    uniqueIndex("records_by_key").on(table.workspaceId, table.desk, table.key),
    // What follows the id is there so that a search, a filter or another order never loads a wide row.
    index("records_by_urgency").on(
      table.workspaceId,
      table.desk,
      table.status,
      table.due,
      table.rank,
      table.sequence,
      table.id,
      ...[table.key, table.subject, table.group, table.date, table.amount, table.code],
    ),
    index("records_by_mark").on(table.workspaceId, table.desk, table.status, table.mark, table.due),
    index("records_by_group").on(table.workspaceId, table.desk, table.group, table.sequence),
    index("records_by_party")
      .on(table.workspaceId, table.desk, table.party, table.sequence)
      .where(isNotNull(table.party)),
    index("records_by_date").on(table.workspaceId, table.desk, table.date, table.amount).where(isNotNull(table.date)),
    index("records_by_lapse").on(table.workspaceId, table.desk, table.staleAt).where(isNotNull(table.staleAt)),
    index("records_by_identity").on(table.workspaceId, table.desk, table.identity).where(isNotNull(table.identity)),
    index("records_by_month").on(table.workspaceId, table.desk, table.month, table.status, table.version),
    index("records_by_assignee")
      .on(table.workspaceId, table.desk, table.status, table.assignee)
      .where(isNotNull(table.assignee)),
    index("records_by_parent").on(table.parentId).where(isNotNull(table.parentId)),
  ],
);

/** How many records have each status. Every page shows these, and counting 100,000 rows for each would be its largest cost. */
export const recordCounts = sqliteTable(
  "record_counts",
  {
    workspaceId: integer("workspace_id").notNull(),
    desk: text().notNull(),
    status: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.desk, table.status] })],
);

/** Records to derive again. A table of its own, so that marking a whole desk does not rewrite its wide rows. */
export const staleRecords = sqliteTable(
  "stale_records",
  {
    /** No foreign key: checking one would load each wide row, and no record that is marked here is ever deleted. */
    recordId: integer("record_id").primaryKey(),
    workspaceId: integer("workspace_id").notNull(),
    desk: text().notNull(),
  },
  (table) => [index("stale_records_by_desk").on(table.workspaceId, table.desk)],
);

/** What each decision asked of the ledger, so that an import has only those decided again whose answers may differ. */
export const recordNeeds = sqliteTable(
  "record_needs",
  {
    workspaceId: integer("workspace_id").notNull(),
    token: text().notNull(),
    high: integer().notNull(),
    recordId: integer("record_id").notNull(),
    low: integer().notNull(),
    least: integer().notNull(),
    most: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.token, table.high, table.recordId] })],
);

/** Each document of an import, with the record that it went to. A record stands for as long as one of these does. */
export const arrivals = sqliteTable(
  "arrivals",
  {
    id: integer().primaryKey(),
    importId: integer("import_id").notNull(),
    /** Its place in the batch. */
    place: integer().notNull(),
    recordId: integer("record_id").notNull(),
    /** The rules' reading of that document alone. */
    readingId: integer("reading_id").notNull(),
    /** `outdated` is an earlier version that came again, and was not put back. */
    fate: text({ enum: ["added", "joined", "revised", "unchanged", "outdated", "needless"] }).notNull(),
    /** What it changed, in words. */
    note: text(),
  },
  (table) => [index("arrivals_by_import").on(table.importId), index("arrivals_by_record").on(table.recordId)],
);

/** Rows that came apart from any document. Only those of a published import are seen. */
export const bookRows = sqliteTable(
  "book_rows",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id").notNull(),
    desk: text().notNull(),
    importId: integer("import_id").notNull(),
    date: text().notNull(),
    book: text().notNull(),
    subject: text().notNull(),
    body: text().notNull(),
  },
  (table) => [
    index("book_rows_by_day").on(table.workspaceId, table.desk, table.book, table.date, table.subject),
    index("book_rows_by_import").on(table.importId),
  ],
);

/** A person's word that two records are a pair, or are none. It is kept from both ends. */
export const pairings = sqliteTable(
  "pairings",
  {
    recordId: integer("record_id").notNull(),
    eventId: integer("event_id").notNull(),
    otherId: integer("other_id").notNull(),
    isPair: integer("is_pair", { mode: "boolean" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.recordId, table.eventId, table.otherId] })],
);

/** What is left to do of an import or its undo. Each is one short write, and whoever finds one may do it. */
export const importSteps = sqliteTable(
  "import_steps",
  { id: integer().primaryKey(), importId: integer("import_id").notNull(), body: text().notNull() },
  (table) => [index("import_steps_by_import").on(table.importId)],
);

export const events = sqliteTable(
  "events",
  {
    id: integer().primaryKey(),
    /** Null for an act on the whole store, such as adding a user. */
    workspaceId: integer("workspace_id").references(() => workspaces.id),
    desk: text(),
    recordId: integer("record_id").references(() => records.id),
    kind: text().notNull(),
    actor: text().notNull(),
    at: integer().notNull(),
    /** What happened, in a sentence. */
    summary: text().notNull(),
    data: text().notNull(),
  },
  (table) => [
    index("events_by_record").on(table.recordId),
    index("events_by_workspace").on(table.workspaceId),
    index("events_that_reopen")
      .on(table.workspaceId, table.at)
      .where(sql`kind in ('reopened', 'flagged')`),
  ],
);
