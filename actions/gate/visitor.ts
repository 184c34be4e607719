// Who is at the browser. With no users defined, that is whoever gave a name, and they may do everything.
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { hasUsers } from "@/lib/workflow/access/hosts";
import { nameSchema, type Role } from "@/lib/workflow/access/roles";
import { roleIn, workspacesOf } from "@/lib/workflow/access/workspace-roles";
import { sharedStore } from "@/lib/workflow/context";
import { workspaceNames } from "@/lib/workflow/workspaces";

export const NAME_COOKIE = "tieout-name";

export interface Visitor {
  /** With no users, it is empty until one is given. */
  name: string;
  /** Null for a workspace that they may not see. */
  roleIn(workspace: string): Role | null;
  workspaces(): string[];
  /** An admin of every workspace, who also manages users and makes workspaces. */
  runsServer: boolean;
  /** Both are null with no users. */
  email: string | null;
  sessionId: string | null;
}

/** Null when there are users and nobody has signed in. */
export const currentVisitor = cache(async (): Promise<Visitor | null> => {
  // Read first, so that Next never takes a page for a static one and opens the store while it builds.
  const jar = await cookies();
  const store = sharedStore();
  if (!hasUsers(store)) {
    return {
      name: nameSchema.safeParse(jar.get(NAME_COOKIE)?.value).data ?? "",
      roleIn: () => "admin",
      workspaces: () => workspaceNames(store),
      runsServer: true,
      email: null,
      sessionId: null,
    };
  }
  const { sessionOf } = await import("@/lib/workflow/access/sessions");
  const session = await sessionOf(store, await headers());
  if (!session) return null;
  const { user, sessionId } = session;
  return {
    ...{ name: user.name, email: user.email, sessionId, runsServer: user.role === "admin" },
    roleIn: (workspace) => roleIn(store, user, workspace),
    workspaces: () => workspacesOf(store, user),
  };
});
