// Step 7: what an answer costs, what drives it, and what each extra right record costs over the free rules.
import { SIGNIFICANCE } from "@/lib/evals/contest";
import type { Usage } from "@/lib/model/call";
import { type ArmColumn, armTable, standingsSource } from "../arm-tables";
import type { Prose, TableBlock, Value } from "../blocks";
import { countCell, figureColumns, link, quiet, rateCell, showP } from "../cells";
import { cardChart, cardTable, driverChart } from "../cost-charts";
import { duelOf } from "../duel";
import { costCell, countedUsage, featuredPaid, FREE, HOSTED_RANGE } from "../prices";
import { isMeasured, type Measured, paidStandings, type Report } from "../report";
import { armCell, notRun, runSource } from "../sources";
import type { Step } from "../step";
import { corpusTabs, tabsOf } from "../tabs";

const THOUSAND = 1000;

function tokenColumn(header: string, pick: (usage: Usage) => number | null): ArmColumn {
  return {
    header,
    cell({ run }) {
      const usage = countedUsage(run);
      const tokens = usage && pick(usage);
      return tokens === null ? quiet("not reported") : countCell(tokens / run.summary.cases);
    },
  };
}

const BILL_COLUMNS: ArmColumn[] = [
  {
    header: "Sent",
    cell: ({ run: { summary } }) => rateCell({ count: summary.spend?.sent ?? 0, total: summary.cases }),
  },
  tokenColumn("Input", ({ input, cacheWrite }) => (input === null ? null : input + (cacheWrite ?? 0))),
  tokenColumn("Cached", ({ cacheRead }) => cacheRead),
  tokenColumn("Output", ({ output }) => output),
  tokenColumn("Reasoning", ({ reasoning }) => reasoning),
  { header: "Answering 1,000", cell: ({ run }) => costCell(run, THOUSAND) },
  { header: "Grading 1,000", cell: () => FREE },
];

function extraRecordTable(report: Report, measured: Measured[]): TableBlock {
  const duels = measured.flatMap((standing) => duelOf(report, standing) ?? []);
  const rows = duels.map(({ model, rules, test, p, rulesRun, ...standing }): Prose[] => {
    const extra = model.right - rules.right;
    const gain: Value = {
      ...link(
        `${extra > 0 ? "+" : ""}${String(extra).replace("-", "−")} of ${test.cases}`,
        report.paths.compare(rulesRun.id, standing.run.id),
      ),
      hint: showP(p),
    };
    const doubt = p < SIGNIFICANCE ? {} : { hint: "the gain could be chance" };
    const each = extra > 0 ? { ...costCell(standing.run, test.cases / extra), ...doubt } : quiet("it buys none");
    return [armCell(report, standing), gain, costCell(standing.run, test.cases), each];
  });
  return {
    kind: "table",
    title: "The cost of each extra right record",
    description: "Over the free rules, on the same cases.",
    columns: ["Arm", ...figureColumns("More right than the rules", "Cost of those cases", "Each extra record")],
    rows,
    empty: notRun(report, duels.length < measured.length ? "rules" : "model-read"),
    source: standingsSource(report, duels),
  };
}

export const cost: Step = {
  slug: "cost",
  title: "Unit cost",
  reader: "whoever pays",
  question: "Is it worth it?",
  lead(report) {
    const featured = featuredPaid(report);
    const free = "The rules cost nothing, and neither does grading.";
    if (!featured) {
      return { label: "cost of 1,000 documents with a model", value: notRun(report, "model-read"), sentence: free };
    }
    const { arm, run } = featured;
    const priced = run.rateCards.own
      ? `That is the measured tokens of ${run.model?.model} on its own rate card`
      : `${run.model?.model} has no rate card, so its measured tokens are given hosted prices, ${HOSTED_RANGE}`;
    return {
      label: "cost of 1,000 documents with the model",
      value: costCell(run, THOUSAND),
      sentence: { text: `${priced}, for the arm ${arm.title}: a projection, not a bill. ${free}` },
      source: runSource(report, run),
    };
  },
  blocks(report) {
    const paid = paidStandings(report);
    const measured = paid.filter(isMeasured);
    const featured = measured.find(({ arm }) => arm.id === report.query.arm) ?? featuredPaid(report);
    const bills = armTable(report, "Two bills: answering and grading", BILL_COLUMNS, paid, { finalOnly: true });
    const arms = measured.map(({ arm }) => arm);
    const choice = tabsOf(
      "Arm",
      arms,
      arms.find(({ id }) => id === featured?.arm.id),
      ({ id, title }) => [title, report.paths.step("cost", { arm: id })],
    );
    return [
      ...corpusTabs(report, "cost"),
      { ...bills, description: "Tokens are the mean for a document, sent or not. Input leaves out what was cached." },
      extraRecordTable(report, measured),
      ...choice,
      ...(featured ? [...cardChart(report, featured), ...driverChart(report, featured), cardTable(featured.run)] : []),
    ];
  },
  limits: () => [
    "Another model's tokens. Each has its own tokenizer and its own rules for caching, and one that reasons writes far more.",
    "The machine and the power for a local model, or the time of the people who read what is unsure.",
  ],
};
