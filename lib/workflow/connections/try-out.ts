// Tries a connection at an admin's word. A source takes nothing in, and an outlet is sent one message that says so.
import { explainFault } from "@/lib/connections/fault";
import type { Family } from "@/lib/connections/kinds";
import { send, SESSIONS } from "@/lib/connections/open";
import type { Endpoint } from "@/lib/connections/sources/source";
import { formatInstant, showInstant } from "@/lib/core/calendar";
import type { Context } from "../context";
import { UnfinishedError } from "../failure";
import { type ConnectionRow, endpointOf, requireConnection } from "./connections";
import { awaitsSecret, noteFailure, noteSuccess } from "./health";
import { noticeOf } from "./notify";
import { newUid } from "./outbox";

async function trySource(endpoint: Endpoint, { succeededAt }: ConnectionRow): Promise<string> {
  const session = await SESSIONS[endpoint.kind]?.(endpoint);
  if (session) return session.test().finally(() => session.close?.());
  if (!endpoint.secret) throw new Error("It has no signing secret yet.");
  return succeededAt === null
    ? "It is ready, and nothing signed has arrived yet. Send a test event from the provider's own dashboard."
    : `It is ready. The last signed event was taken at ${showInstant(succeededAt)}.`;
}

async function tryOutlet(context: Context, endpoint: Endpoint, { id, family }: ConnectionRow): Promise<string> {
  const body =
    family === "channel"
      ? noticeOf(context, "a test", [{ text: "This channel works", page: "connections?view=channel" }])
      : { type: "test", timestamp: formatInstant(Date.now()), data: { workspace: context.workspace.name } };
  const remark = await send(endpoint, { uid: newUid(), body: JSON.stringify(body) });
  if (remark) throw new Error(remark);
  noteSuccess(context.store, id);
  return "A test message was sent, and taken.";
}

/** Says what it found, or throws why it failed. */
export async function tryOut(context: Context, family: Family, name: string): Promise<string> {
  const { store } = context;
  const row = requireConnection(context, family, name);
  let secret = "";
  try {
    const endpoint = endpointOf(store, row);
    ({ secret } = endpoint);
    return await (family === "source" ? trySource(endpoint, row) : tryOutlet(context, endpoint, row));
  } catch (fault) {
    const error = explainFault(fault, secret);
    if (!awaitsSecret(row)) noteFailure(store, row, error);
    throw new UnfinishedError(`${row.name}: ${error}`);
  }
}
