// Carries out the runs that the dashboard queued, one after another.
import { z } from "zod";
import { stopRun } from "../evals/control";
import { executeRun, trialToResume } from "../evals/execute";
import { runById } from "../evals/runs";
import { loadSettings } from "../settings";
import type { JobHandler } from "./handler";

export const evalJob: JobHandler<{ ids: string[] }> = {
  paramsSchema: z.object({ ids: z.array(z.string()) }),
  async run(context, { ids }, { signal, progress }) {
    const settings = loadSettings();
    let halted = false;
    for (const id of ids) {
      // Whatever stopped one repeat would stop the next.
      if (halted) stopRun(context, id);
      const run = runById(context, id);
      if (run.status !== "queued") continue;
      const trial = await trialToResume(context, run, settings);
      const { status } = await executeRun(context, id, trial, settings, { signal, onProgress: progress });
      halted = status !== "done";
    }
    return { ids };
  },
};
