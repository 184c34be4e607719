// One grader: its method, its results under every arm, and one real row.
import type { Grader } from "@/lib/desks/measures";
import { type ArmColumn, armTable, graderColumn, RATE_KEY, rateChart } from "../arm-tables";
import type { Block, Lead, ReportPage } from "../blocks";
import { CASE_COLUMNS, caseFilter, caseRow, gradedAnswers } from "../case-tables";
import { code, faultCell, link, NOT_APPLICABLE, rateCell } from "../cells";
import { type EvalRun, isMeasured, type Report, rulesRun, standings } from "../report";
import { notRun, runSource } from "../sources";
import { corpusTabs, tabsOf } from "../tabs";

const MOST_FAULTS = 500;

function leadOf(report: Report, grader: Grader): Lead {
  const run = rulesRun(report);
  const lead = {
    label: `The free rules; ${grader.counts === "error" ? "lower" : "higher"} is better`,
    sentence: grader.method,
  };
  const rate = run?.summary.final.graders[grader.id];
  if (!run || !rate) return { ...lead, value: notRun(report, "rules") };
  const href = report.paths.run(run.id, { only: `grader:${grader.id}` });
  return {
    ...lead,
    value: (grader.counts === "error" ? faultCell : rateCell)(rate, href),
    source: runSource(report, run),
  };
}

/** A case that the grader holds against the arm, where there is one: it teaches more than a pass. */
function rowBlocks(report: Report, grader: Grader, run: EvalRun, title: string): Block[] {
  const filter = caseFilter(report.measures, `grader:${grader.id}`);
  const scored = report.results(run).filter(({ final }) => grader.id in final.scores);
  const faults = scored.filter((result) => filter?.keeps(result.final, result));
  const row = faults[0] ?? scored[0];
  if (!row)
    return [
      { kind: "notice", tone: "neutral", title: "No row", text: "No case of this run is in the grader's denominator." },
    ];
  const outcome = row.final.scores[grader.id]?.counted ? "the numerator and the denominator" : "the denominator only";
  return [
    {
      ...gradedAnswers(report, run, row),
      title: `One real row: ${title}`,
      description: [code(row.id, report.paths.case(run.id, row.id)), ` counts in ${outcome}.`],
      source: runSource(report, run),
    },
    {
      kind: "table",
      browse: true,
      title: `Every case held against ${title}`,
      source: link("Open the run with this filter", report.paths.run(run.id, { only: `grader:${grader.id}` })),
      columns: CASE_COLUMNS,
      rows: faults.slice(0, MOST_FAULTS).map((result) => caseRow(report, run, result, "final")),
      empty: "There is none.",
    },
  ];
}

function inspection(report: Report, grader: Grader): Block[] {
  const measured = standings(report).filter(isMeasured);
  const shown = measured.find(({ arm }) => arm.id === (report.query.arm ?? "rules")) ?? measured[0];
  if (!shown) return [];
  const tabs = tabsOf("Inspect", measured, shown, ({ arm }) => [
    arm.title,
    report.paths.grader(grader.id, { arm: arm.id }),
  ]);
  return [...tabs, ...rowBlocks(report, grader, shown.run, shown.arm.title)];
}

export function graderPage(report: Report, id: string): ReportPage | null {
  const grader = report.measures.graders.find((each) => each.id === id);
  if (!grader) return null;
  const groups = (["structured", "prose"] as const).map((group): ArmColumn => ({
    header: group === "prose" ? "Prose" : "Structured",
    cell: ({ figures }) => {
      const rate = figures.graders[id]?.groups[group];
      return rate ? rateCell(rate) : NOT_APPLICABLE;
    },
  }));
  const method: Block = {
    kind: "pairs",
    title: "The grader",
    pairs: [
      ["Formula", code(grader.formula)],
      ["Reference standard", grader.standard],
      ["What to monitor", grader.monitor],
      ["When to use it", grader.whenToUse],
    ],
  };
  return {
    title: grader.title,
    description: "A grader: exact comparison over stored answers, so it is free and repeats to the digit.",
    trail: [link("Evals", report.paths.step("evals"))],
    lead: leadOf(report, grader),
    blocks: [
      method,
      ...corpusTabs(report, `graders/${id}`),
      {
        ...armTable(report, "Results", [{ ...graderColumn(grader), header: "All cases" }, ...groups]),
        description: RATE_KEY,
      },
      ...rateChart(report, grader.title, ({ graders }) => graders[id]),
      ...inspection(report, grader),
    ],
  };
}
