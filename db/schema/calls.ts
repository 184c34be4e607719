// Every model call, for runs and live records alike, and the attempts made on each day.
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { workspaces } from "./workspaces";

export const calls = sqliteTable(
  "calls",
  {
    id: integer().primaryKey(),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    /** The run or the record that the call was made for. */
    owner: text().notNull(),
    /** Which of its owner's questions it answers. The latest call in a slot stands. */
    slot: text().notNull(),
    /** Why the call gave no verdict when it was made, for the record page. Grading judges each reply afresh. */
    failure: text(),
    body: text().notNull(),
  },
  (table) => [index("calls_by_slot").on(table.workspaceId, table.owner, table.slot)],
);

export const callDays = sqliteTable("call_days", {
  /** In UTC, by the wall's clock. */
  day: text().primaryKey(),
  attempts: integer().notNull(),
});
