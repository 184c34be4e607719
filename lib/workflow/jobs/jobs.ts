// Starts, watches and stops long work, which runs in a process of its own.
import { spawn } from "node:child_process";
import { insertJob, jobById, type JobRow, jobsOfKind, unfinishedJobs, updateJob } from "@/db/jobs";
import { packagePath } from "@/db/package-root";
import { InputError } from "@/lib/core/problem";
import type { Context, Store } from "../context";

export const LEASE_MS = 60_000;
const MOST_ATTEMPTS = 3;

export interface Job extends Pick<
  JobRow,
  "id" | "kind" | "actor" | "createdAt" | "state" | "stopAsked" | "done" | "total" | "note" | "error"
> {
  params: unknown;
  /** What the handler returned; null until then. */
  result: unknown;
}

function toJob({ workspaceId, attempts, pid, leaseUntil, params, result, ...shown }: JobRow): Job {
  return { ...shown, params: JSON.parse(params), result: JSON.parse(result ?? "null") };
}

/** Inside the write that leases the job, so that the child finds its own pid there. */
function launch(store: Store, id: number, attempts: number): void {
  const child = spawn(process.execPath, [packagePath("dist", "tieout.js"), "run-job", String(id)], {
    detached: true,
    stdio: "ignore",
    windowsHide: true,
    env: { ...process.env, TIEOUT_HOME: store.home },
  });
  child.on("error", (error) =>
    updateJob(store, id, { state: "failed", error: `The job's process did not start: ${error.message}` }),
  );
  child.unref();
  updateJob(store, id, { state: "queued", pid: child.pid ?? null, attempts, leaseUntil: Date.now() + LEASE_MS });
}

export function startJob(context: Context, kind: string, params: unknown): number {
  const { store, workspace, actor } = context;
  return store.write(() => {
    const id = insertJob(store, {
      workspaceId: workspace.id,
      kind,
      params: JSON.stringify(params),
      actor,
      createdAt: Date.now(),
      state: "queued",
      leaseUntil: 0,
    });
    launch(store, id, 1);
    return id;
  });
}

export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "EPERM";
  }
}

function abandonedJobs(store: Store): JobRow[] {
  return unfinishedJobs(store).filter(
    ({ pid, leaseUntil }) => leaseUntil < Date.now() || pid === null || !isProcessAlive(pid),
  );
}

/** Starts again each job whose process has died. */
export function reviveJobs(store: Store): void {
  if (abandonedJobs(store).length === 0) return;
  store.write(() => {
    for (const { id, attempts, stopAsked } of abandonedJobs(store)) {
      if (stopAsked) updateJob(store, id, { state: "stopped" });
      else if (attempts < MOST_ATTEMPTS) launch(store, id, attempts + 1);
      else
        updateJob(store, id, {
          state: "failed",
          error: `Its process ended ${attempts} times without finishing. Check the machine's memory and disk.`,
        });
    }
  });
}

export function jobStatus({ store, workspace }: Context, id: number): Job {
  reviveJobs(store);
  const row = jobById(store, id);
  if (row?.workspaceId !== workspace.id) throw new InputError(`This workspace has no job ${id}.`);
  return toJob(row);
}

/** Newest first. */
export function recentJobs({ store, workspace }: Context, kind: string, limit = 20): Job[] {
  reviveJobs(store);
  return jobsOfKind(store, workspace.id, kind, limit).map(toJob);
}

export function isUnderWay({ state }: Job): boolean {
  return state === "queued" || state === "running";
}

export function stopJob(context: Context, id: number): void {
  if (isUnderWay(jobStatus(context, id))) updateJob(context.store, id, { stopAsked: true });
}
