// The stored ledger: indexed look-ups that see only published imports, and the writer that an import uses.
import { and, between, desc, eq, gte, isNull, lt, lte, max, min, or, type SQL, sql } from "drizzle-orm";
import { MINUTE } from "@/lib/core/calendar";
import type { Ledger, Likeness } from "@/lib/core/ledger";
import { remembered } from "@/lib/core/remembered";
import type { RowWriter } from "@/lib/intake/ledger/admit";
import { type DailyKey, dayOf, minuteOf, type ReferenceKey, type RowIndex } from "@/lib/intake/ledger/row";
import { ledgerOver } from "@/lib/intake/ledger/view";
import { lastSequence } from "./imports";
import { descriptorsIn, filesStating, openUnreadRows } from "./ledger-files";
import { rowInserter } from "./ledger-insert";
import { hasUndone, undoneOn } from "./ledger-undo";
import { imports, ledgerRows } from "./schema/ledger";
import { prepared, slot, type Store } from "./store";

export const LEDGER = "ledger";
const MOST_COUNTS_KEPT = 20_000;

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
  const { day, amount, postedAt, currency, cardLast4, brand, bin, sequence, importId } = ledgerRows;
  const isCardless = isNull(cardLast4);
  const isLike = and(
    inWorkspace,
    onDays,
    between(amount, slot("least"), slot("most")),
    gte(postedAt, slot("from")),
    lt(postedAt, slot("until")),
    eq(currency, slot("currency")),
    sql`coalesce(instr(${slot("brands")}, ${brand}), 1)`,
    sql`coalesce(${bin} like ${slot("bin")} || '%' or ${slot("bin")} like ${bin} || '%', 1)`,
    isPublished,
  );
  const like = (...more: SQL[]) =>
    db
      .select()
      .from(ledgerRows)
      .where(and(isLike, ...more))
      .limit(sql.placeholder("limit"))
      .prepare();
  const alike = db
    .selectDistinct({ minute: sql`${postedAt} / 60000`, card: sql`coalesce(${cardLast4}, ${ledgerRows.id})` })
    .from(ledgerRows)
    .where(isLike)
    .limit(sql.placeholder("limit"));
  const twins = (condition: SQL) =>
    db
      .select()
      .from(ledgerRows)
      .where(
        and(
          inWorkspace,
          eq(day, slot("day")),
          condition,
          between(postedAt, slot("from"), slot("last")),
          eq(currency, slot("currency")),
          lte(sequence, slot("filed")),
          or(eq(importId, slot("importId")), isPublished),
        ),
      )
      .prepare();
  return {
    /** With the last row's sequence, this changes whenever the rows that are seen do. */
    state: sqlite
      .prepare(`select group_concat(id || state) from imports where workspace_id = ? and target = '${LEDGER}'`)
      .pluck(),
    lastCounts: { at: "", known: new Map<string, number>() },
    like: like(),
    cardless: like(isCardless),
    countLike: db
      .select({ count: sql<number>`count(*)` })
      .from(alike.as("alike"))
      .prepare(),
    // The plus keeps the amount from choosing the index, which in a billing run would be the slow one.
    twinsOnCard: twins(sql`${eq(cardLast4, slot("card"))} and +${amount} = ${slot("amount")}`),
    twinsCardless: twins(sql`${isCardless} and ${eq(amount, slot("amount"))}`),
    twinsByAmount: twins(eq(amount, slot("amount"))),
    customerId: byKey("customerId"),
    subscriptionId: byKey("subscriptionId"),
    id: byKey("id"),
    alias: byKey("alias"),
    paymentRef: byKey("paymentRef"),
    orderRef: byKey("orderRef"),
    arn: byKey("arn"),
    cardLast4: daily("cardLast4"),
    walletLast4: daily("walletLast4"),
    authCode: daily("authCode"),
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
  };
});

function remembering<Key extends unknown[], Found>(find: (...key: Key) => Found): (...key: Key) => Found {
  const found = new Map<string, Found>();
  return (...key) => {
    const text = key.join("\n");
    const known = found.get(text) ?? find(...key);
    found.set(text, known);
    return known;
  };
}

