// The stored ledger: indexed look-ups that see only published imports, and the writer that an import uses.
import { and, between, desc, eq, max, min, or, type SQL, sql } from "drizzle-orm";
import { DAY } from "@/lib/core/calendar";
import type { Ledger } from "@/lib/core/ledger";
import type { RowWriter } from "@/lib/intake/ledger/admit";
import type { DailyKey, KeptRow, ReferenceKey, RowIndex } from "@/lib/intake/ledger/row";
import { ledgerOver } from "@/lib/intake/ledger/view";
import { imports, ledgerRows } from "./schema/ledger";
import { prepared, slot, type Store } from "./store";

export const LEDGER = "ledger";

const queries = prepared((db, sqlite) => {
  const inWorkspace = eq(ledgerRows.workspaceId, slot("workspaceId"));
  const isPublished = sql`(select ${imports.state} from ${imports} where ${imports.id} = ${ledgerRows.importId}) = 'published'`;
  const published = (...conditions: SQL[]) =>
    db
      .select()
      .from(ledgerRows)
      .where(and(inWorkspace, ...conditions, isPublished))
      .prepare();
  const byKey = (key: ReferenceKey) => published(eq(ledgerRows[key], slot("value")));
  const onDays = sql`${ledgerRows.day} in (select value from json_each(${slot("days")}))`;
  const daily = (key: DailyKey) => published(onDays, eq(ledgerRows[key], slot("value")));
  return {
    id: byKey("id"),
    alias: byKey("alias"),
    paymentRef: byKey("paymentRef"),
    orderRef: byKey("orderRef"),
    arn: byKey("arn"),
    cardLast4: daily("cardLast4"),
    walletLast4: daily("walletLast4"),
    authCode: daily("authCode"),
    amount: published(onDays, between(ledgerRows.amount, slot("least"), slot("most"))),
    extent: db
      .select({ first: min(imports.first), last: max(imports.last) })
      .from(imports)
      .where(
        and(eq(imports.workspaceId, slot("workspaceId")), eq(imports.target, LEDGER), eq(imports.state, "published")),
      )
      .prepare(),
    latest: db
      .select()
      .from(ledgerRows)
      .where(
        and(
          inWorkspace,
          eq(ledgerRows.id, slot("id")),
          eq(ledgerRows.kind, slot("kind")),
          or(eq(ledgerRows.importId, slot("importId")), isPublished),
        ),
      )
      .orderBy(desc(ledgerRows.revision))
      .prepare(),
    // Bound by position, without drizzle: this runs once for each of a million rows.
    insert: sqlite.prepare(
      `insert or ignore into ledger_rows (workspace_id, import_id, revision, day, kind, id, alias, payment_ref, order_ref,
         posted_at, amount, currency, card_last4, wallet_last4, descriptor, cardholder_name, arn, auth_code)
       values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ),
  };
});

/** It remembers its look-ups, since one charge is asked for several times over. Take a new one after an import. */
export function storedLedger(store: Store, workspaceId: number): Ledger {
  const query = queries(store);
  const { first = null, last = null } = query.extent.get({ workspaceId }) ?? {};
  const found = new Map<string, KeptRow[]>();
  const index: RowIndex = {
    byKey(key, value) {
      const rows = found.get(`${key} ${value}`) ?? query[key].all({ workspaceId, value });
      found.set(`${key} ${value}`, rows);
      return rows;
    },
    chargesOn: (days, key, value) => query[key].all({ workspaceId, days: JSON.stringify(days), value }),
    chargesBetween: (days, least, most) => query.amount.all({ workspaceId, days: JSON.stringify(days), least, most }),
    extent: () => (first === null || last === null ? null : { first, last }),
  };
  return ledgerOver(index);
}

/** It sees its own rows and the published ones. Unpublished rows hold their ids, so a workspace writes one import at a time. */
export function ledgerWriter(store: Store, workspaceId: number, importId: number | null): RowWriter {
  const { insert, latest } = queries(store);
  return {
    latest: ({ kind, id }) => latest.get({ workspaceId, importId, kind, id }),
    // prettier-ignore
    insert: (row, revision) => insert.run(
      workspaceId, importId, revision, row.kind === "charge" ? Math.floor(row.postedAt / DAY) : null, row.kind, row.id,
      row.alias, row.paymentRef, row.orderRef, row.postedAt, row.amount, row.currency, row.cardLast4, row.walletLast4,
      row.descriptor, row.cardholderName, row.arn, row.authCode,
    ).changes > 0,
  };
}

/**
 * Ids come in no order, so each batch dirties pages all over their indexes. A cache that holds those pages, and fewer
 * checkpoints, halve the time. Gives a way to put the settings back.
 */
export function tuneForImport({ sqlite }: Store): () => void {
  const settings = Object.entries({ cache_size: -100_000, wal_autocheckpoint: 50_000 });
  const before = settings.map(([name]) => `${name} = ${sqlite.pragma(name, { simple: true })}`);
  for (const [name, value] of settings) sqlite.pragma(`${name} = ${value}`);
  return () => before.forEach((setting) => sqlite.pragma(setting));
}
