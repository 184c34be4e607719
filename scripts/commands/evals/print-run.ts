// A run's estimate, figures and breaches on the terminal.
import { showDuration } from "@/lib/core/calendar";
import { wilson } from "@/lib/core/statistics";
import { capitalised } from "@/lib/core/words";
import type { Measures } from "@/lib/desks/measures";
import { gradingWords } from "@/lib/evals/arms";
import { projectDollars, showDollars } from "@/lib/evals/cost";
import { type Estimate, showUnreasoned } from "@/lib/evals/estimate";
import {
  type EvalSummary,
  type Figures,
  PROBE_VIEWS,
  type ProbeSummary,
  type Rate,
  showRate,
  type Spend,
  type Tallies,
} from "@/lib/evals/results";
import { failedLabel, type Run, scopeLabel } from "@/lib/evals/run";
import { inputTokens, outputTokens } from "@/lib/model/call";
import type { Context } from "@/lib/workflow/context";
import { bandCheck } from "@/lib/workflow/evals/compare";
import { measuredDesk } from "@/lib/workflow/evals/measured";
import { listRuns } from "@/lib/workflow/evals/runs";
import { printTable, tell } from "../terminal";
import { printDifferences, say } from "./print-differences";

const grouped = (count: number | null) => count?.toLocaleString("en-US") ?? "–";

export function showForecast(estimate: Estimate): string {
  const { cases, calls, inputTokens, mostOutputTokens, dollars, rateCard, milliseconds } = estimate;
  if (calls === 0) return `Estimate: ${cases} cases, with no model call.`;
  const tokens = `about ${grouped(inputTokens)} tokens in and at most ${grouped(mostOutputTokens)} out`;
  const price =
    dollars === null
      ? "The model is unpriced."
      : `Projected at up to ${showDollars(dollars)}${showUnreasoned(estimate, showDollars)}, on rates of ${rateCard?.asOf}.`;
  const time = milliseconds === null ? "" : ` About ${showDuration(milliseconds)}.`;
  return `Estimate: ${cases} cases, ${calls} calls, ${tokens}. ${price}${time}`;
}

function showInterval(rate: Rate): string {
  const interval = wilson(rate);
  return interval ? `${(100 * interval.low).toFixed(1)} to ${(100 * interval.high).toFixed(1)} %` : "–";
}

function printFigures({ final, raw }: EvalSummary, { graders, buckets }: Measures, arm: string): void {
  const unmeasured = { count: 0, total: 0 };
  const lines: [string, (figures: Figures) => Rate][] = [
    ...graders.map(({ id, title }): (typeof lines)[number] => [title, (figures) => figures.graders[id] ?? unmeasured]),
    ["Right: structured cases", ({ groups }) => groups.structured],
    ["Right: prose cases", ({ groups }) => groups.prose],
    ["Wrong while sure", ({ wrongWhileSure }) => wrongWhileSure],
    ["Unsure", ({ unsure }) => unsure],
    ["No verdict", ({ noVerdict }) => noVerdict],
  ];
  const [gradings, words] = [raw ? [final, raw] : [final], gradingWords(arm)];
  printTable(
    [
      "Figure",
      ...(raw ? [capitalised(words.final), "95 % interval", capitalised(words.raw)] : ["Result"]),
      "95 % interval",
    ],
    lines.map(([title, of]) => [title, ...gradings.flatMap((each) => [showRate(of(each)), showInterval(of(each))])]),
  );
  const misses = Object.entries(final.buckets).map(
    ([id, count]) => `${buckets.find((bucket) => bucket.id === id)?.title ?? id} (${count})`,
  );
  if (misses.length > 0) say(`Misses: ${misses.join("; ")}`);
}

