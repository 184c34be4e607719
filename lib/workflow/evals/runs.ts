// Reads a workspace's runs and their graded results.
import { latestCallRow } from "@/db/calls";
import { markRows } from "@/db/report";
import { type ResultFilter, resultBodies, runRow, type RunRow, runRows } from "@/db/runs";
import { UsageError } from "@/lib/core/problem";
import type { CaseMark } from "@/lib/evals/contest";
import {
  type CaseResult,
  caseResultSchema,
  type Grading,
  type Pair,
  pairSchema,
  summarySchema,
} from "@/lib/evals/results";
import { type Run, runBodySchema, type RunStatus } from "@/lib/evals/run";
import type { Call } from "@/lib/model/call";
import { type Context, deskKey } from "../context";
import { isProcessAlive, isUnderWay, jobStatus } from "../jobs/jobs";
import { callOf, storedCalls } from "../model/calls";

export function isLeased({ status, pid, leaseUntil }: RunRow): boolean {
  return status === "running" && pid !== null && leaseUntil > Date.now() && isProcessAlive(pid);
}

function statusOf(context: Context, row: RunRow): Pick<Run, "status" | "stopCause"> {
  const { status, stopCause, jobId } = row;
  if (status === "done" || status === "stopped" || isLeased(row)) return { status, stopCause };
  // Asking after a job also starts it again if its process has died.
  const job = jobId === null ? null : jobStatus(context, jobId);
  const waiting: RunStatus = job && isUnderWay(job) ? "queued" : "interrupted";
  return { status: waiting, stopCause: waiting === "queued" ? null : (job?.error ?? "Its process ended first.") };
}

function toRun(context: Context, row: RunRow): Run {
  const { id, desk, done, total, body, summary } = row;
  return {
    id,
    desk,
    ...runBodySchema.parse(JSON.parse(body)),
    ...statusOf(context, row),
    progress: { done, total },
    summary: summary === null ? null : summarySchema.parse(JSON.parse(summary)),
  };
}

/** Newest first. */
export function listRuns(context: Context, desk: string): Run[] {
  const runs = runRows(context.store, deskKey(context, desk)).map((row) => toRun(context, row));
  return runs.sort((a, b) => b.startedAt - a.startedAt);
}

export function findRun(context: Context, id: string): Run | null {
  const row = runRow(context.store, context.workspace.id, id);
  return row ? toRun(context, row) : null;
}

export function requireRunRow({ store, workspace }: Context, id: string): RunRow {
  const row = runRow(store, workspace.id, id);
  if (row) return row;
  throw new UsageError(`The workspace ${workspace.name} has no run "${id}". List its runs with \`tieout runs\`.`);
}

export function runById(context: Context, id: string): Run {
  return toRun(context, requireRunRow(context, id));
}

function bodiesOf(context: Context, run: Run, kind: Run["kind"], filter: ResultFilter): unknown[] {
  if (run.kind !== kind) return [];
  return resultBodies(context.store, requireRunRow(context, run.id).number, filter).map((body) => JSON.parse(body));
}

export function caseResults(context: Context, run: Run, filter: ResultFilter = {}): CaseResult[] {
  return bodiesOf(context, run, "eval", filter).map((body) => caseResultSchema.parse(body));
}

/** Here `caseId` is a pair's id, and its misses are the pairs whose record moved. */
export function probePairs(context: Context, run: Run, filter: ResultFilter = {}): Pair[] {
  return bodiesOf(context, run, "probe", filter).map((body) => pairSchema.parse(body));
}

/** The scored cases, without their answers. */
export function runMarks({ store, workspace }: Context, { id }: Run, grading: Grading): CaseMark[] {
  const rows = markRows(store, workspace.id, id, grading);
  return rows.flatMap(({ correct, ...row }) => (correct === null ? [] : [{ ...row, correct }]));
}

export const ownerOf = (runId: string) => `run:${runId}`;

/** By slot. A run built from another's replies gives that run's calls. */
export function runCalls(context: Context, { id, repliesFrom }: Run): Map<string, Call> {
  return storedCalls(context, ownerOf(repliesFrom ?? id));
}

/** One call, without reading the rest of a large run. */
export function runCall({ store, workspace }: Context, { id, repliesFrom }: Run, slot: string): Call | null {
  const row = latestCallRow(store, { workspaceId: workspace.id, owner: ownerOf(repliesFrom ?? id), slot });
  return row ? callOf(row) : null;
}
