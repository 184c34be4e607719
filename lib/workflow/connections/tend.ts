// Gives each connection its turn: when a command asks, and for as long as the server runs.
import { setTimeout as sleep } from "node:timers/promises";
import { allConnections, type ConnectionRow } from "@/db/connections";
import { countDeliveries } from "@/db/deliveries";
import { nextMessage } from "@/db/messages";
import { allWorkspaces } from "@/db/workspaces";
import { KINDS } from "@/lib/connections/kinds";
import { type Context, contextOf, type Store } from "../context";
import { explainFailure } from "../failure";
import { ENGINE } from "../records/events";
import { inTurn, isBeingWorked } from "./lease";
import { raiseNotices } from "./notify";
import { pullSource } from "./pull";
import { sendDue } from "./send";

const LOOK_EVERY_MS = 250;
const AFTER_A_FAULT_MS = 10_000;

export function pullNow(context: Context, { id }: ConnectionRow) {
  return inTurn(context.store, id, (row) => pullSource(context, row));
}

export function sendNow(context: Context, { id }: ConnectionRow) {
  return inTurn(context.store, id, async (row) => {
    if (row.family === "channel") await raiseNotices(context, row);
    return sendDue(context, id);
  });
}

const isDue = (row: ConnectionRow) => row.dueAt <= Date.now();

function hasWork(store: Store, row: ConnectionRow): boolean {
  if (row.family === "source")
    return KINDS[row.kind].listens ? countDeliveries(store, row.id, "waiting") > 0 : isDue(row);
  return (row.family === "channel" && isDue(row)) || nextMessage(store, row.id, Date.now()) !== undefined;
}

/** Gives a source's fault. An outlet's is tried again by its own schedule. */
async function takeTurn(store: Store, row: ConnectionRow, signal: AbortSignal): Promise<string | null> {
  const workspace = allWorkspaces(store).find(({ id }) => id === row.workspaceId);
  if (!workspace) return null;
  const context = contextOf(store, workspace, ENGINE);
  if (row.family === "source") return (await pullSource(context, row, signal)).error;
  if (row.family === "channel" && isDue(row)) await raiseNotices(context, row);
  await sendDue(context, row.id, signal);
  return null;
}

/** Connections take their turns side by side, so a slow mailbox holds up no webhook. It ends when those under way have. */
export async function tend(
  store: Store,
  signal: AbortSignal,
  onFault: (name: string, cause: string) => void,
): Promise<void> {
  const turns = new Map<number, Promise<unknown>>();
  const pause = (ms: number) => sleep(ms, null, { signal }).catch(() => null);
  async function turnOf(row: ConnectionRow): Promise<void> {
    const fault = await inTurn(store, row.id, (fresh) => takeTurn(store, fresh, signal)).catch(explainFailure);
    if (fault === null) return;
    onFault(row.name, fault);
    await pause(AFTER_A_FAULT_MS);
  }
  for (; !signal.aborted; await pause(LOOK_EVERY_MS))
    for (const row of allConnections(store))
      if (!turns.has(row.id) && !isBeingWorked(row) && hasWork(store, row))
        turns.set(
          row.id,
          turnOf(row).finally(() => turns.delete(row.id)),
        );
  await Promise.all(turns.values());
}
