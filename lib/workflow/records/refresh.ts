// Brings a desk up to date: what is left of its imports first, then its stale records, then its standing rules.
import { isDeepStrictEqual } from "node:util";
import { countCandidates } from "@/db/rules";
import { countStale, markLapsed } from "@/db/stale";
import { letOthersWrite } from "@/db/transactions";
import { type Context, deskKey } from "../context";
import { doStep, importsLeft } from "../import/steps";
import { isUnderWay, recentJobs, startJob } from "../jobs/jobs";
import { applyRules } from "../supervision/rules";
import { deriveBatch } from "./derive";

export type OnProgress = (done: number, total: number | null) => void;

/** More than this is left to a job, so that no page waits for it. */
const MOST_WHILE_WAITING = 500;
const STEPS_FOR_MS = 300;

export function backlogOf(context: Context, desk: string): number {
  markLapsed(context.store, deskKey(context, desk), context.now());
  return countStale(context.store, deskKey(context, desk)) + countCandidates(context.store, deskKey(context, desk));
}

/** One short write. Gives how many records it dealt with. */
const advance = (context: Context, desk: string) => deriveBatch(context, desk, true) || applyRules(context, desk);

/** Gives how many records were derived. Other writers get in between its batches. */
export async function deriveStale(context: Context, desk: string, onProgress?: OnProgress): Promise<number> {
  const total = backlogOf(context, desk);
  let done = 0;
  for (let derived = total; derived > 0; await letOthersWrite()) {
    derived = advance(context, desk);
    done += derived;
    onProgress?.(Math.min(done, total), total);
  }
  return done;
}

export async function refreshStale(context: Context, desk: string, onProgress?: OnProgress): Promise<number> {
  for (const { id } of importsLeft(context, desk)) while (doStep(context, desk, id)) await letOthersWrite();
  return deriveStale(context, desk, onProgress);
}

/** For a page: does a little work at once and hands more to a job. Gives how many records still wait. */
export function catchUp(context: Context, desk: string): number {
  const deadline = performance.now() + STEPS_FOR_MS;
  for (const { id } of importsLeft(context, desk).filter(({ isTended }) => !isTended))
    while (performance.now() < deadline && doStep(context, desk, id));
  const left = importsLeft(context, desk);
  const backlog = backlogOf(context, desk);
  if (left.length === 0 && backlog === 0) return 0;
  const jobs = recentJobs(context, "refresh", 3);
  // A job finishes its last records as soon as the page would, and nobody waits for the job.
  const isInHand = jobs.some(({ state, params }) => state === "running" && isDeepStrictEqual(params, { desk }));
  if (left.length === 0 && backlog <= MOST_WHILE_WAITING && !isInHand) {
    while (advance(context, desk) > 0);
    return 0;
  }
  const isTended = left.length > 0 && left.every((one) => one.isTended);
  if (!isTended && !jobs.some(isUnderWay)) startJob(context, "refresh", { desk });
  return Math.max(backlog, 1);
}
