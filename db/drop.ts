// The count room's own queries: its closed escalations, and its banks.
import { and, desc, eq, gt, min } from "drizzle-orm";
import { ofDesk } from "./records";
import { closures } from "./schema/drop";
import { records } from "./schema/records";
import { prepared, slot, type Store } from "./store";
import type { DeskKey } from "./workspaces";

export type ClosureRow = typeof closures.$inferSelect;

const inWorkspace = () => eq(closures.workspaceId, slot("workspaceId"));

const queries = prepared((db) => ({
  ofBank: db
    .select()
    .from(closures)
    .where(and(inWorkspace(), eq(closures.bank, slot("bank"))))
    .prepare(),
  latest: db.select().from(closures).where(inWorkspace()).orderBy(desc(closures.id)).limit(50).prepare(),
  nextBank: db
    .select({ bank: min(records.group) })
    .from(records)
    .where(and(ofDesk(), gt(records.group, slot("after"))))
    .prepare(),
}));

export function closuresOfBank(store: Store, workspaceId: number, bank: string): ClosureRow[] {
  return queries(store).ofBank.all({ workspaceId, bank });
}

export function latestClosures(store: Store, workspaceId: number): ClosureRow[] {
  return queries(store).latest.all({ workspaceId });
}

export function insertClosure({ db }: Store, row: Omit<ClosureRow, "id">): void {
  db.insert(closures).values(row).run();
}

export function deleteClosure({ db }: Store, workspaceId: number, id: number): ClosureRow | undefined {
  return db
    .delete(closures)
    .where(and(eq(closures.workspaceId, workspaceId), eq(closures.id, id)))
    .returning()
    .get();
}

/** In name order. It hops along the index, so its cost does not grow with the history. */
export function bankNames(store: Store, desk: DeskKey): string[] {
  const banks: string[] = [];
  for (;;) {
    const bank = queries(store).nextBank.get({ ...desk, after: banks.at(-1) ?? "" })?.bank;
    if (!bank) return banks;
    banks.push(bank);
  }
}
