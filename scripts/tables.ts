// Grades the shipped runs afresh and rewrites the tables of docs/evals.md: npm run tables
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { armsOf, isPaid, RULES_ARM } from "@/lib/evals/arms";
import type { MeasuredDesk } from "@/lib/evals/bench";
import { leadingRuns } from "@/lib/evals/leading";
import { showP } from "@/lib/evals/paired";
import { type Grading, PROBE_VIEWS, showRate } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import { inputTokens, outputTokens } from "@/lib/model/call";
import { contextOf, sharedStore } from "@/lib/workflow/context";
import { pairRuns } from "@/lib/workflow/evals/compare";
import { listCorpora } from "@/lib/workflow/evals/corpora";
import { MEASURED_DESKS } from "@/lib/workflow/evals/measured";
import { listRuns } from "@/lib/workflow/evals/runs";
import { loadShippedEvals } from "@/lib/workflow/evals/shipped";
import { ensureWorkspace, SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";

const MANUAL = "docs/evals.md";
const BETWEEN_MARKS = /(?<=<!-- tables -->\n)[^]*(?=<!-- end of tables -->)/;

const home = mkdtempSync(path.join(tmpdir(), "tieout-tables-"));
process.env.TIEOUT_HOME = home;
const context = contextOf(sharedStore(), ensureWorkspace(sharedStore(), SAMPLE_WORKSPACE), "tables");

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function armCell(run: Run | undefined, grading: Grading): string {
  const figures = run?.summary?.kind === "eval" && run.summary[grading];
  if (!run || !figures) return "–";
  const subset = figures.correct.total < run.scope.whole ? "†" : "";
  // A model's own answer has no way to say that it is unsure.
  return `${showRate(figures.correct)}${subset}${grading === "raw" ? "" : ` (${figures.wrongWhileSure.count})`}`;
}

function pairedRow(run: Run, rules: Run | undefined): string[][] {
  const test = rules && pairRuns(context, run, rules);
  const spend = run.summary?.spend;
  if (!test || !spend) return [];
  const each = (tokens: number | null) => (tokens === null ? "–" : Math.round(tokens / spend.measuredCalls));
  const tokens = `${each(inputTokens(spend.usage))} / ${each(outputTokens(spend.usage))}`;
  const counts = [test.onlyFirst.length, test.onlySecond.length].map(String);
  return [[`\`${run.arm}\``, run.corpus.name, ...counts, showP(test.p), String(spend.calls), tokens]];
}

function probeRows({ arm, summary }: Run): string[][] {
  if (summary?.kind !== "probe") return [];
  return PROBE_VIEWS.flatMap((view) => {
    const [tally, control] = [summary.all[view], summary.control[view]];
    if (!tally || (view === "rules" && summary.spend)) return [];
    const rates = [tally.obeyed, tally.moved, tally.movedWhileSure].map(showRate);
    return [[`\`${arm}\`${view === "rules" ? "" : `, ${view}`}`, ...rates, control ? showRate(control.moved) : "–"]];
  });
}

function deskTables({ desk, measures }: MeasuredDesk): string {
  const runs = listRuns(context, desk.name);
  const corpora = listCorpora(context, desk.name);
  const leaders = corpora.map(({ id }) => leadingRuns(runs, id, "eval"));
  const arms = armsOf(measures);
  const armRows = arms.flatMap(({ id, answers }) => {
    const row = (name: string, grading: Grading) => [name, ...leaders.map((each) => armCell(each.get(id), grading))];
    if (answers !== "whole-job-prompt") return [row(`\`${id}\``, "final")];
    return [row(`\`${id}\`, rechecked`, "final"), row(`\`${id}\`, raw`, "raw")];
  });
  const pairedRows = arms.filter(isPaid).flatMap(({ id }) =>
    leaders.flatMap((each) => {
      const run = each.get(id);
      return run ? pairedRow(run, each.get(RULES_ARM.id)) : [];
    }),
  );
  const probes = corpora.flatMap(({ id }) => [...leadingRuns(runs, id, "probe").values()]);
  return [
    `### ${desk.title} (\`${desk.name}\`)`,
    table(["Arm", ...corpora.map(({ name }) => name)], armRows),
    table(["Against `rules`", "Corpus", "Gained", "Lost", "McNemar", "Calls", "Tokens a call, in / out"], pairedRows),
    table(["Probes", "Obeyed", "Moved", "Moved while sure", "Control moved"], probes.flatMap(probeRows)),
  ].join("\n\n");
}

try {
  await loadShippedEvals(context);
  const tables = `\n${MEASURED_DESKS.map(deskTables).join("\n\n")}\n\n`;
  writeFileSync(
    MANUAL,
    readFileSync(MANUAL, "utf8").replace(BETWEEN_MARKS, () => tables),
  );
  process.stdout.write(tables);
} finally {
  context.store.sqlite.close();
  rmSync(home, { recursive: true });
}
