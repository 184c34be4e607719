"use server";
// An admin's changes to users and tokens.
import { refresh } from "next/cache";
import { z } from "zod";
import { action, type RoleContext } from "./gate";
import { InputError } from "@/lib/core/problem";
import { grantSchema } from "@/lib/workflow/access/roles";
import { createToken, newTokenSchema, revokeToken } from "@/lib/workflow/access/tokens";
import {
  addUser,
  changeRole,
  emailSchema,
  newUserSchema,
  passwordSchema,
  removeUser,
  setPassword,
} from "@/lib/workflow/access/users";

const whoSchema = z.object({ email: emailSchema });

/** So that the last admin can never lock everyone out. */
function requireOther(context: RoleContext, email: string): void {
  if (email === context.email) throw new InputError("Another admin has to change or remove your own account.");
}

export const addUserAction = action(
  "server admin",
  newUserSchema.extend({ password: passwordSchema }),
  async (context, { password, ...user }) => {
    await addUser(context, context.email === null ? { ...user, role: "admin", only: undefined } : user, password);
    refresh();
  },
);

export const changeUserAction = action(
  "server admin",
  whoSchema.extend({
    role: grantSchema.optional(),
    roles: z.record(z.string(), grantSchema).default({}),
    password: passwordSchema.optional(),
  }),
  async (context, { email, role, roles, password }) => {
    requireOther(context, email);
    context.store.write(() => {
      if (role) changeRole(context, email, role);
      for (const [workspace, own] of Object.entries(roles)) changeRole(context, email, own, workspace);
    });
    if (password) await setPassword(context, email, password);
    refresh();
  },
);

export const removeUserAction = action("server admin", whoSchema, (context, { email }) => {
  requireOther(context, email);
  removeUser(context, email);
  refresh();
});

export const createTokenAction = action("admin", newTokenSchema, (context, token) => {
  const secret = createToken(context, token);
  refresh();
  return secret;
});

export const revokeTokenAction = action("admin", z.object({ name: z.string() }), (context, { name }) => {
  revokeToken(context, name);
  refresh();
});
