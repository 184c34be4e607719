// Estimates, starts, resumes and stops runs for the dashboard, where a job's process does the work.
import { z } from "zod";
import { updateRun } from "@/db/runs";
import { UsageError } from "@/lib/core/problem";
import type { Run } from "@/lib/evals/run";
import type { Context } from "../context";
import { startJob } from "../jobs/jobs";
import { loadSettings } from "../settings";
import { trialToResume } from "./execute";
import { openCorpus } from "./open-corpus";
import { type Forecast, forecastOf, planRun, trialChoiceSchema } from "./plan";
import { isLeased, requireRunRow, runById } from "./runs";
import { createRun, newRunId } from "./save-run";

export const runRequestSchema = trialChoiceSchema.extend({
  desk: z.string(),
  /** A stored corpus's id, or the name of a shipped or stored one. */
  corpus: z.union([z.int(), z.string()]).default("sample"),
});
export type RunRequest = z.input<typeof runRequestSchema>;

async function prepare(context: Context, request: RunRequest) {
  const { desk, corpus, ...choice } = runRequestSchema.parse(request);
  const settings = loadSettings();
  const laid = await openCorpus(context, desk, corpus);
  const plan = await planRun(context, laid, choice, settings);
  return {
    ...plan,
    desk,
    repeats: choice.repeats,
    forecast: await forecastOf(context, laid, plan, choice.repeats, settings),
  };
}

export async function estimateRun(context: Context, request: RunRequest): Promise<Forecast> {
  return (await prepare(context, request)).forecast;
}

/** Inside a write, so that the job's process finds its runs. */
function queue(context: Context, kind: Run["kind"], ids: string[]): void {
  const jobId = startJob(context, kind, { ids });
  const waiting = { status: "queued", jobId, stopAsked: false, stopCause: null } as const;
  for (const id of ids) updateRun(context.store, requireRunRow(context, id).number, waiting);
}

/** Gives one run's id for each repeat. */
export async function startRun(context: Context, request: RunRequest): Promise<string[]> {
  const { desk, body, repeats, forecast } = await prepare(context, request);
  if (forecast.obstacle) throw new UsageError(forecast.obstacle);
  const ids = Array.from({ length: repeats }, () => newRunId(desk, body));
  context.store.write(() => {
    for (const id of ids) createRun(context, desk, id, body);
    queue(context, body.kind, ids);
  });
  return ids;
}

export function isUnderWay({ status }: Run): boolean {
  return status === "queued" || status === "running";
}

export function checkResumable(run: Run): void {
  if (isUnderWay(run)) throw new UsageError(`The run ${run.id} is still under way.`);
}

export async function resumeRun(context: Context, id: string): Promise<void> {
  const run = runById(context, id);
  if (run.status === "done") return;
  await trialToResume(context, run, loadSettings());
  context.store.write(() => {
    checkResumable(runById(context, id));
    queue(context, run.kind, [id]);
  });
}

/** Also stops a run that the command line started, and the repeats that wait behind it. */
export function stopRun(context: Context, id: string): void {
  context.store.write(() => {
    const row = requireRunRow(context, id);
    if (isLeased(row)) updateRun(context.store, row.number, { stopAsked: true });
    else if (row.status !== "done") {
      updateRun(context.store, row.number, { status: "stopped", stopCause: row.stopCause ?? "It was asked to stop." });
    }
  });
}
