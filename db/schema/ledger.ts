// Imports, the ledger rows that they add, and the columns that users have pointed out.
import { isNotNull, sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { RowKind } from "@/lib/intake/ledger/row";
import { workspaces } from "./workspaces";

export const imports = sqliteTable(
  "imports",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    /** `ledger`, or the desk that took the documents. */
    target: text().notNull(),
    actor: text().notNull(),
    at: integer().notNull(),
    /** Only a published import's rows are seen. */
    state: text({ enum: ["writing", "published", "undone"] }).notNull(),
    /** While it is written: by which process, and until when that process is believed to be at work. */
    pid: integer(),
    leaseUntil: integer("lease_until"),
    /** Its rows all come after this one; null when it has none in the ledger. */
    afterSequence: integer("after_sequence"),
    /** The earliest and latest posting among its rows. */
    first: integer(),
    last: integer(),
    summary: text(),
  },
  (table) => [index("imports_by_target").on(table.workspaceId, table.target, table.state, table.last)],
);

/** The indexes that serve a posting window start with the day: an export is in date order, so a batch touches few pages. */
export const ledgerRows = sqliteTable(
  "ledger_rows",
  {
    sequence: integer().primaryKey(),
    workspaceId: integer("workspace_id").notNull(),
    importId: integer("import_id").notNull(),
    kind: text().$type<RowKind>().notNull(),
    id: text().notNull(),
    revision: integer().notNull(),
    alias: text(),
    paymentRef: text("payment_ref"),
    orderRef: text("order_ref"),
    postedAt: integer("posted_at").notNull(),
    /** Days from 1970 in UTC; null on all but charges. */
    day: integer(),
    amount: integer().notNull(),
    currency: text().notNull(),
    cardLast4: text("card_last4"),
    walletLast4: text("wallet_last4"),
    descriptor: text(),
    cardholderName: text("cardholder_name"),
    arn: text(),
    authCode: text("auth_code"),
  },
  (table) => [
    uniqueIndex("ledger_by_id").on(table.workspaceId, table.id, table.kind, table.revision),
    ...[table.alias, table.paymentRef, table.orderRef, table.arn].map((column) =>
      index(`ledger_by_${column.name}`)
        .on(table.workspaceId, column)
        .where(isNotNull(sql.identifier(column.name))),
    ),
    ...[table.cardLast4, table.walletLast4, table.authCode, table.amount].map((column) =>
      index(`ledger_by_${column.name}`)
        .on(table.workspaceId, table.day, column)
        .where(isNotNull(sql.identifier(column.name))),
    ),
  ],
);

export const columnChoices = sqliteTable(
  "column_choices",
  {
    workspaceId: integer("workspace_id")
      .notNull()
      .references(() => workspaces.id),
    /** A desk's name, or `ledger:` and a format's. */
    scope: text().notNull(),
    field: text().notNull(),
    header: text().notNull(),
    at: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workspaceId, table.scope, table.field, table.header] })],
);
