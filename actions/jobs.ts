"use server";
// Watches a job from the page that waits for it.
import { refresh } from "next/cache";
import { z } from "zod";
import { action } from "./gate";
import { isUnderWay, jobStatus } from "@/lib/workflow/jobs/jobs";

/** Draws the page again once the job has ended. */
export const watchJob = action("viewer", z.object({ job: z.int() }), (context, { job }) => {
  if (!isUnderWay(jobStatus(context, job))) refresh();
});
