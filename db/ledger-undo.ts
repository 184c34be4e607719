// Takes one import's rows out of the ledger, but for those that another import states too.
import { z } from "zod";
import { prepared, type Store } from "./store";

const OWN = "import_id = :importId and sequence > :after and sequence <= :until";
const HEIR = `(select file.import_id from ledger_files file join imports on imports.id = file.import_id
  where file.workspace_id = ledger_rows.workspace_id and state = 'published'
    and file.import_id not in (select value from json_each(:leaving))
    and sequence <= (select last from ledger_runs where file_id = file.id and first <= sequence order by first desc limit 1)
  order by file.id limit 1)`;

const queries = prepared((_, sqlite) => ({
  handOver: sqlite
    .prepare(
      `update ledger_rows set import_id = ${HEIR} where ${OWN} and ${HEIR} is not null returning import_id, posted_at`,
    )
    .raw(),
  widen: sqlite.prepare(`update imports set after_sequence = min(coalesce(after_sequence, :after), :after),
    first = min(coalesce(first, :first), :first), last = max(coalesce(last, :last), :last) where id = :heir`),
  keepRefunds:
    sqlite.prepare(`insert or ignore into undone_refunds (workspace_id, reference, import_id, kind, id, amount)
    select workspace_id, coalesce(payment_ref, order_ref), import_id, kind, id, max(amount, 1) from ledger_rows
    where ${OWN} and kind in ('refund', 'refund_total', 'pending_refund', 'void_refund', 'chargeback')
      and coalesce(payment_ref, order_ref) is not null`),
  anyUndone: sqlite.prepare("select 1 from undone_refunds where workspace_id = ? limit 1"),
  undone: sqlite
    .prepare(
      `select coalesce(max(amount), 0) from (
        select iif(kind = 'refund', sum(amount), max(amount)) as amount from undone_refunds gone
        where workspace_id = :workspaceId and reference in (select value from json_each(:references))
          and (select state from imports where id = gone.import_id) = 'undone'
          and not exists (select 1 from ledger_rows back
            where back.workspace_id = :workspaceId and back.id = gone.id and back.kind = gone.kind
              and coalesce(back.payment_ref, back.order_ref) = gone.reference
              and (select state from imports where id = back.import_id) = 'published')
        group by import_id, kind)`,
    )
    .pluck(),
}));

/** Readies the rows in one stretch of sequences, which changes nothing that anyone sees. Gives how many another import keeps. */
export function readyToUndo(store: Store, importId: number, leaving: number[], after: number, until: number): number {
  const { handOver, widen, keepRefunds } = queries(store);
  const stretch = { importId, after, until };
  const moved = z
    .array(z.tuple([z.int(), z.int()]))
    .parse(handOver.all({ ...stretch, leaving: JSON.stringify(leaving) }));
  for (const heir of new Set(moved.map(([id]) => id))) {
    const postings = moved.flatMap(([id, postedAt]) => (id === heir ? postedAt : []));
    widen.run({ heir, after, first: Math.min(...postings), last: Math.max(...postings) });
  }
  keepRefunds.run(stretch);
  return moved.length;
}

export const hasUndone = (store: Store, workspaceId: number) => queries(store).anyUndone.get(workspaceId) !== undefined;

export function undoneOn(store: Store, workspaceId: number, references: string[]): number {
  return Number(queries(store).undone.get({ workspaceId, references: JSON.stringify(references) }));
}
