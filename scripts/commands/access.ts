// `tieout user` and `tieout token`.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { showInstant } from "@/lib/core/calendar";
import { UsageError } from "@/lib/core/problem";
import { hasUsers } from "@/lib/workflow/access/hosts";
import { grantSchema, nameSchema, roleSchema } from "@/lib/workflow/access/roles";
import { createToken, listTokens, newTokenSchema, revokeToken } from "@/lib/workflow/access/tokens";
import {
  addUser,
  changeRole,
  emailSchema,
  inventPassword,
  listUsers,
  passwordSchema,
  removeUser,
  setPassword,
} from "@/lib/workflow/access/users";
import { ownRoles } from "@/lib/workflow/access/workspace-roles";
import { sharedStore } from "@/lib/workflow/context";
import { DEFAULT_WORKSPACE } from "@/lib/workflow/workspaces";
import { commandActor, commonOptionsSchema, openContext, printTable, tell } from "./terminal";

const signed = () => ({ store: sharedStore(), actor: commandActor() });
const whoSchema = z.object({ email: emailSchema, passwordStdin: z.boolean().default(false) });

const placedSchema = whoSchema.extend({ workspace: z.string(), only: z.string().optional() });

/** `--workspace` chooses data, and never confines a role. */
function placeOf({ workspace, only }: z.infer<typeof placedSchema>): string {
  if (only) return ` in ${only}`;
  return workspace === DEFAULT_WORKSPACE ? "" : ` in every workspace. For ${workspace} alone, use --only ${workspace}`;
}

function parseWords<Words>(schema: z.ZodType<Words>, given: unknown): Words {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new UsageError(parsed.error.issues.map(({ message }) => message).join(" "));
}

/** A password is never an argument, which other users of the machine could read. */
async function withPassword(fromStdin: boolean, apply: (password: string) => Promise<void>): Promise<void> {
  const password = fromStdin
    ? parseWords(passwordSchema, readFileSync(0, "utf8").replace(/\r?\n$/, ""))
    : inventPassword();
  await apply(password);
  if (fromStdin) return;
  tell("The password, which cannot be shown again:");
  process.stdout.write(`${password}\n`);
}

export async function addUserCommand(given: unknown): Promise<void> {
  const words = parseWords(placedSchema.extend({ name: nameSchema.optional(), role: roleSchema.optional() }), given);
  const { email, name = email, only } = words;
  await withPassword(words.passwordStdin, async (password) => {
    const role = words.role ?? (hasUsers(sharedStore()) ? "analyst" : "admin");
    await addUser(signed(), { email, name, role, only }, password);
    tell(`Added ${email} as ${role}${placeOf(words)}.`);
  });
}

export function listUsersCommand(): void {
  const rows = listUsers(sharedStore()).map((user) => {
    const own = Object.entries(ownRoles(sharedStore(), user)).map(([workspace, role]) => `${role} in ${workspace}`);
    return [user.email, user.name, [...(user.role === "none" && own.length > 0 ? [] : [user.role]), ...own].join(", ")];
  });
  if (rows.length > 0) printTable(["Email", "Name", "Role"], rows);
  else tell("There are no users, so the dashboard serves this computer only and asks for no password.");
}

export function roleCommand(given: unknown): void {
  const words = parseWords(placedSchema.extend({ role: grantSchema }), given);
  changeRole(signed(), words.email, words.role, words.only);
  tell(`The role of ${words.email} is now ${words.role}${placeOf(words)}.`);
}

export async function passwordCommand(given: unknown): Promise<void> {
  const { email, passwordStdin } = parseWords(whoSchema, given);
  await withPassword(passwordStdin, (password) => setPassword(signed(), email, password));
}

export function removeUserCommand(given: unknown): void {
  const { email } = parseWords(whoSchema, given);
  removeUser(signed(), email);
  tell(
    `Removed ${email}.${hasUsers(sharedStore()) ? "" : " No user is left, so the dashboard serves this computer only."}`,
  );
}

export async function createTokenCommand(given: unknown): Promise<void> {
  const { workspace, ...token } = parseWords(commonOptionsSchema.extend(newTokenSchema.shape), given);
  const secret = createToken(await openContext(workspace, { create: true }), token);
  tell(`The token for ${workspace}, which cannot be shown again:`);
  process.stdout.write(`${secret}\n`);
}

export async function listTokensCommand(given: unknown): Promise<void> {
  const tokens = listTokens(await openContext(parseWords(commonOptionsSchema, given).workspace));
  const rows = tokens.map(({ name, role, createdBy, createdAt }) => [name, role, createdBy, showInstant(createdAt)]);
  if (rows.length > 0) printTable(["Name", "Role", "Created by", "Created"], rows);
  else tell("This workspace has no tokens.");
}

export async function revokeTokenCommand(name: string, given: unknown): Promise<void> {
  revokeToken(await openContext(parseWords(commonOptionsSchema, given).workspace), name);
  tell(`Revoked ${name}.`);
}
