"use server";
// What the report's controls do: estimate, start, watch, stop and resume a run, save a corpus, and set its figures.
import { refresh } from "next/cache";
import { z } from "zod";
import { action } from "./gate";
import { deskSchema } from "./gate/desk";
import { typedSchema } from "@/lib/report/assumptions";
import { estimateRun, isUnderWay, resumeRun, runRequestSchema, startRun, stopRun } from "@/lib/workflow/evals/control";
import { runById } from "@/lib/workflow/evals/runs";
import { saveAssumptions } from "@/lib/workflow/report/assumptions";
import { corpusNameSchema, saveReviewed } from "@/lib/workflow/report/save-corpus";

const runSchema = z.object({ id: z.string() });

export const estimate = action("admin", runRequestSchema, estimateRun);
export const start = action("admin", runRequestSchema, startRun);

export const watch = action("viewer", runSchema, (context, { id }) => {
  const run = runById(context, id);
  if (!isUnderWay(run)) refresh();
  return run.progress;
});

export const stop = action("admin", runSchema, (context, { id }) => {
  stopRun(context, id);
  refresh();
});

export const resume = action("admin", runSchema, async (context, { id }) => {
  await resumeRun(context, id);
  refresh();
});

export const saveCorpus = action(
  "admin",
  z.object({ desk: deskSchema, name: corpusNameSchema }),
  async (context, { desk, name }) => {
    const saved = await saveReviewed(context, desk.name, name);
    refresh();
    return saved;
  },
);

export const assume = action(
  "admin",
  z.object({ desk: deskSchema, typed: typedSchema }),
  (context, { desk, typed }) => {
    saveAssumptions(context, desk.name, typed);
    refresh();
  },
);
