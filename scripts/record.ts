// Records a real model's run for shipping: npm run record -- DESK ARM [--corpus NAME] [--limit N] [--probe] [--take N]
import { Command } from "commander";
import { z } from "zod";
import { UsageError } from "@/lib/core/problem";
import { executeRun, trialToResume } from "@/lib/workflow/evals/execute";
import { openCorpus } from "@/lib/workflow/evals/open-corpus";
import { forecastOf, planRun, trialChoiceSchema } from "@/lib/workflow/evals/plan";
import { writeRecording } from "@/lib/workflow/evals/recordings";
import { findRun, runCalls } from "@/lib/workflow/evals/runs";
import { createRun } from "@/lib/workflow/evals/save-run";
import { loadSettings } from "@/lib/workflow/settings";
import { printRuns, showForecast } from "./commands/evals/print-run";
import { openContext, parseOptions, showProgress, tell } from "./commands/terminal";

const command = new Command("npm run record --")
  .description(
    "Runs one arm with the provider that is set, and writes its calls to data/DESK/runs. Run it again to resume.",
  )
  .argument("<desk>")
  .argument("<arm>")
  .option("--corpus <name>", "a shipped corpus", "sample")
  .option("--limit <n>", "a seeded, stratified subset")
  .option("--probe", "run the probes")
  .option("--take <n>", "which repeat this is", "1")
  .option("--quantisation <text>")
  .requiredOption("--hardware <text>")
  .option("--note <text>", "what a reader of the latency should know")
  .parse();

const [desk = "", arm = ""] = command.args;
const { corpus, limit, probe, take, ...said } = parseOptions(
  trialChoiceSchema.pick({ limit: true }).extend({
    corpus: z.string(),
    probe: z.boolean().default(false),
    take: z.coerce.number().int().positive(),
    quantisation: z.string().optional(),
    hardware: z.string(),
    note: z.string().optional(),
  }),
  command.opts(),
);
const name = [corpus, probe && "probe", arm, limit, take > 1 && `take-${take}`].filter(Boolean).join("-");
const id = `${desk}-${name}`;

const settings = loadSettings();
const context = await openContext("recordings", { create: true });
const laid = await openCorpus(context, desk, corpus);
const plan = await planRun(context, laid, { kind: probe ? "probe" : "eval", arm, limit }, settings);
const forecast = await forecastOf(context, laid, plan, 1, settings);
const { model } = plan.body;
if (forecast.obstacle || !model) throw new UsageError(forecast.obstacle ?? "A free arm needs no recording.");
if (!laid.corpus.shipped) throw new UsageError(`${corpus} is not a shipped corpus.`);
tell(showForecast(forecast));

const earlier = findRun(context, id);
if (!earlier) createRun(context, desk, id, plan.body);
const trial = earlier ? await trialToResume(context, earlier, settings) : plan.trial;
const progress = showProgress(id);
const run = await executeRun(context, id, trial, settings, { onProgress: progress.update }).finally(progress.stop);
printRuns(context, [run], false);
const calls = runCalls(context, run);
const silent = [...calls.values()].filter(({ reply }) => !reply).length;
// A server's outage says nothing about the model.
if (silent > 0) throw new Error(`${silent} calls got no reply, so nothing was written. Run this again to retry them.`);
if (run.status === "done") {
  const recording = { ...run, corpus, model: { ...model, ...said }, calls: Object.fromEntries(calls) };
  tell(`Wrote ${writeRecording(desk, name, recording)}`);
}
