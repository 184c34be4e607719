// Long work, leased to one process at a time.
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { workspaces } from "./workspaces";

export const jobs = sqliteTable(
  "jobs",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    kind: text().notNull(),
    params: text().notNull(),
    actor: text().notNull(),
    createdAt: integer("created_at").notNull(),
    state: text({ enum: ["queued", "running", "done", "failed", "stopped"] }).notNull(),
    stopAsked: integer("stop_asked", { mode: "boolean" }).notNull().default(false),
    attempts: integer().notNull().default(0),
    pid: integer(),
    leaseUntil: integer("lease_until").notNull(),
    done: integer().notNull().default(0),
    total: integer(),
    note: text().notNull().default(""),
    result: text(),
    error: text(),
  },
  (table) => [index("jobs_by_state").on(table.state), index("jobs_by_kind").on(table.workspaceId, table.kind)],
);
