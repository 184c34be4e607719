// What is kept of each ledger file beside its rows: which rows it states, its descriptors and its unread rows.
import { and, type AnyColumn, eq, inArray, notExists, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { FileFacts } from "@/lib/intake/ledger/keeper";
import type { StatingFile } from "@/lib/intake/ledger/row";
import type { Run } from "@/lib/intake/ledger/runs";
import type { UnreadMark } from "@/lib/intake/ledger/unread";
import { imports, ledgerFiles, ledgerRuns, unreadRows } from "./schema/ledger";
import { prepared, slot, type Store } from "./store";

const queries = prepared((db) => {
  const isSeen = (file: Record<"importId" | "workspaceId", AnyColumn>) =>
    sql`${file.workspaceId} = ${slot("workspaceId")} and (select ${imports.state} = 'published' or ${imports.id} = ${slot("importId")} from ${imports} where ${imports.id} = ${file.importId})`;
  const { id, name, asOf, totals, descriptors } = ledgerFiles;
  const reach = sql`(select last from ledger_runs where file_id = ledger_files.id and first <= ${slot("sequence")} order by first desc limit 1)`;
  const answering = alias(ledgerFiles, "answering");
  const answer = db
    .select()
    .from(answering)
    .where(and(eq(answering.id, unreadRows.answeredBy), isSeen(answering)));
  return {
    stating: db
      .select({ id, asOf, totals })
      .from(ledgerFiles)
      .where(and(isSeen(ledgerFiles), sql`${reach} >= ${slot("sequence")}`))
      .prepare(),
    descriptors: db.selectDistinct({ descriptors }).from(ledgerFiles).where(isSeen(ledgerFiles)).prepare(),
    unread: db
      .select({ id: unreadRows.id, file: name, keys: unreadRows.keys, links: unreadRows.links })
      .from(ledgerFiles)
      .innerJoin(unreadRows, eq(unreadRows.fileId, id))
      .where(and(isSeen(ledgerFiles), notExists(answer)))
      .prepare(),
  };
});

export function filesStating(store: Store, workspaceId: number, sequence: number): StatingFile[] {
  return queries(store).stating.all({ workspaceId, importId: null, sequence });
}

export function descriptorsIn(store: Store, workspaceId: number): string[] {
  const files = queries(store).descriptors.all({ workspaceId, importId: null });
  return [...new Set(files.flatMap(({ descriptors }) => descriptors))];
}

/** With `importId`, also those of that import while it is written. */
export function openUnreadRows(store: Store, workspaceId: number, importId: number | null = null) {
  return queries(store).unread.all({ workspaceId, importId });
}

export function insertLedgerFile({ db }: Store, workspaceId: number, importId: number, facts: FileFacts): number {
  const { name, totals, descriptors } = facts;
  // A row dated in the future says nothing of when its file was made.
  const row = { workspaceId, importId, name, totals, descriptors, asOf: Math.min(facts.asOf, Date.now()) };
  return Number(db.insert(ledgerFiles).values(row).run().lastInsertRowid);
}

export function insertRuns({ db }: Store, fileId: number, runs: Run[]): void {
  db.insert(ledgerRuns)
    .values(runs.map(([first, last]) => ({ fileId, first, last })))
    .run();
}

export function insertUnreadRows({ db }: Store, fileId: number, marks: UnreadMark[]): void {
  db.insert(unreadRows)
    .values(marks.map((mark) => ({ ...mark, fileId })))
    .run();
}

export function answerUnreadRows({ db }: Store, fileId: number, ids: number[]): void {
  db.update(unreadRows).set({ answeredBy: fileId }).where(inArray(unreadRows.id, ids)).run();
}
