// Sends what is due in the outbox, tries again after longer and longer waits, and lets a person send a message again.
import { z } from "zod";
import { connectionById, type ConnectionRow } from "@/db/connections";
import {
  hasLaterMessage,
  type ListedMessage,
  listMessages,
  messageById,
  type MessageRow,
  nextMessage,
  updateMessage,
} from "@/db/messages";
import { recordById } from "@/db/records";
import { explainFault } from "@/lib/connections/fault";
import type { Family } from "@/lib/connections/kinds";
import { send } from "@/lib/connections/open";
import { Rebuff } from "@/lib/connections/outlets/outlet";
import { HOUR, MINUTE } from "@/lib/core/calendar";
import { InputError } from "@/lib/core/problem";
import type { Context } from "../context";
import { liveDesk } from "../desks/registry";
import { deriveNow } from "../records/derive";
import { appendEvent } from "../records/events";
import { scopeOf } from "../records/scope";
import { endpointOf } from "./connections";
import { noteFailure, noteSuccess } from "./health";
import { SETTLED_TYPE } from "./outbox";

/** After each failed attempt. They are close at first, since a window may be closing, and last for two days in all. */
// prettier-ignore
const WAITS = [
  5000, 30_000, 2 * MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 2 * HOUR, 6 * HOUR, 14 * HOUR, 24 * HOUR,
];

const eventSchema = z.looseObject({ data: z.looseObject({}) });

export type SentMessage = Omit<ListedMessage, "body">;

/** A message may go days late, so what it asks to be done is as of now. Null once its record has been reopened. */
function bodyToSend(context: Context, { id, recordId, type, body }: MessageRow): string | null {
  const { store } = context;
  if (recordId === null || type !== SETTLED_TYPE) return body;
  const live = liveDesk(recordById(store, recordId).desk);
  deriveNow(context, live.desk.name, [recordId]);
  if (messageById(store, id)?.state !== "waiting") return null;
  const scope = scopeOf(context, live);
  const event = eventSchema.parse(JSON.parse(body));
  return JSON.stringify({ ...event, data: { ...event.data, ...live.toDo?.(scope, scope.record(recordId)) } });
}

/** Gives why it failed; null when it did not. */
async function attempt(context: Context, outlet: ConnectionRow, message: MessageRow): Promise<string | null> {
  const { store } = context;
  const { id, uid } = message;
  const attempts = message.attempts + 1;
  const body = store.write(() => bodyToSend(context, message));
  if (body === null) return null;
  let secret = "";
  let remark: string | null;
  try {
    const endpoint = endpointOf(store, outlet);
    ({ secret } = endpoint);
    remark = await send(endpoint, { uid, body });
  } catch (fault) {
    const error = explainFault(fault, secret);
    const wait = Math.max(WAITS[attempts - 1] ?? Infinity, fault instanceof Rebuff ? fault.waitMs : 0);
    store.write(() => {
      const next =
        wait === Infinity
          ? ({ state: "failed" } as const)
          : { dueAt: Date.now() + Math.round(wait * (1 + Math.random() / 10)) };
      updateMessage(store, id, { attempts, error, ...(messageById(store, id)?.state === "waiting" && next) });
      noteFailure(store, outlet, error);
    });
    return error;
  }
  store.write(() => {
    updateMessage(store, id, { state: "sent", attempts, error: remark });
    noteSuccess(store, outlet.id, remark);
  });
  return null;
}

/** In the outlet's own turn. */
export async function sendDue(
  context: Context,
  id: number,
  signal?: AbortSignal,
): Promise<{ sent: number; error: string | null }> {
  const { store } = context;
  const result: Awaited<ReturnType<typeof sendDue>> = { sent: 0, error: null };
  for (const startedAt = Date.now(); !signal?.aborted;) {
    const [outlet, message] = [connectionById(store, id), nextMessage(store, id, startedAt)];
    if (!outlet || !message) break;
    result.error = (await attempt(context, outlet, message)) ?? result.error;
    if (messageById(store, message.id)?.state === "sent") result.sent++;
  }
  return result;
}

/** Those that were given up come first, and then the latest. */
export function sentMessages({ store, workspace }: Context, family: Family, limit: number): SentMessage[] {
  return (["failed", "others"] as const)
    .flatMap((which) => listMessages(store, workspace.id, family, which, limit))
    .map(({ body, ...shown }) => shown);
}

function requireMessage({ store, workspace }: Context, family: Family, id: number): MessageRow & { to: string } {
  const message = messageById(store, id);
  const outlet = message && connectionById(store, message.connectionId);
  if (!message || outlet?.workspaceId !== workspace.id || outlet.family !== family)
    throw new InputError(`This workspace has no such message as ${id}.`);
  return { ...message, to: outlet.name };
}

/** With the same id, so a receiver that has had it can tell. Gives the name of its outlet. */
export function resend(context: Context, family: Family, id: number): string {
  const { store } = context;
  return store.write(() => {
    const message = requireMessage(context, family, id);
    if (message.state === "withdrawn" || (message.state !== "waiting" && hasLaterMessage(store, message)))
      throw new InputError(`${message.label} has changed since, and a later message tells of that.`);
    updateMessage(store, id, { state: "waiting", dueAt: 0, ...(message.state !== "waiting" && { attempts: 0 }) });
    appendEvent(context, { kind: "delivery", summary: `Had message ${id} sent to ${message.to} again.` });
    return message.to;
  });
}

/** It can still be sent again. */
export function dismissMessage(context: Context, family: Family, id: number): void {
  context.store.write(() => {
    const { state, to } = requireMessage(context, family, id);
    if (state !== "waiting" && state !== "failed") throw new InputError(`Message ${id} is already ${state}.`);
    updateMessage(context.store, id, { state: "dismissed" });
    appendEvent(context, { kind: "delivery", summary: `Dismissed message ${id} to ${to}.` });
  });
}
