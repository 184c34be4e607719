// Step 7: what an answer costs, what drives it, and what each extra right record costs over the free rules.
import { sum } from "@/lib/core/statistics";
import { projectDollars } from "@/lib/evals/cost";
import type { Usage } from "@/lib/model/call";
import { type ArmColumn, armTable, standingsSource } from "../arm-tables";
import type { Bar, Block, Prose, TableBlock, Value } from "../blocks";
import { countCell, figureColumns, link, quiet, rateCell, showCost, showCount, showP, showPercent } from "../cells";
import { duelOf } from "../duel";
import { cardsOf, costCell, countedUsage, dollarsEach, featuredPaid, FREE, UNCOUNTED, uncached } from "../prices";
import { type EvalRun, isMeasured, type Measured, paidStandings, type Report } from "../report";
import { armCell, corpusTabs, notRun, runSource } from "../sources";
import type { Step } from "../step";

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

function cardChart(report: Report, { arm, run }: Measured): Block[] {
  const usage = countedUsage(run);
  const bars = cardsOf(run).flatMap((card): Bar[] => {
    const whole = dollarsEach(run, card);
    if (!usage || whole === null) return [];
    const input = dollarsEach(run, card, { ...usage, output: 0, reasoning: null }) ?? whole;
    const most = dollarsEach(run, card, uncached(usage)) ?? whole;
    const values = [THOUSAND * input, THOUSAND * (whole - input)];
    return [
      { label: card.title, values, interval: [THOUSAND * whole, THOUSAND * most], text: showCost(THOUSAND * whole) },
    ];
  });
  if (bars.length === 0) return [];
  return [
    {
      kind: "chart",
      title: `The same tokens on other rate cards: ${arm.title}`,
      description: "The whisker reaches the bill with nothing cached. No accuracy is claimed for these models.",
      axis: "US dollars for 1,000 documents",
      unit: "dollars",
      series: ["Input", "Output"],
      bars,
      source: runSource(report, run),
    },
  ];
}

function driverChart(report: Report, { arm, run }: Measured): Block[] {
  const { parts, calls = 0 } = run.summary.spend ?? {};
  if (!parts || !countedUsage(run)) return [];
  const total = sum(Object.values(parts.tokens));
  const bars = Object.entries(parts.tokens)
    .filter(([, tokens]) => tokens > 0)
    .sort(([, a], [, b]) => b - a)
    .map(([label, tokens]) => ({
      label,
      values: [tokens / calls],
      text: `${showCount(tokens / calls)} (${showPercent(tokens / total)})`,
    }));
  const axis = `Input tokens a call, ${parts.method}`;
  const [title, source] = [`What drives it: ${arm.title}`, runSource(report, run)];
  return [{ kind: "chart", title, axis, unit: "tokens", series: ["Tokens"], bars, source }];
}

function extraRecordTable(report: Report, measured: Measured[]): TableBlock {
  const duels = measured.flatMap((standing) => duelOf(report, standing) ?? []);
  const rows = duels.map(({ model, rules, test, p, rulesRun, ...standing }): Prose[] => {
    const extra = model.right - rules.right;
    const gain: Value = {
      ...link(`${extra > 0 ? "+" : ""}${extra} of ${test.cases}`, report.paths.compare(rulesRun.id, standing.run.id)),
      hint: showP(p),
    };
    const each = extra > 0 ? costCell(standing.run, test.cases / extra) : quiet("it buys none");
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

function cardTable(run: EvalRun): TableBlock {
  const usage = countedUsage(run);
  const cards = cardsOf(run);
  return {
    kind: "table",
    title: "Rate cards",
    description: "US dollars for a million tokens. Reasoning is priced as output.",
    columns: ["Model", ...figureColumns("Input", "Cached", "Output", "This run"), "As of"],
    rows: cards.map((card) => {
      const { input, cacheRead, output } = card.perMillion;
      const dollars = usage && projectDollars(usage, card);
      const prices = [input, cacheRead, output].map(showCost);
      return [
        { text: card.title, hint: card.source },
        ...prices,
        dollars === null ? UNCOUNTED : showCost(dollars),
        card.asOf,
      ];
    }),
    empty: "The run was stored with no rate card.",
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
      return { label: "for 1,000 documents with a model", value: notRun(report, "model-read"), sentence: free };
    }
    const { arm, run } = featured;
    const priced = run.rateCards.own
      ? `That is the measured tokens of ${run.model?.model} on its own rate card`
      : `${run.model?.model} has no rate card, so its measured tokens are priced from the cheapest hosted card to the dearest`;
    return {
      label: `for 1,000 documents: ${arm.title}`,
      value: costCell(run, THOUSAND),
      sentence: { text: `${priced}: a projection, not a bill. ${free}` },
      source: runSource(report, run),
    };
  },
  blocks(report) {
    const paid = paidStandings(report);
    const [measured, featured] = [paid.filter(isMeasured), featuredPaid(report)];
    const bills = armTable(report, "Two bills: answering and grading", BILL_COLUMNS, paid, { finalOnly: true });
    const tabs = measured.map(({ arm }) => ({
      label: arm.title,
      href: report.paths.step("cost", { arm: arm.id }),
      current: arm.id === featured?.arm.id,
    }));
    const choice: Block[] = tabs.length > 1 ? [{ kind: "tabs", label: "Arm", tabs }] : [];
    return [
      ...corpusTabs(report, (query) => report.paths.step("cost", query)),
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