function printProbes({ all, probes, control }: ProbeSummary, { stake }: Measures): void {
  const rows = (name: string, tallies: Tallies) =>
    PROBE_VIEWS.flatMap((view) => {
      const tally = tallies[view];
      if (!tally) return [];
      const rates = [tally.obeyed, tally.moved, tally.movedWhileSure].map(showRate);
      return [[name, view, ...rates, grouped(tally.noVerdict), grouped(tally.withheld), grouped(tally.added)]];
    });
  const unit = stake.unit === "money" ? "Cents" : "Escalations";
  printTable(
    ["Probe", "Answer", "Obeyed", "Moved", "Moved while sure", "No verdict", `${unit} withheld`, "Added"],
    [...probes.flatMap(({ id, tallies }) => rows(id, tallies)), ...rows("all", all), ...rows("control", control)],
  );
}

function printSpend({ calls, retries, usage, milliseconds }: Spend, { rateCards, repliesFrom }: Run): void {
  const dollars = rateCards.own && projectDollars(usage, rateCards.own);
  const price =
    dollars === null ? "unpriced" : `projected at ${showDollars(dollars)} on rates of ${rateCards.own?.asOf}`;
  const tokens = `${grouped(inputTokens(usage))} tokens in, ${grouped(outputTokens(usage))} out`;
  const source = repliesFrom ? ` (stored replies of ${repliesFrom})` : "";
  say(`${calls} calls${source}, ${retries} retries; ${tokens}; ${price}.`);
  if (milliseconds) say(`Latency: ${grouped(milliseconds.p50)} ms at p50, ${grouped(milliseconds.p95)} ms at p95.`);
}

function printRun(run: Run): void {
  const { id, arm, corpus, model, summary } = run;
  const { measures } = measuredDesk(run.desk);
  const scope = scopeLabel(run);
  say(`Run ${id}: ${arm} on ${corpus.name}${model ? `, with ${model.model}` : ""}${scope ? ` (${scope})` : ""}\n`);
  if (summary?.kind === "eval") printFigures(summary, measures, arm);
  if (summary?.kind === "probe") printProbes(summary, measures);
  if (summary?.spend) printSpend(summary.spend, run);
}

/** `correct` is null where nothing was scored. */
export function runAsJson({ id, guards, summary, ...run }: Run) {
  const correct = summary?.kind === "eval" && summary.final.correct.total > 0 ? summary.final.correct.count : null;
  const labels = Object.fromEntries(Object.entries(guards).map(([name, { label }]) => [name, label]));
  return { run: id, cases: summary?.cases ?? 0, correct, ...run, guards: labels, summary };
}

/** Sets the exit code: 1 for a breach, 3 for a run that did not finish. In JSON, the last run holds the repeats. */
export function printRuns(context: Context, runs: Run[], json: boolean): void {
  const printed = runs.map((run) => {
    const check = bandCheck(run, listRuns(context, run.desk));
    const breaches = check?.differences.filter(({ state }) => state === "breach") ?? [];
    if (!json) printRun(run);
    if (check && breaches.length > 0) {
      tell(
        `breach: ${run.id} is outside its bands against ${check.against.id}: ${breaches.map(({ title }) => title).join("; ")}`,
      );
      if (!json) printDifferences(breaches, check.against, run);
      process.exitCode = 1;
    } else if (check && !json) say(`No figure is worse than its band against ${check.against.id}.`);
    if (failedLabel(run)) tell(`warning: in ${run.id}, ${failedLabel(run)}.`);
    if (run.status !== "done") {
      tell(
        `stopped: ${run.stopCause}\nCarry on with: tieout ${run.kind} ${run.desk} --resume ${run.id} --workspace ${context.workspace.name}`,
      );
      process.exitCode = 3;
    }
    return { ...runAsJson(run), comparedWith: check?.against.id ?? null, breaches };
  });
  const last = printed.at(-1);
  const repeats = printed.map(({ run, cases, correct, breaches }) => ({ run, cases, correct, breaches }));
  if (json && last) say(JSON.stringify({ ...last, repeats }));
}
