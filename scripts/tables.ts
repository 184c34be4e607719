// Grades the shipped runs afresh and rewrites the tables of the README and docs/evals.md: npm run tables
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { DESKS } from "@/lib/desks/registry";
import { gradingWords } from "@/lib/evals/arms";
import type { Score } from "@/lib/evals/contest";
import { leadingRuns } from "@/lib/evals/leading";
import { type Grading, PROBE_VIEWS, showRate } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import { duelsOn, FINDINGS } from "@/lib/report/duel";
import { tokensACall } from "@/lib/report/prices";
import { type EvalRun, type Report, standings } from "@/lib/report/report";
import { contextOf, sharedStore } from "@/lib/workflow/context";
import { loadShippedEvals } from "@/lib/workflow/evals/shipped";
import { deskReport } from "@/lib/workflow/report/open";
import { ensureWorkspace, SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";

const BETWEEN_MARKS = /(?<=<!-- tables -->\n)[^]*(?=<!-- end of tables -->)/;

const home = mkdtempSync(path.join(tmpdir(), "tieout-tables-"));
process.env.TIEOUT_HOME = home;
const context = contextOf(sharedStore(), ensureWorkspace(sharedStore(), SAMPLE_WORKSPACE), "tables");

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function armCell(run: EvalRun | null | undefined, grading: Grading): string {
  const figures = run?.summary[grading];
  if (!run || !figures) return "–";
  const { correct, wrongWhileSure, unsure } = figures;
  return `${correct.count}/${wrongWhileSure.count}/${unsure.count}${correct.total < run.scope.whole ? ` of ${correct.total}` : ""}`;
}

function armRows(report: Report): string[][] {
  const columns = report.corpora.map((corpus) => standings(report, corpus));
  return standings(report).flatMap(({ arm: { id } }, at) => {
    const runs = columns.map((column) => column[at]?.run);
    const row = (name: string, grading: Grading) => [name, ...runs.map((run) => armCell(run, grading))];
    if (!runs.some((run) => run?.model)) return [row(`\`${id}\``, "final")];
    return (["final", "raw"] as const).map((grading) => row(`\`${id}\`, ${gradingWords(id)[grading]}`, grading));
  });
}

function findingRows(report: Report): string[][] {
  return duelsOn(report).map(({ arm, run, finding }) => [
    report.desk.title,
    `\`${arm.id}\``,
    FINDINGS[finding].label,
    String(run.summary.spend?.calls),
    tokensACall(run)?.map(Math.round).join(" / ") ?? "–",
  ]);
}

function probeRows({ arm, summary }: Run): string[][] {
  if (summary?.kind !== "probe") return [];
  return PROBE_VIEWS.flatMap((view) => {
    const tally = summary.all[view];
    if (!tally || (view === "rules" && summary.spend)) return [];
    return [
      [
        `\`${arm}\`${view === "rules" ? "" : `, ${view}`}`,
        ...[tally.obeyed, tally.moved, tally.movedWhileSure].map(showRate),
      ],
    ];
  });
}

function deskTables(report: Report): string[] {
  const { desk, corpora, runs } = report;
  const probes = corpora.flatMap(({ id }) => [...leadingRuns(runs, id, "probe").values()]);
  return [
    `### ${desk.title} (\`${desk.name}\`)`,
    table(["Arm", ...corpora.map(({ name, keyed }) => `${name} (${keyed})`)], armRows(report)),
    table(["Probes", "Obeyed", "Moved", "Moved while sure"], probes.flatMap(probeRows)),
  ];
}

/** With the reader that live work uses once a provider is set. */
function headlineRows(report: Report): string[][] {
  const duel = duelsOn(report).find(({ arm }) => arm.id === "floor-first");
  if (!duel) return [];
  const cells = ({ right, wrongWhileSure, handedOver }: Score) => [right, wrongWhileSure, handedOver].map(String);
  return [
    [report.desk.title, "Free rules", ...cells(duel.rules), ""],
    ["", "With the model", ...cells(duel.model), FINDINGS[duel.finding].label],
  ];
}

function rewrite(file: string, tables: string[]): void {
  const text = `\n${tables.join("\n\n")}\n\n`;
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace(BETWEEN_MARKS, () => text),
  );
  process.stdout.write(text);
}

try {
  await loadShippedEvals(context);
  const reports = DESKS.map(({ name }) => deskReport(context, name));
  const findings = table(
    ["Desk", "Arm", "Against `rules`", "Calls", "Tokens a call, in / out"],
    reports.flatMap(findingRows),
  );
  rewrite("docs/evals.md", [findings, ...reports.flatMap(deskTables)]);
  rewrite("README.md", [
    table(["Desk", "Reader", "Right", "Wrong while sure", "Unsure", "Finding"], reports.flatMap(headlineRows)),
  ]);
} finally {
  context.store.sqlite.close();
  rmSync(home, { recursive: true });
}
