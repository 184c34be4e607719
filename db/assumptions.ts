// The figures with which a workspace prices a desk's month.
import { and, eq } from "drizzle-orm";
import { assumptions } from "./schema/evals";
import type { Store } from "./store";
import type { DeskKey } from "./workspaces";

export function assumptionsBody({ db }: Store, { workspaceId, desk }: DeskKey): string | undefined {
  const ofDesk = and(eq(assumptions.workspaceId, workspaceId), eq(assumptions.desk, desk));
  return db.select().from(assumptions).where(ofDesk).get()?.body;
}

export function putAssumptions({ db }: Store, key: DeskKey, body: string): void {
  const target = [assumptions.workspaceId, assumptions.desk];
  db.insert(assumptions)
    .values({ ...key, body })
    .onConflictDoUpdate({ target, set: { body } })
    .run();
}
