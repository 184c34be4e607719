// Adds ledger rows, without drizzle and many to a statement: this runs for each of a million rows.
import Database from "better-sqlite3";
import { getTableColumns } from "drizzle-orm";
import type { RowWriter } from "@/lib/intake/ledger/admit";
import { dayOf, type LedgerRow } from "@/lib/intake/ledger/row";
import { lastSequence } from "./imports";
import { ledgerRows } from "./schema/ledger";
import { prepared, type Store } from "./store";

const AT_ONCE = 50;
const COLUMNS = getTableColumns(ledgerRows);
// prettier-ignore
const OPTIONAL = [
  "alias", "paymentRef", "orderRef", "cardLast4", "walletLast4", "descriptor", "cardholderName", "arn", "authCode",
  "brand", "bin", "wallet", "customerId", "subscriptionId",
] as const satisfies (keyof LedgerRow)[];
type Optional = (typeof OPTIONAL)[number];
type Unlisted = Exclude<keyof LedgerRow, Optional | "kind" | "id" | "postedAt" | "amount" | "currency">;
/** No row is one once it has a field that is not listed here, so the compiler will not let a field go unstored. */
type WholeRow = LedgerRow & Record<Unlisted, never>;

const statements = prepared(() => new Map<string, Database.Statement>());

/** One row is passed over if it is held. Many stop at the first that is, and keep those before it. */
function statementFor(store: Store, fields: readonly Optional[], rows: number): Database.Statement {
  const key = `${rows} ${fields.join()}`;
  const known = statements(store).get(key);
  if (known) return known;
  const names = ["workspace_id", "import_id", "revision", "day", "kind", "id", "posted_at", "amount", "currency"];
  names.push(...fields.map((field) => COLUMNS[field].name));
  const values = Array<string>(rows).fill(`(${names.map(() => "?").join()})`);
  const statement = store.sqlite.prepare(
    `insert or ${rows === 1 ? "ignore" : "fail"} into ledger_rows (${names.join()}) values ${values.join()}`,
  );
  statements(store).set(key, statement);
  return statement;
}

export function rowInserter(
  store: Store,
  workspaceId: number,
  importId: number | null,
): Required<Pick<RowWriter, "insert" | "insertNew">> {
  const one = statementFor(store, OPTIONAL, 1);
  /** Most files fill only a few, and an empty one costs as much to bind as a full one. */
  let filled: Optional[] = [];

  function valuesOf(rows: readonly WholeRow[], revision: number, fields: readonly Optional[]): unknown[] {
    const values: unknown[] = [];
    for (const row of rows) {
      const day = row.kind === "charge" ? dayOf(row.postedAt) : null;
      values.push(workspaceId, importId, revision, day, row.kind, row.id, row.postedAt, row.amount, row.currency);
      for (const field of fields) values.push(row[field]);
    }
    return values;
  }

  return {
    insert(row, revision) {
      const { changes, lastInsertRowid } = one.run(...valuesOf([row], revision, OPTIONAL));
      return changes > 0 ? Number(lastInsertRowid) : 0;
    },
    insertNew(rows) {
      const after = lastSequence(store);
      filled = OPTIONAL.filter((field) => filled.includes(field) || rows.some((row) => row[field] !== null));
      const many = statementFor(store, filled, AT_ONCE);
      try {
        for (let from = 0; from + AT_ONCE <= rows.length; from += AT_ONCE)
          many.run(...valuesOf(rows.slice(from, from + AT_ONCE), 0, filled));
      } catch (error) {
        if (!(error instanceof Database.SqliteError && error.code.startsWith("SQLITE_CONSTRAINT"))) throw error;
      }
      return { after, count: lastSequence(store) - after };
    },
  };
}
