"use server";
// Starts and stops a model's reading of one record.
import { refresh } from "next/cache";
import { z } from "zod";
import { action } from "./gate";
import { InputError } from "@/lib/core/problem";
import { jobStatus, stopJob } from "@/lib/workflow/jobs/jobs";
import { startReading } from "@/lib/workflow/model/read-jobs";

const jobSchema = z.object({ job: z.int() });

export const readRecord = action("analyst", z.object({ desk: z.string(), id: z.string() }), (context, { desk, id }) => {
  startReading(context, desk, id);
  refresh();
});

export const stopReading = action("analyst", jobSchema, (context, { job }) => {
  if (jobStatus(context, job).kind !== "read") throw new InputError(`Job ${job} is not a model's reading.`);
  stopJob(context, job);
});