/** Counting look-alikes is the dearest look-up, and a subscription's alerts all ask the same few. */
function countsOf(store: Store, workspaceId: number): Map<string, number> {
  const { state, lastCounts } = queries(store);
  const now = `${workspaceId} ${lastSequence(store)} ${state.get(workspaceId)}`;
  if (lastCounts.at !== now || lastCounts.known.size > MOST_COUNTS_KEPT)
    Object.assign(lastCounts, { at: now, known: new Map() });
  return lastCounts.known;
}

export const storedLedger = (store: Store, workspaceId: number): Ledger => ledgerOver(storedRows(store, workspaceId));

/** It remembers its look-ups, since one charge is asked for several times over. Take a new one after an import. */
export function storedRows(store: Store, workspaceId: number): RowIndex {
  const query = queries(store);
  const { first = null, last = null } = query.extent.get({ workspaceId }) ?? {};
  const bound = (days: number[], likeness: Likeness, limit: number) => ({
    ...likeness,
    workspaceId,
    days: JSON.stringify(days),
    brands: likeness.brands?.join() ?? null,
    limit: Number.isFinite(limit) ? limit : -1,
  });
  const anyUndone = remembering(() => hasUndone(store, workspaceId));
  const byKey = remembered((key: ReferenceKey) => remembered((value) => query[key].all({ workspaceId, value })));
  const counted = remembering(() => countsOf(store, workspaceId));
  return {
    byKey: (key, value) => byKey(key)(value),
    chargesOn: (days, key, value) => query[key].all({ workspaceId, days: JSON.stringify(days), value }),
    chargesLike: (days, likeness, cardless, limit) =>
      query[cardless ? "cardless" : "like"].all(bound(days, likeness, limit)),
    countLike(days, likeness, limit) {
      const [counts, key] = [counted(), JSON.stringify([likeness, limit])];
      const count = counts.get(key) ?? query.countLike.get(bound(days, likeness, limit))?.count ?? 0;
      counts.set(key, count);
      return count;
    },
    filesOf: remembering((sequence) => filesStating(store, workspaceId, sequence)),
    descriptors: remembering(() => descriptorsIn(store, workspaceId)),
    unread: remembering(() => openUnreadRows(store, workspaceId)),
    undone: (references) => (anyUndone() ? undoneOn(store, workspaceId, references) : 0),
    extent: () => (first === null || last === null ? null : { first, last }),
  };
}

/** The rows of earlier files: the last one's sequence, and the time that they span. */
export interface Filed {
  sequence: number;
  first: number;
  last: number;
}

export function publishedRows(store: Store, workspaceId: number): Filed {
  const { first, last } = queries(store).extent.get({ workspaceId }) ?? {};
  return { sequence: lastSequence(store), first: first ?? Infinity, last: last ?? -Infinity };
}

/** It sees its own rows and the published ones. Unpublished rows hold their ids, so a workspace writes one import at a time. */
export function ledgerWriter(
  store: Store,
  workspaceId: number,
  importId: number | null,
  filed: Filed,
): Required<RowWriter> {
  const { latest, twinsOnCard, twinsCardless, twinsByAmount } = queries(store);
  return {
    latest: ({ kind, id }) => latest.get({ workspaceId, importId, kind, id }),
    ...rowInserter(store, workspaceId, importId),
    twinsOf({ postedAt, amount, currency, cardLast4: card }) {
      const from = minuteOf(postedAt);
      if (from > filed.last || from + MINUTE <= filed.first) return [];
      const when = { day: dayOf(from), from, last: from + MINUTE - 1, filed: filed.sequence };
      const values = { ...when, workspaceId, importId, amount, currency, card };
      return card === null ? twinsByAmount.all(values) : [...twinsOnCard.all(values), ...twinsCardless.all(values)];
    },
  };
}

/**
 * Ids come in no order, so each batch dirties pages all over their indexes. A cache that holds those pages, and fewer
 * checkpoints, halve the time. Gives a way to put the settings back.
 */
export function tuneForImport({ sqlite }: Store): () => void {
  const before = sqlite.pragma("wal_autocheckpoint", { simple: true });
  sqlite.pragma("wal_autocheckpoint = 50000");
  return () => sqlite.pragma(`wal_autocheckpoint = ${before}`);
}
