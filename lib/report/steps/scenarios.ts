// Step 9: a month's bill for any workload, from the tokens that were measured.
import { inputTokens, outputTokens } from "@/lib/model/call";
import type { Basis, Block, Prose, Value } from "../blocks";
import { countCell, figureColumns, showCost, showPercent } from "../cells";
import { figuresOf } from "../month-table";
import { cardsOf, costCell, countedUsage, featuredPaid, HOSTED_RANGE } from "../prices";
import { isMeasured, type Measured, paidStandings, type Report } from "../report";
import { asMeasured, monthBars, type Workload } from "../scenario";
import { notRun, runSource } from "../sources";
import type { Step } from "../step";

/** The prompt part that holds ledger rows, on a desk that has them. */
const LEDGER_PART = "ledger";

/** The volumes are assumptions, and the page says so. What a workload leaves out is as measured. */
const workloads = (documents: number): ({ name: string; note: string; documents: number } & Partial<Workload>)[] => [
  { name: "A pilot", note: "too sparse to keep a cache warm", documents: 300, cached: 0 },
  { name: "This desk", note: "as measured", documents },
  { name: "A group", note: "as measured", documents: 100_000 },
  { name: "A group, at worst", note: "every document sent, nothing cached", documents: 100_000, sent: 1, cached: 0 },
];

function basisOf({ corpora }: Report, { arm, run }: Measured): Basis | null {
  const [usage, spend, cards] = [countedUsage(run), run.summary.spend, cardsOf(run)];
  const [input, output] = usage ? [inputTokens(usage), outputTokens(usage)] : [null, null];
  if (!usage || !spend?.sent || !input || output === null || cards.length === 0) return null;
  const [slice, rows] = [spend.parts?.tokens[LEDGER_PART], corpora.find(({ id }) => id === run.corpus.id)?.ledgerRows];
  return {
    arm: arm.id,
    title: arm.title,
    input: input / spend.sent,
    output: output / spend.sent,
    cached: (usage.cacheRead ?? 0) / input,
    sent: { count: spend.sent, total: run.summary.cases },
    ledger: slice && rows ? { tokens: slice / spend.sent, rows } : null,
    cards,
    isPriced: run.rateCards.own !== null,
  };
}

/** The run behind the report's answer comes first. */
function basesOf(report: Report) {
  const featured = featuredPaid(report)?.run;
  return paidStandings(report)
    .filter(isMeasured)
    .sort((a, b) => Number(b.run === featured) - Number(a.run === featured))
    .flatMap((standing) => {
      const basis = basisOf(report, standing);
      return basis ? [{ basis, run: standing.run }] : [];
    });
}

function monthCell(basis: Basis, changes: Partial<Workload> & { documents: number }): Value {
  const workload = { ...asMeasured(basis, changes.documents), ...changes };
  const bars = monthBars(basis, workload);
  const bills = basis.isPriced ? (bars[0]?.values ?? []) : bars.flatMap(({ interval }) => interval ?? []);
  return { text: [...new Set([Math.min(...bills), Math.max(...bills)].map(showCost))].join("–") };
}

const DIVERGENCES: Prose[] = [
  "Hosted providers cache only a prefix above a least length, and only for minutes. Some charge more to write it.",
  "Another tokenizer counts the same text differently, and a model that reasons bills its thinking as output.",
  "A retry after a broken connection can be billed twice.",
  "The share that is sent was measured on a corpus. Your documents will leave the rules unsure more often, or less.",
  "Prices change, batch rates are lower, and tax is not included.",
];

export const scenarios: Step = {
  slug: "scenarios",
  title: "Scenarios",
  reader: "the planner",
  question: "Is it worth it?",
  lead(report) {
    const documents = figuresOf(report)("volume");
    const label = `the model's calls in a month of ${countCell(documents).text} documents`;
    const featured = featuredPaid(report);
    const basis = featured && basisOf(report, featured);
    if (!basis) {
      const sentence =
        "The calculator works from measured tokens, and no run here has any. The rules are free at any volume.";
      return { label, value: notRun(report, "model-read"), sentence };
    }
    const { run } = featured;
    return {
      label,
      value: costCell(run, documents),
      sentence: `That is ${basis.title}, which sent ${showPercent(basis.sent.count / basis.sent.total)} of its documents to the model, ${run.rateCards.own ? "at its own prices" : HOSTED_RANGE}. The rules are free at any volume.`,
      source: runSource(report, run),
    };
  },
  blocks(report) {
    const measured = basesOf(report);
    const [first, ...others] = measured.map(({ basis }) => basis);
    const diverges: Block = { kind: "list", title: "Where a real bill diverges", items: DIVERGENCES };
    if (!first) return [diverges];
    const bases: [Basis, ...Basis[]] = [first, ...others];
    const source = runSource(report, ...measured.map(({ run }) => run));
    const documents = figuresOf(report)("volume");
    const rows = workloads(documents).map(({ name, note, ...workload }) => [
      { text: name, hint: note },
      countCell(workload.documents),
      ...bases.map((basis) => monthCell(basis, workload)),
    ]);
    return [
      { kind: "calculator", bases, documents, source },
      {
        kind: "table",
        title: "Four workloads",
        description: `A month, on the model's own rate card, or else ${HOSTED_RANGE}. The volumes are assumptions.`,
        columns: ["Workload", ...figureColumns("Documents", ...bases.map(({ title }) => title))],
        rows,
        source,
      },
      diverges,
    ];
  },
  limits: () => [
    "Whether the money buys anything: that is the business case, and it holds only for a model that was run.",
    "A measured effect of ledger size. Only a whole-job prompt carries ledger rows, and they are scaled in step with the ledger.",
  ],
};
