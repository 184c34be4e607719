// What standing rules go by, the files attached to records, and closed months with their packs.
import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { records } from "./records";
import { workspaces } from "./workspaces";

const ofDesk = () => ({ workspaceId: integer("workspace_id").notNull(), desk: text().notNull() });

/** Records that a standing rule may take, once nothing on their desk is left to decide. */
export const ruleCandidates = sqliteTable(
  "rule_candidates",
  { recordId: integer("record_id").primaryKey(), ...ofDesk() },
  (table) => [index("rule_candidates_by_desk").on(table.workspaceId, table.desk)],
);

/** The engine's answer as the first person to act on a record found it, and what people made of it. */
export const suggestions = sqliteTable(
  "suggestions",
  {
    recordId: integer("record_id").primaryKey(),
    ...ofDesk(),
    code: text(),
    /** Its stake's sums, and its answer, as JSON. */
    sums: text().notNull(),
    answer: text().notNull(),
    /** Sure, and with nothing to check. */
    clean: integer({ mode: "boolean" }).notNull(),
    /** Null while nobody has decided the record. */
    verdict: text({ enum: ["agreed", "in-bulk", "overruled"] }),
    /** The act behind the verdict. */
    eventId: integer("event_id").notNull(),
  },
  (table) => [index("suggestions_by_desk").on(table.workspaceId, table.desk, table.eventId)],
);

export const attachments = sqliteTable(
  "attachments",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    recordId: integer("record_id")
      .notNull()
      .references(() => records.id),
    name: text().notNull(),
    type: text().notNull(),
    size: integer().notNull(),
    sha256: text().notNull(),
    actor: text().notNull(),
    at: integer().notNull(),
    bytes: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [index("attachments_by_record").on(table.recordId)],
);

/** A month that is reopened keeps its row and its pack, and gets another of each when it is closed again. */
export const closings = sqliteTable(
  "closings",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    desk: text().notNull(),
    month: text().notNull(),
    actor: text().notNull(),
    at: integer().notNull(),
    records: integer().notNull(),
    fingerprint: text().notNull(),
    reopenedBy: text("reopened_by"),
    reopenedAt: integer("reopened_at"),
    reopenReason: text("reopen_reason"),
    /** The adjustments to other months that its pack lists. */
    carried: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [index("closings_by_month").on(table.workspaceId, table.desk, table.month)],
);

/** Each record of a month, as it was closed. Rows are kept by their pack, so that they can be written before the closing is. */
export const closedRecords = sqliteTable(
  "closed_records",
  {
    fingerprint: text().notNull(),
    recordId: integer("record_id").notNull(),
    /** Null once something in it has moved on that raises no version. */
    version: integer(),
    state: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.fingerprint, table.recordId] }),
    index("closed_by_record").on(table.recordId),
  ],
);

/** A pack's ZIP file, in parts that are each a short write. */
export const packParts = sqliteTable(
  "pack_parts",
  {
    fingerprint: text().notNull(),
    place: integer().notNull(),
    at: integer().notNull(),
    bytes: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.fingerprint, table.place] })],
);
