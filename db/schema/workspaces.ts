// Workspaces, and each desk's policy in every version that it has had.
import { integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

export const workspaces = sqliteTable("workspaces", {
  id: integer().primaryKey(),
  name: text().notNull().unique(),
  /** A recorded clock, in place of the wall's. */
  clock: integer(),
  createdAt: integer("created_at").notNull(),
  /** When the shipped data had all been loaded. */
  filledAt: integer("filled_at"),
  /** The zone in which its pages show times. */
  timezone: text().notNull().default("UTC"),
  /** The first comes first. Each still leads to it, so that no link, script or scheduled task goes astray. */
  formerNames: text("former_names", { mode: "json" }).$type<string[]>().notNull().default([]),
});

export const policies = sqliteTable(
  "policies",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    desk: text().notNull(),
    version: integer().notNull(),
    body: text().notNull(),
    actor: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [uniqueIndex("policies_by_version").on(table.workspaceId, table.desk, table.version)],
);
