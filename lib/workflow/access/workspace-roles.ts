// A user's role in one workspace: the higher of their role in all of them and the one given for it.
import { allUsers, membershipsOf, type User } from "@/db/users";
import type { Context, Store } from "../context";
import { workspaceNames } from "../workspaces";
import { may, type Role } from "./roles";

/** By the workspace's name. */
export function ownRoles(store: Store, { id }: Pick<User, "id">): Record<string, Role> {
  return Object.fromEntries(membershipsOf(store, id).map(({ workspace, role }) => [workspace, role]));
}

/** Null where the user has no access. */
export function roleIn(store: Store, user: Pick<User, "id" | "role">, workspace: string): Role | null {
  const own = membershipsOf(store, user.id).find((one) => one.workspace === workspace);
  if (user.role === "none") return own?.role ?? null;
  return own && may(own, user.role) ? own.role : user.role;
}

export function workspacesOf(store: Store, user: Pick<User, "id" | "role">): string[] {
  return workspaceNames(store).filter((name) => roleIn(store, user, name) !== null);
}

export function usersIn({ store, workspace }: Context): { name: string; email: string; role: Role }[] {
  return allUsers(store).flatMap((user) => {
    const role = roleIn(store, user, workspace.name);
    return role ? { name: user.name, email: user.email, role } : [];
  });
}
