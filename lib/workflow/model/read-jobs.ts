// What a record's page knows of the model, and how it starts a reading.
import { z } from "zod";
import { callRows } from "@/db/calls";
import { recordByKey, type RecordRow } from "@/db/records";
import { InputError } from "@/lib/core/problem";
import type { Call } from "@/lib/model/call";
import { whyNoModel } from "@/lib/model/settings";
import { type Context, deskKey } from "../context";
import { isUnderWay, type Job, recentJobs, startJob } from "../jobs/jobs";
import { loadSettings } from "../settings";
import { attemptsLeftToday, callOf } from "./calls";
import { ownerOf, whyNotRead } from "./live-record";

export const readParamsSchema = z.object({
  desk: z.string(),
  recordIds: z.array(z.int()),
  reader: z.enum(["floor-first", "model"]),
});
export type ReadParams = z.infer<typeof readParamsSchema>;

export interface RecordCalls {
  /** Newest first. */
  calls: { slot: string; call: Call; failure: string | null }[];
  /** The model that would be asked. */
  model: string | null;
  /** Why it cannot be asked now. */
  obstacle: string | null;
  /** The latest reading that was started for this record. */
  job: Job | null;
}

function findRecord(context: Context, desk: string, key: string): RecordRow {
  const row = recordByKey(context.store, deskKey(context, desk), key);
  if (!row) throw new InputError(`There is no record ${key}.`);
  return row;
}

function obstacleTo(context: Context, row: RecordRow): string | null {
  const settings = loadSettings();
  const capped = attemptsLeftToday(context, settings) === 0;
  return (
    whyNotRead(context, row) ??
    (whyNoModel(settings) && "No model is set up. Whoever runs this server can add one.") ??
    (capped ? `Today's cap of ${settings.MAX_CALLS_PER_DAY} model calls is reached.` : null)
  );
}

function latestJob(context: Context, { id }: RecordRow): Job | null {
  return (
    recentJobs(context, "read").find(({ params }) => readParamsSchema.parse(params).recordIds.includes(id)) ?? null
  );
}

export function recordCalls(context: Context, desk: string, key: string): RecordCalls {
  const row = findRecord(context, desk, key);
  return {
    calls: callRows(context.store, context.workspace.id, ownerOf(row.parentId ?? row.id))
      .map((stored) => ({ slot: stored.slot, call: callOf(stored), failure: stored.failure }))
      .reverse(),
    model: loadSettings().MODEL ?? null,
    obstacle: obstacleTo(context, row),
    job: latestJob(context, row),
  };
}

/** A second click, or a colleague's, joins the reading that is under way. */
export function startReading(context: Context, desk: string, key: string): number {
  return context.store.write(() => {
    const row = findRecord(context, desk, key);
    const job = latestJob(context, row);
    if (job && isUnderWay(job)) return job.id;
    const obstacle = obstacleTo(context, row);
    if (obstacle) throw new InputError(obstacle);
    return startJob(context, "read", { desk, recordIds: [row.id], reader: "model" } satisfies ReadParams);
  });
}
