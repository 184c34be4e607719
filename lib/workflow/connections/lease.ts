// One process at a time works a connection, so that a command and the server never send or take a thing twice.
import { setTimeout as sleep } from "node:timers/promises";
import { connectionById, type ConnectionRow, updateConnection } from "@/db/connections";
import type { Store } from "../context";
import { isProcessAlive } from "../jobs/jobs";

const LEASE_MS = 60_000;
const RENEW_MS = 5000;
const WAIT_MS = 100;

export const isBeingWorked = ({ pid, leaseUntil }: ConnectionRow) =>
  pid !== null && leaseUntil > Date.now() && isProcessAlive(pid);

/** Waits for its turn. Gives null for a connection that has been removed. */
export async function inTurn<Result>(
  store: Store,
  id: number,
  work: (row: ConnectionRow) => Promise<Result>,
): Promise<Result | null> {
  const lease = () => ({ pid: process.pid, leaseUntil: Date.now() + LEASE_MS });
  const claim = () => {
    const row = connectionById(store, id);
    if (row && isBeingWorked(row)) return "busy";
    if (row) updateConnection(store, id, lease());
    return row;
  };
  const whileOurs = (columns: Partial<ConnectionRow>) => {
    try {
      store.write(() => connectionById(store, id)?.pid === process.pid && updateConnection(store, id, columns));
    } catch {
      // On a full disk the lease runs out by itself.
    }
  };
  let row: ReturnType<typeof claim>;
  while ((row = store.write(claim)) === "busy") await sleep(WAIT_MS);
  if (!row) return null;
  const renewing = setInterval(() => whileOurs(lease()), RENEW_MS);
  try {
    return await work(row);
  } finally {
    clearInterval(renewing);
    whileOurs({ pid: null });
  }
}
