// Step 6: every arm under every grader, the paired tests, and every miss.
import { sentenceCase } from "@/lib/core/words";
import { isPaid } from "@/lib/evals/arms";
import {
  type ArmColumn,
  armTable,
  type Graded,
  graderColumn,
  measuredGradings,
  RATE_KEY,
  RUN_COLUMNS,
  standingsSource,
} from "../arm-tables";
import type { Block, TableBlock } from "../blocks";
import { faultCell, figureColumns, link, rateCell } from "../cells";
import { duelsOn } from "../duel";
import { duelTable } from "../duel-table";
import { bucketTable, confusionTable, missTable } from "../miss-tables";
import { isMeasured, type Report, rulesRun, standings } from "../report";
import { notRun, provenanceOf, runSource } from "../sources";
import type { Step } from "../step";
import { corpusTabs, tabsOf } from "../tabs";

const groupColumn = (group: "structured" | "prose"): ArmColumn => ({
  header: sentenceCase(group),
  cell: ({ figures, cases }) => rateCell(figures.groups[group], cases(`group:${group}`)),
});

/** Graders down and arms across: a desk has more graders than a page has room for columns. */
function graderTable(report: Report, gradings: Graded[]): TableBlock {
  return {
    kind: "table",
    title: "Graders",
    description:
      "Each has a page of its own, with its method, one real row and the weaker floors. With n/a, the key gives it no case.",
    columns: ["Grader", ...figureColumns(...gradings.map(({ title }) => title))],
    rows: report.measures.graders.map((grader) => [
      {
        ...link(grader.title, report.paths.grader(grader.id)),
        hint: grader.counts === "error" ? "lower is better" : "",
      },
      ...gradings.map(graderColumn(grader).cell),
    ]),
  };
}

function matrixBlocks(report: Report, gradings: Graded[]): Block[] {
  const shown = gradings.find(({ title }) => title === report.query.matrix) ?? gradings[0];
  if (!shown) return [];
  const choice = tabsOf("Matrix of", gradings, shown, ({ title }) => [
    title,
    report.paths.step("evals", { matrix: title }),
  ]);
  return [...choice, confusionTable(report, shown)];
}

export const evals: Step = {
  slug: "evals",
  title: "Evals",
  reader: "the sceptic",
  question: "Can I trust the figures?",
  lead(report) {
    const label = "wrong while sure with the rules";
    const run = rulesRun(report);
    const method = "Grading is exact comparison with a key; no model grades anything.";
    if (!run) return { label, value: notRun(report, "rules"), sentence: method };
    const { wrongWhileSure, correct } = run.summary.final;
    const misses = correct.total - correct.count;
    const doubted = misses === 0 ? "" : `, and left ${misses - wrongWhileSure.count} of those to a person`;
    const scored = `The rules missed ${misses || "none"} of ${correct.total} cases${doubted}.`;
    return {
      label,
      value: faultCell(wrongWhileSure, report.paths.run(run.id, { only: "sure-misses" })),
      sentence:
        correct.total === 0 ? "This corpus has no key, so there is nothing to score against." : `${scored} ${method}`,
      source: runSource(report, run),
    };
  },
  blocks(report) {
    const contenders = standings(report)
      .filter(isMeasured)
      .filter(({ arm }) => arm.answers === "rules" || isPaid(arm));
    const gradings = measuredGradings(report).filter(({ run }) => contenders.some((each) => each.run === run));
    const { right, ...doubts } = RUN_COLUMNS;
    const arms = armTable(report, "Arms", [
      right,
      groupColumn("structured"),
      groupColumn("prose"),
      ...Object.values(doubts),
    ]);
    const scored = gradings.some(({ figures }) => figures.correct.total > 0);
    const misses = contenders.map(({ arm, run }) => ({ title: arm.title, run }));
    return [
      ...corpusTabs(report, "evals"),
      { ...arms, description: RATE_KEY },
      duelTable(report, duelsOn(report), "Paired tests"),
      ...(scored ? [missTable(report, misses)] : []),
      { ...graderTable(report, gradings), source: standingsSource(report, contenders) ?? notRun(report, "rules") },
      ...(scored ? [bucketTable(report, gradings), ...matrixBlocks(report, gradings)] : []),
    ];
  },
  limits: ({ corpus }) => [
    ...(corpus ? [`Whether the key is right. The ${corpus.name} corpus: ${provenanceOf(corpus)}`] : []),
    "That two arms are equal. The paired test is McNemar's exact test on the cases where they differ; with few cases it misses real gaps. Where cases are not independent, the larger p by cluster is shown.",
    "Any correction for testing several arms, or a model's own variance, which `--repeats` measures.",
  ],
};
