// Bearer tokens for feeds: each is tied to one workspace and stored only as a hash.
import { createHash, randomBytes } from "node:crypto";
import { z } from "zod";
import { deleteToken, insertToken, tokenByDigest, type TokenRow, tokensOf } from "@/db/tokens";
import { isSamePerson } from "@/lib/core/names";
import { InputError } from "@/lib/core/problem";
import { type Context, contextOf, type Store } from "../context";
import { appendEvent } from "../records/events";
import { nameSchema, type Role } from "./roles";

export const newTokenSchema = z.object({
  name: nameSchema,
  role: z.enum(["viewer", "analyst"], "a token's role is viewer or analyst"),
});

const digestOf = (token: string) => createHash("sha256").update(token).digest("hex");

export function listTokens({
  store,
  workspace,
}: Context): Pick<TokenRow, "name" | "role" | "createdBy" | "createdAt">[] {
  return tokensOf(store, workspace.id).map(({ name, role, createdBy, createdAt }) => ({
    name,
    role,
    createdBy,
    createdAt,
  }));
}

/** Gives the token, which cannot be shown again. */
export function createToken(context: Context, { name, role }: z.infer<typeof newTokenSchema>): string {
  const { store, workspace, actor } = context;
  const token = `tieout_${randomBytes(32).toString("base64url")}`;
  store.write(() => {
    if (listTokens(context).some((known) => isSamePerson(known.name, name)))
      throw new InputError(`This workspace has a token called ${name} already.`);
    insertToken(store, {
      workspaceId: workspace.id,
      name,
      role,
      digest: digestOf(token),
      createdBy: actor,
      createdAt: Date.now(),
    });
    appendEvent(context, { kind: "token", summary: `Created the ${role} token ${name}.` });
  });
  return token;
}

export function revokeToken(context: Context, name: string): void {
  const { store, workspace } = context;
  store.write(() => {
    const token = tokensOf(store, workspace.id).find((known) => known.name === name);
    if (!token) throw new InputError(`This workspace has no token called ${name}.`);
    deleteToken(store, token.id);
    appendEvent(context, { kind: "token", summary: `Revoked the token ${name}.` });
  });
}

export function contextOfToken(store: Store, token: string): (Context & { role: Role }) | null {
  const found = tokenByDigest(store, digestOf(token));
  return found ? { ...contextOf(store, found.workspace, `${found.token.name} (feed)`), role: found.token.role } : null;
}
