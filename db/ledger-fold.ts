// Makes one ledger import part of an earlier one. Each has one file, and none of its rows was refused.
import type { ImportRow } from "./imports";
import { prepared, type Store } from "./store";

const OLD = "(select id from ledger_files where workspace_id = :workspaceId and import_id = :into)";
const NEW = "(select id from ledger_files where workspace_id = :workspaceId and import_id = :from)";

const statements = prepared((_, sqlite) =>
  [
    "update ledger_rows set import_id = :into where sequence > :after and import_id = :from",
    // A row is looked for only in the run that starts last before it, so no run may lie inside another.
    `delete from ledger_runs as fresh where file_id = ${NEW} and last <=
      (select last from ledger_runs where file_id = ${OLD} and first <= fresh.first order by first desc limit 1)`,
    `delete from ledger_runs where rowid in (select held.rowid from ledger_runs fresh cross join ledger_runs held
      where fresh.file_id = ${NEW} and held.file_id = ${OLD}
        and held.first between fresh.first and fresh.last and held.last <= fresh.last)`,
    `update ledger_runs set file_id = ${OLD} where file_id = ${NEW}`,
    `update unread_rows set answered_by = ${OLD} where answered_by = ${NEW}`,
    `update ledger_files set descriptors = (select json_group_array(value) from (select distinct value
      from ledger_files file, json_each(file.descriptors) where file.id in (${OLD}, ${NEW}) limit 500)) where id = ${OLD}`,
    `update imports set first = (select min(first) from imports where id in (:into, :from)),
      last = (select max(last) from imports where id in (:into, :from)) where id = :into`,
    "delete from imports where id = :from",
  ].map((text) => sqlite.prepare(text)),
);

/** Inside the write that publishes `from`. */
export function foldImport(store: Store, { id: from, workspaceId, afterSequence }: ImportRow, into: number): void {
  for (const statement of statements(store)) statement.run({ workspaceId, from, into, after: afterSequence ?? 0 });
}
