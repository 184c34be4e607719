// `tieout runs`: the workspace's run history.
import { z } from "zod";
import { showInstant } from "@/lib/core/calendar";
import { showRate } from "@/lib/evals/results";
import { scopeLabel } from "@/lib/evals/run";
import { MEASURED_DESKS, measuredDesk } from "@/lib/workflow/evals/measured";
import { listRuns } from "@/lib/workflow/evals/runs";
import { commonOptionsSchema, openContext, parseOptions, printTable, tell } from "../terminal";
import { say } from "./print-differences";
import { runAsJson } from "./print-run";

const optionsSchema = commonOptionsSchema.extend({ json: z.boolean().default(false) });

export async function listCommand(only: string | undefined, given: unknown): Promise<void> {
  const { workspace, json } = parseOptions(optionsSchema, given);
  const desks = only === undefined ? MEASURED_DESKS : [measuredDesk(only)];
  const context = await openContext(workspace);
  const runs = desks.flatMap(({ desk }) => listRuns(context, desk.name));
  if (json) return runs.forEach((run) => say(JSON.stringify(runAsJson(run))));
  if (runs.length === 0) return tell("No runs yet. Start one with `tieout eval`, or add --workspace sample.");
  printTable(
    ["Run", "Arm", "Corpus", "Right", "Model", "Started", "Status", "Scope"],
    runs.map((run) => [
      run.id,
      run.arm,
      run.corpus.name,
      run.summary?.kind === "eval" ? showRate(run.summary.final.correct) : "–",
      run.model?.model ?? "–",
      showInstant(run.startedAt),
      run.status,
      scopeLabel(run) ?? "whole",
    ]),
  );
}
