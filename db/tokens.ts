// Queries on the feeds' tokens.
import { eq } from "drizzle-orm";
import { tokens } from "./schema/access";
import { workspaces } from "./schema/workspaces";
import type { Store } from "./store";
import type { Workspace } from "./workspaces";

export type TokenRow = typeof tokens.$inferSelect;

export function tokenByDigest({ db }: Store, digest: string): { token: TokenRow; workspace: Workspace } | undefined {
  return db
    .select({ token: tokens, workspace: workspaces })
    .from(tokens)
    .innerJoin(workspaces, eq(workspaces.id, tokens.workspaceId))
    .where(eq(tokens.digest, digest))
    .get();
}

export function tokensOf({ db }: Store, workspaceId: number): TokenRow[] {
  return db.select().from(tokens).where(eq(tokens.workspaceId, workspaceId)).orderBy(tokens.name).all();
}

export function insertToken({ db }: Store, row: Omit<TokenRow, "id">): void {
  db.insert(tokens).values(row).run();
}

export function deleteToken({ db }: Store, id: number): void {
  db.delete(tokens).where(eq(tokens.id, id)).run();
}
