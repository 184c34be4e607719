// Queries on workspaces and their policies.
import { and, desc, eq } from "drizzle-orm";
import { policies, workspaces } from "./schema/workspaces";
import { prepared, slot, type Store } from "./store";

export type Workspace = typeof workspaces.$inferSelect;
export type PolicyRow = typeof policies.$inferSelect;

/** One desk of one workspace. */
export interface DeskKey {
  workspaceId: number;
  desk: string;
}

const byName = prepared((db) =>
  db
    .select()
    .from(workspaces)
    .where(eq(workspaces.name, slot("name")))
    .prepare(),
);

/** By its name, or by one that it had. */
export function workspaceNamed(store: Store, name: string): Workspace | undefined {
  return byName(store).get({ name }) ?? allWorkspaces(store).find(({ formerNames }) => formerNames.includes(name));
}

export function allWorkspaces({ db }: Store): Workspace[] {
  return db.select().from(workspaces).orderBy(workspaces.name).all();
}

export function insertWorkspace({ db }: Store, name: string, clock: number | null): Workspace {
  return db.insert(workspaces).values({ name, clock, createdAt: Date.now() }).returning().get();
}

export function updateWorkspace({ db }: Store, id: number, columns: Partial<Workspace>): void {
  db.update(workspaces).set(columns).where(eq(workspaces.id, id)).run();
}

const versions = prepared((db) =>
  db
    .select()
    .from(policies)
    .where(and(eq(policies.workspaceId, slot("workspaceId")), eq(policies.desk, slot("desk"))))
    .orderBy(desc(policies.version))
    .prepare(),
);

/** Newest first. */
export function policyRows(store: Store, key: DeskKey): PolicyRow[] {
  return versions(store).all({ ...key });
}

export function insertPolicy({ db }: Store, row: Omit<PolicyRow, "id">): void {
  db.insert(policies).values(row).run();
}
