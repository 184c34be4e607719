// The process that the dashboard starts for one piece of long work.
import { sharedStore } from "@/lib/workflow/context";
import { runJob } from "@/lib/workflow/jobs/run-job";

export function runJobCommand(id: string): Promise<void> {
  return runJob(sharedStore(), Number(id));
}
