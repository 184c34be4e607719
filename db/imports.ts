// Queries on imports, and on the columns that users have pointed out.
import { and, asc, count, desc, eq, gt, inArray, isNotNull, max, notExists, or, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import { columnChoices, imports, ledgerRows } from "./schema/ledger";
import { prepared, type Store } from "./store";

export type ImportRow = typeof imports.$inferSelect;

const ROWS_DELETED_AT_ONCE = 3000;

export function insertImport({ db }: Store, row: typeof imports.$inferInsert): number {
  return Number(db.insert(imports).values(row).run().lastInsertRowid);
}

export function importById({ db }: Store, id: number): ImportRow | undefined {
  return db.select().from(imports).where(eq(imports.id, id)).get();
}

export function updateImport({ db }: Store, id: number, columns: Partial<ImportRow>): void {
  db.update(imports).set(columns).where(eq(imports.id, id)).run();
}

export function deleteImport({ db }: Store, id: number): void {
  db.delete(imports).where(eq(imports.id, id)).run();
}

/** Newest first. */
export function importRows(
  { db }: Store,
  workspaceId: number,
  targets: string[],
  states: ImportRow["state"][],
  limit = 50,
): ImportRow[] {
  return db
    .select()
    .from(imports)
    .where(and(eq(imports.workspaceId, workspaceId), inArray(imports.target, targets), inArray(imports.state, states)))
    .orderBy(desc(imports.id))
    .limit(limit)
    .all();
}

export function latestImportBy(
  { db }: Store,
  workspaceId: number,
  target: string,
  actor: string,
  only?: "with rows",
): ImportRow | undefined {
  const own = and(eq(imports.workspaceId, workspaceId), eq(imports.target, target), eq(imports.actor, actor));
  return db
    .select()
    .from(imports)
    .where(and(own, eq(imports.state, "published"), only && isNotNull(imports.last)))
    .orderBy(desc(imports.id))
    .get();
}

const highestSequence = prepared((db) =>
  db
    .select({ last: max(ledgerRows.sequence) })
    .from(ledgerRows)
    .prepare(),
);

export function lastSequence(store: Store): number {
  return highestSequence(store).get()?.last ?? 0;
}

/** At most so many of an import's rows. */
export function rowsOfImport({ db }: Store, { id, afterSequence }: ImportRow, limit: number) {
  return db
    .select()
    .from(ledgerRows)
    .where(and(gt(ledgerRows.sequence, afterSequence ?? 0), eq(ledgerRows.importId, id)))
    .limit(limit)
    .all();
}

/** How many of an import's refunds name a charge that the workspace does not have. */
export function countWaitingRefunds({ db }: Store, importId: number): number {
  const charge = alias(ledgerRows, "charge");
  const unnamed = [charge.id, charge.alias, charge.paymentRef, charge.orderRef].map((column) => {
    const named = sql`${column} in (${ledgerRows.paymentRef}, ${ledgerRows.orderRef})`;
    return notExists(
      db
        .select()
        .from(charge)
        .where(and(eq(charge.workspaceId, ledgerRows.workspaceId), named, eq(charge.kind, "charge"))),
    );
  });
  const after = db.select({ after: imports.afterSequence }).from(imports).where(eq(imports.id, importId));
  const linked = or(isNotNull(ledgerRows.paymentRef), isNotNull(ledgerRows.orderRef));
  const own = and(gt(ledgerRows.sequence, after), eq(ledgerRows.importId, importId), eq(ledgerRows.kind, "refund"));
  return (
    db
      .select({ count: count() })
      .from(ledgerRows)
      .where(and(own, linked, ...unnamed))
      .get()?.count ?? 0
  );
}

/** Deletes a few of an import's rows past a point, and gives the point to go on from; null when none are left. */
export function deleteSomeRows({ db }: Store, importId: number, after: number): number | null {
  const some = db
    .select({ sequence: ledgerRows.sequence })
    .from(ledgerRows)
    .where(and(gt(ledgerRows.sequence, after), eq(ledgerRows.importId, importId)))
    .orderBy(asc(ledgerRows.sequence))
    .limit(ROWS_DELETED_AT_ONCE);
  const deleted = db
    .delete(ledgerRows)
    .where(inArray(ledgerRows.sequence, some))
    .returning({ sequence: ledgerRows.sequence })
    .all();
  return deleted.length === 0 ? null : Math.max(...deleted.map(({ sequence }) => sequence));
}

/** Newest first. */
export function columnChoiceRows({ db }: Store, workspaceId: number, scope: string) {
  return db
    .select()
    .from(columnChoices)
    .where(and(eq(columnChoices.workspaceId, workspaceId), eq(columnChoices.scope, scope)))
    .orderBy(desc(columnChoices.at))
    .all();
}

/** A header serves one field, so an earlier use of it is forgotten. */
export function saveColumnChoice(store: Store, row: typeof columnChoices.$inferInsert): void {
  const { scope, field, header } = row;
  deleteColumnChoices(store, row.workspaceId, header === "" ? { scope, field, header } : { scope, header });
  store.db.insert(columnChoices).values(row).run();
}

export function deleteColumnChoices(
  { db }: Store,
  workspaceId: number,
  which: { scope: string; field?: string; header?: string },
) {
  const is = (column: "field" | "header") =>
    which[column] === undefined ? undefined : eq(columnChoices[column], which[column]);
  return db
    .delete(columnChoices)
    .where(
      and(eq(columnChoices.workspaceId, workspaceId), eq(columnChoices.scope, which.scope), is("field"), is("header")),
    )
    .returning()
    .all();
}
