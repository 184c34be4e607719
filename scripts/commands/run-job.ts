// The process that the dashboard starts for long work.
import { sharedStore } from "@/lib/workflow/context";
import { runWorker } from "@/lib/workflow/jobs/run-job";
import { giveWay } from "./terminal";

export function runJobCommand(id: string): Promise<void> {
  giveWay();
  return runWorker(sharedStore(), Number(id));
}
