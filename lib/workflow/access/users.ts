// Adds, changes and removes the people who may sign in.
import { randomBytes } from "node:crypto";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { z } from "zod";
import {
  allUsers,
  deleteUser,
  insertUser,
  passwordHashOf,
  setMembership,
  updatePassword,
  updateRole,
  type User,
  userByEmail,
} from "@/db/users";
import { isSamePerson } from "@/lib/core/names";
import { InputError } from "@/lib/core/problem";
import { contextOf } from "../context";
import { appendEvent, appendStoreEvent, type Signed } from "../records/events";
import { findWorkspace } from "../workspaces";
import { type Grant, nameSchema, roleSchema } from "./roles";
import { ownRoles } from "./workspace-roles";

export { allUsers as listUsers };

export const emailSchema = z.string().trim().toLowerCase().pipe(z.email("That is not an email address.").max(254));
export const passwordSchema = z
  .string()
  .min(12, "A password has at least 12 characters.")
  .max(128, "A password has at most 128 characters.");
export const newUserSchema = z.object({
  email: emailSchema,
  name: nameSchema,
  role: roleSchema,
  only: z.string().optional(),
});

export function inventPassword(): string {
  return randomBytes(15).toString("base64url");
}

function requireUser({ store }: Signed, email: string): User {
  const user = userByEmail(store, email);
  if (!user) throw new InputError(`There is no user ${email}.`);
  return user;
}

/** With `only`, the role holds in that workspace, and the user sees no other. */
export async function addUser(
  by: Signed,
  { only, ...user }: z.infer<typeof newUserSchema>,
  password: string,
): Promise<void> {
  const { store } = by;
  const hash = await hashPassword(password);
  store.write(() => {
    if (userByEmail(store, user.email)) throw new InputError(`${user.email} is a user already.`);
    const namesake = allUsers(store).find(({ name }) => isSamePerson(name, user.name));
    if (namesake)
      throw new InputError(`Another user is called ${namesake.name}. Names sign the history, so each must differ.`);
    insertUser(store, { ...user, role: only ? "none" : user.role }, hash);
    appendStoreEvent(by, "user", `Added ${user.name} (${user.email})${only ? "" : ` as ${user.role}`}.`);
    if (only) changeRole(by, user.email, user.role, only);
  });
}

/** In every workspace, or with `only` in that one. */
export function changeRole(by: Signed, email: string, role: Grant, only?: string): void {
  const { store, actor } = by;
  store.write(() => {
    const user = requireUser(by, email);
    const workspace = only === undefined ? null : findWorkspace(store, only);
    if (workspace === undefined) throw new InputError(`There is no workspace "${only}".`);
    const was = workspace ? (ownRoles(store, user)[workspace.name] ?? "none") : user.role;
    if (was === role) return;
    const summary = `Changed the role of ${user.name}${only ? ` in ${only}` : ""} from ${was} to ${role}.`;
    if (workspace) {
      setMembership(store, user.id, workspace.id, role);
      appendEvent(contextOf(store, workspace, actor), { kind: "user", summary });
    } else {
      updateRole(store, user.id, role);
      appendStoreEvent(by, "user", summary);
    }
  });
}

/** The user is signed out everywhere but in the session named. */
export async function setPassword(by: Signed, email: string, password: string, keptSessionId?: string): Promise<void> {
  const hash = await hashPassword(password);
  by.store.write(() => {
    const user = requireUser(by, email);
    updatePassword(by.store, user.id, hash, keptSessionId);
    appendStoreEvent(by, "user", `Set a new password for ${user.name}.`);
  });
}

export async function isPasswordOf(by: Signed, email: string, password: string): Promise<boolean> {
  return verifyPassword({ hash: passwordHashOf(by.store, requireUser(by, email).id), password });
}

/** What the user did stays in the history. */
export function removeUser(by: Signed, email: string): void {
  by.store.write(() => {
    const user = requireUser(by, email);
    deleteUser(by.store, user.id);
    appendStoreEvent(by, "user", `Removed ${user.name} (${user.email}).`);
  });
}
