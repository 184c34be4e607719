"use server";
// An admin's changes to connections, and an analyst's word on what they refused.
import { refresh } from "next/cache";
import { z } from "zod";
import { FAMILIES, isKind, type KindName, KINDS } from "@/lib/connections/kinds";
import {
  addConnection,
  askToPull,
  changeConnection,
  type Given,
  removeConnection,
  requireConnection,
} from "@/lib/workflow/connections/connections";
import { healthOf } from "@/lib/workflow/connections/health";
import { dismissRefused, retryRefused } from "@/lib/workflow/connections/refused";
import { dismissMessage, resend } from "@/lib/workflow/connections/send";
import { tryOut } from "@/lib/workflow/connections/try-out";
import { AccessError, action, type RoleContext } from "./gate";

const whichSchema = z.object({ family: z.enum(FAMILIES), name: z.string() });
const formSchema = z.object({ settings: z.record(z.string(), z.string()), secret: z.string() });
const messageSchema = z.object({ family: z.enum(FAMILIES), id: z.int() });
const idsSchema = z.object({ ids: z.array(z.int()).max(1000) });

function givenFor(context: RoleContext, kind: KindName, { settings, secret }: z.infer<typeof formSchema>): Given {
  const known = KINDS[kind];
  if (known.readsServer && !context.runsServer)
    throw new AccessError("A folder may hold any workspace's files, so it needs an admin of them all.", 403);
  const wordFor = (name: string) => (name === "secret" ? known.secret : known.settings[name])?.label ?? name;
  return { settings, secret: secret || undefined, wordFor };
}

export const addConnectionAction = action(
  "admin",
  formSchema.extend({ kind: z.string().refine(isKind), name: z.string() }),
  (context, { kind, name, ...form }) => {
    const { row, madeSecret } = addConnection(context, kind, name, givenFor(context, kind, form));
    refresh();
    return { path: healthOf(context.store, row).path, madeSecret };
  },
);

export const changeConnectionAction = action(
  "admin",
  whichSchema.extend(formSchema.shape),
  (context, { family, name, ...form }) => {
    changeConnection(context, family, name, givenFor(context, requireConnection(context, family, name).kind, form));
    refresh();
  },
);

export const removeConnectionAction = action("admin", whichSchema, (context, { family, name }) => {
  removeConnection(context, family, name);
  refresh();
});

export const testConnectionAction = action("admin", whichSchema, (context, { family, name }) =>
  tryOut(context, family, name).finally(refresh),
);

export const resendMessageAction = action("admin", messageSchema, (context, { family, id }) => {
  resend(context, family, id);
  refresh();
});

export const dismissMessageAction = action("admin", messageSchema, (context, { family, id }) => {
  dismissMessage(context, family, id);
  refresh();
});

export const pullSourceAction = action("analyst", z.object({ name: z.string() }), (context, { name }) => {
  askToPull(context, name);
  refresh();
});

export const retryRefusedAction = action("analyst", idsSchema, (context, { ids }) => {
  retryRefused(context, ids);
  refresh();
});

export const dismissRefusedAction = action("analyst", idsSchema, (context, { ids }) => {
  dismissRefused(context, ids);
  refresh();
});
