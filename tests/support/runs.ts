// Makes a run in this process, as the command line does.
import { UsageError } from "@/lib/core/problem";
import { providerSettingsSchema } from "@/lib/model/settings";
import { executeRun } from "@/lib/workflow/evals/execute";
import { openCorpus } from "@/lib/workflow/evals/open-corpus";
import { forecastOf, planRun } from "@/lib/workflow/evals/plan";
import { createRun, newRunId } from "@/lib/workflow/evals/save-run";

export const NO_PROVIDER = providerSettingsSchema.parse({});

export async function runArm(context, request, settings = NO_PROVIDER, watcher = {}) {
  const { desk, corpus = "sample", kind = "eval", policy, ...choice } = request;
  const laid = await openCorpus(context, desk, corpus, policy);
  const plan = await planRun(context, laid, { kind, ...choice }, settings);
  const { obstacle } = await forecastOf(context, laid, plan, 1, settings);
  if (obstacle) throw new UsageError(obstacle);
  const id = newRunId(desk, plan.body);
  createRun(context, desk, id, plan.body);
  return executeRun(context, id, plan.trial, settings, watcher);
}
