// Puts messages in the outbox, in the write that they tell of.
import { randomUUID } from "node:crypto";
import { connectionsOf } from "@/db/connections";
import { insertMessage, type MessageRow, withdrawMessages } from "@/db/messages";
import type { Status } from "@/db/records";
import { SCHEMAS, settingsOf } from "@/lib/connections/settings";
import { formatInstant } from "@/lib/core/calendar";
import type { Store } from "../context";
import { exportColumns } from "../records/columns";
import type { FrameScope } from "../records/scope";

export const SETTLED_TYPE = "record.settled";

export const newUid = () => `msg_${randomUUID().replaceAll("-", "")}`;

export function enqueue(
  store: Store,
  connectionId: number,
  { body, ...message }: Pick<MessageRow, "type" | "label"> & { recordId?: number; body: unknown },
): void {
  const at = Date.now();
  insertMessage(store, {
    ...message,
    connectionId,
    uid: newUid(),
    body: JSON.stringify(body),
    state: "waiting",
    at,
    dueAt: at,
  });
}

/** One that waits for a second approval is not to be acted on yet. */
const isFinal = (status: Status) => status === "confirmed" || status === "resolved";

/** After any change of a record's status, in the same write. `reason` is what the history says of it. */
export function announce(
  scope: FrameScope,
  recordId: number,
  was: Status,
  now: Status | undefined,
  reason: string,
): void {
  if (now === undefined || isFinal(was) === isFinal(now)) return;
  const { context, live } = scope;
  const { store, workspace } = context;
  const desk = live.desk.name;
  const webhooks = connectionsOf(store, workspace.id, "webhook");
  if (webhooks.length === 0) return;
  // Whoever acts on a settled record must not hear of it after it has been reopened.
  withdrawMessages(store, recordId, SETTLED_TYPE);
  const held = scope.record(recordId);
  for (const { id } of webhooks.filter((one) => (settingsOf(SCHEMAS.webhook, one).desk ?? desk) === desk)) {
    const type = isFinal(now) ? SETTLED_TYPE : "record.reopened";
    const data = {
      ...{ workspace: workspace.name, desk, id: held.key, status: now, version: held.version, reason },
      record: isFinal(now) ? exportColumns(live.desk, held, live.exported?.(scope, held)) : null,
    };
    enqueue(store, id, { type, recordId, label: held.key, body: { type, timestamp: formatInstant(Date.now()), data } });
  }
}
