// Holds a run for one process, so that two never buy the same calls.
import { type RunRow, updateRun } from "@/db/runs";
import { UsageError } from "@/lib/core/problem";
import type { Context } from "../context";
import { LEASE_MS } from "../jobs/jobs";
import { isLeased, requireRunRow } from "./runs";

const HEARTBEAT_MS = 500;

export interface Lease {
  /** The run's number in the store. */
  number: number;
  /** Aborted when a person asks the run to stop, or another process takes it over. */
  signal: AbortSignal;
  progress(done: number, total: number): void;
  /** False when another process has taken the run over. */
  isHeld(): boolean;
  release(): void;
}

export function takeLease(context: Context, id: string): Lease {
  const { store } = context;
  const number = store.write(() => {
    const row = requireRunRow(context, id);
    if (isLeased(row)) throw new UsageError(`The run ${id} is under way in process ${row.pid}.`);
    const lease = { pid: process.pid, leaseUntil: Date.now() + LEASE_MS };
    updateRun(store, row.number, { ...lease, status: "running", stopAsked: false, stopCause: null });
    return row.number;
  });

  const stop = new AbortController();
  let progress: Partial<RunRow> = {};
  const isHeld = () => requireRunRow(context, id).pid === process.pid;
  const beat = () => {
    if (requireRunRow(context, id).stopAsked || !isHeld()) stop.abort();
    else updateRun(store, number, { ...progress, leaseUntil: Date.now() + LEASE_MS });
  };
  const heartbeat = setInterval(() => {
    try {
      store.write(beat);
    } catch (error) {
      stop.abort(error);
    }
  }, HEARTBEAT_MS);
  return {
    number,
    signal: stop.signal,
    progress: (done, total) => (progress = { done, total }),
    isHeld,
    release() {
      clearInterval(heartbeat);
      if (isHeld()) updateRun(store, number, { pid: null });
    },
  };
}
