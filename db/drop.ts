// The count room's closed escalations.
import { and, desc, eq } from "drizzle-orm";
import { closures } from "./schema/drop";
import { prepared, slot, type Store } from "./store";

export type ClosureRow = typeof closures.$inferSelect;

const inWorkspace = () => eq(closures.workspaceId, slot("workspaceId"));

const queries = prepared((db) => ({
  ofBank: db
    .select()
    .from(closures)
    .where(and(inWorkspace(), eq(closures.bank, slot("bank"))))
    .prepare(),
  latest: db.select().from(closures).where(inWorkspace()).orderBy(desc(closures.id)).limit(50).prepare(),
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
