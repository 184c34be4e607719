// Adds, changes and removes a workspace's connections.
import { randomBytes } from "node:crypto";
import path from "node:path";
import {
  type ConnectionRow,
  connectionsOf,
  deleteConnection,
  insertConnection,
  updateConnection,
} from "@/db/connections";
import { countDeliveries } from "@/db/deliveries";
import { hastenMessages } from "@/db/messages";
import { type Family, type KindName, KINDS, type Setting } from "@/lib/connections/kinds";
import { filesSchema, SCHEMAS, SECRET_SCHEMAS, type Typed, withDefaults } from "@/lib/connections/settings";
import type { Endpoint } from "@/lib/connections/sources/source";
import { InputError, UsageError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { nameSchema } from "../access/roles";
import { seal, unseal } from "../access/secrets";
import type { Context, Store } from "../context";
import { checkColumn } from "../import/column-maps";
import { appendEvent } from "../records/events";

export type { ConnectionRow };

export interface Given {
  /** An empty one is taken away. */
  settings: Typed;
  secret?: string;
  /** What the user calls a setting: its flag, or its label. The secret's name is `secret`. */
  wordFor(setting: string): string;
}

const isSameName = (a: string, b: string) => a.toLowerCase() === b.trim().toLowerCase();

export function requireConnection({ store, workspace }: Context, family: Family, name: string): ConnectionRow {
  const all = connectionsOf(store, workspace.id, family);
  const found = all.find((one) => isSameName(one.name, name));
  if (found) return found;
  const others = all.length > 0 ? `It has ${all.map((one) => one.name).join(", ")}.` : "It has none.";
  throw new UsageError(`This workspace has no ${family} called ${name}. ${others}`);
}

export function endpointOf(store: Store, { kind, settings, secret }: ConnectionRow): Endpoint {
  return { kind, settings, secret: secret === null ? "" : unseal(store, secret) };
}

/** Those of `before` and `given` together, without any that only repeats a default. */
function checkSettings({ store }: Context, kind: KindName, before: Typed, { settings, wordFor }: Given): Typed {
  const known = KINDS[kind].settings;
  const stranger = Object.keys(settings).find((name) => !Object.hasOwn(known, name));
  if (stranger) throw new UsageError(`${wordFor(stranger)} is no setting of the kind ${kind}.`);
  const entries = Object.entries({ ...before, ...settings }).map(([name, text]) => [name, text.trim()] as const);
  const typed = Object.fromEntries(entries.filter(([name, text]) => text !== "" && text !== known[name]?.default));
  const { error } = SCHEMAS[kind].safeParse(withDefaults(kind, typed));
  const faults = new Set(error?.issues.map(({ path, message }) => `${wordFor(String(path[0]))}: ${message}.`));
  if (faults.size > 0) throw new UsageError([...faults].join("\n"));
  const files = filesSchema.safeParse(typed).data;
  if (files) for (const field of Object.keys(files.set ?? {})) checkColumn(files.desk, field);
  if (typed.user && typed.security === "none")
    throw new UsageError(`${wordFor("security")}: a password is not sent without encryption.`);
  if (typed.path === undefined) return typed;
  const folder = path.resolve(/*turbopackIgnore: true*/ typed.path);
  if (`${folder}${path.sep}`.startsWith(`${store.home}${path.sep}`))
    throw new UsageError(`${wordFor("path")}: choose a folder outside Tieout's own data folder.`);
  return { ...typed, path: folder };
}

/** Null where none is given. */
function sealedSecret({ store }: Context, kind: KindName, { secret, wordFor }: Given): string | null {
  if (secret === undefined) return null;
  const { data, error } = SECRET_SCHEMAS[kind].safeParse(secret.trim());
  if (error) throw new UsageError(`${wordFor("secret")}: ${secret.trim() ? error.issues[0]?.message : "it is empty"}.`);
  return seal(store, data);
}

function requireSecret(kind: KindName, settings: Typed, secret: string | null, { wordFor }: Given): void {
  if (secret === null && (KINDS[kind].secret?.required || settings.user))
    throw new UsageError(`${wordFor("secret")}: the ${KINDS[kind].secret?.label.toLowerCase()} is needed.`);
}

/** An address may hold a token in its path, so the history has only its host. */
const shown = (text = "") => (/^https?:/i.test(text) ? new URL(text).host : text || "none");

function log(context: Context, summary: string, kind: KindName, before: Typed, after: Typed): void {
  const [was, is] = [before, after].map((typed) => withDefaults(kind, typed));
  const changes = Object.entries(KINDS[kind].settings).flatMap(([name, { label }]) =>
    was?.[name] === is?.[name] ? [] : { label, before: shown(was?.[name]), after: shown(is?.[name]) },
  );
  appendEvent(context, { kind: "connection", summary, data: { changes } });
}

/** `madeSecret` is for the receiver of a webhook, and cannot be shown again. */
export function addConnection(
  context: Context,
  kind: KindName,
  typedName: string,
  given: Given,
): { row: ConnectionRow; madeSecret?: string } {
  const { store, workspace } = context;
  const { family } = KINDS[kind];
  const { data: name, error } = nameSchema.safeParse(typedName);
  if (error) throw new UsageError(error.issues[0]?.message);
  const settings = checkSettings(context, kind, {}, given);
  const madeSecret =
    family === "webhook" && given.secret === undefined ? `whsec_${randomBytes(32).toString("base64")}` : undefined;
  const secret = sealedSecret(context, kind, { ...given, secret: madeSecret ?? given.secret });
  requireSecret(kind, settings, secret, given);
  return store.write(() => {
    const namesake = connectionsOf(store, workspace.id, family).find((one) => isSameName(one.name, name));
    if (namesake) throw new UsageError(`This workspace has a ${family} called ${namesake.name} already.`);
    const own = { family, kind, name, settings, secret, handle: randomBytes(16).toString("hex") };
    log(context, `Added the ${family} ${name}${kind === family ? "" : ` (${kind})`}.`, kind, {}, settings);
    return { row: insertConnection(store, { ...own, workspaceId: workspace.id, createdAt: Date.now() }), madeSecret };
  });
}

/** It keeps its address and its place, and is tried again at once. */
export function changeConnection(context: Context, family: Family, name: string, given: Given): void {
  const { store } = context;
  store.write(() => {
    const row = requireConnection(context, family, name);
    const settings = checkSettings(context, row.kind, row.settings, given);
    const changed = Object.entries<Setting>(KINDS[row.kind].settings).filter(
      ([key]) => settings[key] !== row.settings[key],
    );
    const secret = sealedSecret(context, row.kind, given);
    const [redirected] = changed.find(([, { directsSecret }]) => directsSecret) ?? [];
    // Else whoever may change a connection could have its password sent to a server of their own.
    if (redirected && row.secret !== null && secret === null)
      throw new UsageError(`${given.wordFor("secret")}: give it again, since ${given.wordFor(redirected)} changes.`);
    requireSecret(row.kind, settings, secret ?? row.secret, given);
    const restarts = changed.some(([, setting]) => setting.restarts);
    updateConnection(store, row.id, {
      settings,
      secret: secret ?? row.secret,
      dueAt: 0,
      ...(restarts && { cursor: null }),
    });
    hastenMessages(store, row.id);
    log(
      context,
      `Changed the ${family} ${row.name}${secret ? ", and set its secret" : ""}.`,
      row.kind,
      row.settings,
      settings,
    );
  });
}

/** What it has brought in stays. What it has yet to send does not go. */
export function removeConnection(context: Context, family: Family, name: string): void {
  const { store } = context;
  store.write(() => {
    const row = requireConnection(context, family, name);
    // A provider has been told that these arrived, and will not send them again.
    const unworked = KINDS[row.kind].listens ? countDeliveries(store, row.id, "waiting") : 0;
    const refused = countDeliveries(store, row.id, "refused");
    if (unworked > 0)
      throw new InputError(`${row.name} has ${counted(unworked, "delivery")} still to work. Pull it first.`);
    if (refused > 0)
      throw new InputError(
        `${row.name} has ${counted(refused, "refused delivery")}. Try each again or dismiss it first.`,
      );
    deleteConnection(store, row.id);
    appendEvent(context, { kind: "connection", summary: `Removed the ${family} ${row.name}.` });
  });
}

/** The server pulls it within a second. */
export function askToPull(context: Context, name: string): void {
  updateConnection(context.store, requireConnection(context, "source", name).id, { dueAt: 0 });
}
