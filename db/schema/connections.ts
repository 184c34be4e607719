// Connections to the outside, what has come in through them, and what is to go out.
import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Family, KindName } from "@/lib/connections/kinds";
import { workspaces } from "./workspaces";

export const connections = sqliteTable(
  "connections",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    family: text().$type<Family>().notNull(),
    kind: text().$type<KindName>().notNull(),
    name: text().notNull(),
    /** As they were typed. */
    settings: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
    /** Encrypted. */
    secret: text(),
    /** Random. A provider posts to an address that ends in it. */
    handle: text().notNull(),
    createdAt: integer("created_at").notNull(),
    /** Where a source has got to, as JSON. */
    cursor: text(),
    /** When a source is next pulled, or a channel's notices are next looked for. */
    dueAt: integer("due_at").notNull().default(0),
    succeededAt: integer("succeeded_at"),
    arrivedAt: integer("arrived_at"),
    error: text(),
    failingSince: integer("failing_since"),
    /** The one process that works it, and until when that is believed to be at work. */
    pid: integer(),
    leaseUntil: integer("lease_until").notNull().default(0),
  },
  (table) => [
    uniqueIndex("connections_by_name").on(table.workspaceId, table.family, table.name),
    uniqueIndex("connections_by_handle").on(table.handle),
  ],
);

const connectionId = () =>
  integer("connection_id")
    .notNull()
    .references(() => connections.id, { onDelete: "cascade" });

/** One that is worked stays, without its body, so that a repeat is known. */
export const deliveries = sqliteTable(
  "deliveries",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    connectionId: connectionId(),
    /** The same for a repeat. */
    key: text().notNull(),
    label: text().notNull(),
    /** What it is a version of, such as an alert or a file's name. A higher rank is a later version. */
    subject: text(),
    rank: integer().notNull().default(0),
    /** A payload, with card numbers masked. Mail and files stay where they are, since those cannot be masked. */
    body: text(),
    holds: text({ enum: ["ledger", "documents"] }),
    /** Of a mail or a file, once it has been fetched. */
    digest: text(),
    state: text({ enum: ["waiting", "done", "refused", "dismissed"] }).notNull(),
    attempts: integer().notNull().default(0),
    cause: text(),
    at: integer().notNull(),
  },
  (table) => [
    uniqueIndex("deliveries_by_key").on(table.connectionId, table.key),
    index("deliveries_by_state").on(table.connectionId, table.state),
    index("deliveries_by_subject").on(table.subject).where(isNotNull(table.subject)),
    index("deliveries_by_digest").on(table.connectionId, table.digest).where(isNotNull(table.digest)),
  ],
);

/** The outbox, of notices and of webhooks. */
export const messages = sqliteTable(
  "messages",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    connectionId: connectionId(),
    /** What its receiver knows it by, at every attempt. */
    uid: text().notNull(),
    recordId: integer("record_id"),
    type: text().notNull(),
    label: text().notNull(),
    body: text().notNull(),
    /** `withdrawn`: its record was reopened before it arrived. */
    state: text({ enum: ["waiting", "sent", "failed", "withdrawn", "dismissed"] }).notNull(),
    attempts: integer().notNull().default(0),
    at: integer().notNull(),
    dueAt: integer("due_at").notNull(),
    error: text(),
  },
  (table) => [
    index("messages_by_state").on(table.connectionId, table.state, table.dueAt),
    index("messages_by_record").on(table.recordId, table.connectionId).where(isNotNull(table.recordId)),
  ],
);

/** What each channel has been told of. */
export const notices = sqliteTable(
  "notices",
  { connectionId: connectionId(), topic: text().notNull(), key: text().notNull() },
  (table) => [primaryKey({ columns: [table.connectionId, table.topic, table.key] })],
);
