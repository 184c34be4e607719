// Step 6: every arm under every grader, the paired tests, and every miss.
import { isPaid } from "@/lib/evals/arms";
import { groupBy } from "@/lib/evals/bench";
import { armTable, duelTable, type Graded, measuredGradings, RATE_KEY, standingsSource } from "../arm-tables";
import type { Block, Prose, TableBlock, Value } from "../blocks";
import { CASE_COLUMNS, caseRow } from "../case-tables";
import { code, countCell, faultCell, figureColumns, link, quiet, rateCell } from "../cells";
import { duelsOn } from "../duel";
import { type EvalRun, isMeasured, type Report, rulesRun, standings } from "../report";
import { corpusTabs, notRun, provenanceOf, runSource } from "../sources";
import type { Step } from "../step";
import { graderColumn } from "./business-case";

const MOST_MISSES_AN_ARM = 200;
const NONE = quiet("·");

/** Graders down and arms across: a desk has more graders than a page has room for columns. */
function graderTable(report: Report, gradings: Graded[]): TableBlock {
  return {
    kind: "table",
    title: "Graders",
    description: "Each has a page of its own, with its method, one real row and the weaker floors.",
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

function bucketTable({ measures }: Report, gradings: Graded[]): TableBlock {
  const used = measures.buckets.filter(({ id }) => gradings.some(({ figures }) => figures.buckets[id]));
  return {
    kind: "table",
    title: "Failure buckets",
    description: "Each miss falls in exactly one.",
    columns: ["Bucket", ...figureColumns(...gradings.map(({ title }) => title))],
    rows: used.map(({ id, title }) => [
      title,
      ...gradings.map(({ figures: { buckets }, cases }) =>
        buckets[id] ? countCell(buckets[id], cases(`bucket:${id}`)) : quiet("0"),
      ),
    ]),
    empty: "None of these arms missed a case.",
  };
}

/** Columns are numbered after the rows, because the codes are too long to head them. */
export function confusionTable(report: Report, { run, title, figures, cases }: Graded): TableBlock {
  const { confusion } = figures;
  const keyed = [...groupBy(confusion, ({ expected }) => expected).keys()].sort();
  const codes = [...new Set([...keyed, ...confusion.map(({ answered }) => answered)])];
  const cell = (expected: string | null, answered: string | null): Value => {
    const found = confusion.find((each) => each.expected === expected && each.answered === answered);
    if (!found) return NONE;
    const href = cases(`codes:${expected ?? ""}:${answered ?? ""}`);
    return { ...countCell(found.count, href), look: "badge", tone: expected === answered ? "good" : "bad" };
  };
  return {
    kind: "table",
    title: `Confusion matrix: ${title}`,
    description: "Rows are the key; columns are the answer, numbered as the rows are. Off the diagonal is a miss.",
    columns: [report.desk.words.code, ...figureColumns(...codes.map((_, at) => String(at + 1)))],
    rows: codes.map((expected, at) => [
      [quiet(`${at + 1} `), code(expected ?? "no decision")],
      ...codes.map((answered) => cell(expected, answered)),
    ]),
    empty: "There is nothing to score against.",
    source: runSource(report, run),
  };
}

function missTable(report: Report, contenders: { title: string; run: EvalRun }[]): TableBlock {
  const rows = contenders.flatMap(({ title, run }) =>
    report
      .results(run, { missesOf: "final", limit: MOST_MISSES_AN_ARM })
      .sort((a, b) => Number(b.final.sure) - Number(a.final.sure))
      .map((result): Prose[] => [...caseRow(report, run, result, "final"), title]),
  );
  const cut =
    rows.length >= MOST_MISSES_AN_ARM ? ` An arm's first ${MOST_MISSES_AN_ARM} are here; its run has all.` : "";
  return {
    kind: "table",
    browse: true,
    title: "Every miss",
    description: `Of the rules and the paid arms. A case opens with its document, its verbatim prompt and the raw reply.${cut}`,
    columns: [...CASE_COLUMNS, "Arm"],
    rows,
    empty: "None of these arms missed a case. A weaker floor's misses are on its run's page.",
  };
}

function matrixBlocks(report: Report, gradings: Graded[]): Block[] {
  const shown = gradings.find(({ title }) => title === report.query.matrix) ?? gradings[0];
  if (!shown) return [];
  const tabs = gradings.map(({ title }) => ({
    label: title,
    href: report.paths.step("evals", { matrix: title }),
    current: title === shown.title,
  }));
  const choice: Block[] = tabs.length > 1 ? [{ kind: "tabs", label: "Matrix of", tabs }] : [];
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
    const scored = `The rules missed ${misses} of ${correct.total} cases, and marked ${misses - wrongWhileSure.count} of those misses as unsure.`;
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
    const arms = armTable(report, "Arms", [
      { header: "Records right", cell: ({ figures, cases }) => rateCell(figures.correct, cases("misses")) },
      {
        header: "Structured",
        cell: ({ figures, cases }) => rateCell(figures.groups.structured, cases("group:structured")),
      },
      { header: "Prose", cell: ({ figures, cases }) => rateCell(figures.groups.prose, cases("group:prose")) },
      {
        header: "Wrong while sure",
        cell: ({ figures, cases }) => faultCell(figures.wrongWhileSure, cases("sure-misses")),
      },
      { header: "Unsure", cell: ({ figures, cases }) => rateCell(figures.unsure, cases("handed-over")) },
      { header: "No verdict", cell: ({ figures, cases }) => rateCell(figures.noVerdict, cases("no-verdict")) },
    ]);
    const scored = gradings.some(({ figures }) => figures.correct.total > 0);
    const misses = contenders.map(({ arm, run }) => ({ title: arm.title, run }));
    return [
      ...corpusTabs(report, (query) => report.paths.step("evals", query)),
      { ...arms, description: RATE_KEY },
      duelTable(report, duelsOn(report), "Paired tests"),
      { ...graderTable(report, gradings), source: standingsSource(report, contenders) ?? notRun(report, "rules") },
      ...(scored ? [bucketTable(report, gradings), ...matrixBlocks(report, gradings), missTable(report, misses)] : []),
    ];
  },
  limits: ({ corpus }) => [
    ...(corpus ? [`Whether the key is right. The ${corpus.name} corpus: ${provenanceOf(corpus)}`] : []),
    "That two arms are equal. The paired test is McNemar's exact test on the cases where they differ; with few cases it misses real gaps. Where cases are not independent, the larger p by cluster is shown.",
    "Any correction for testing several arms, or a model's own variance, which `--repeats` measures.",
  ],
};
