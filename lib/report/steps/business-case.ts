// Step 1: what the desk replaces, and what each arm gets right, risks and costs.
import { showDuration } from "@/lib/core/calendar";
import { type ArmColumn, armTable, graderColumn, RATE_KEY, rateChart, RUN_COLUMNS } from "../arm-tables";
import type { Block, Figure } from "../blocks";
import { countCell, dash, NOT_APPLICABLE, rateCell, timeCell } from "../cells";
import { duelsOn } from "../duel";
import { duelTable } from "../duel-table";
import { monthBlocks } from "../month-table";
import { costCell, millisecondsEach } from "../prices";
import { type Report, rulesRun } from "../report";
import { command, notRun, provenanceOf } from "../sources";
import type { Step } from "../step";
import { corpusTabs } from "../tabs";
import { verdictOf } from "../verdict";

function armColumns({ measures }: Report): ArmColumn[] {
  return [
    RUN_COLUMNS.right,
    RUN_COLUMNS.wrongWhileSure,
    RUN_COLUMNS.unsure,
    ...measures.graders.filter(({ counts }) => counts === "error").map(graderColumn),
    {
      header: "Time each",
      cell({ run }) {
        const time = millisecondsEach(run);
        return time === null ? NOT_APPLICABLE : timeCell(time);
      },
    },
    { header: "Cost per 1,000", cell: ({ run }) => costCell(run, 1000) },
  ];
}

function liveBlock(report: Report): Block {
  const { records, flagged, resolved, confirmed, deadlinesMet, medianMilliseconds } = report.live();
  const queue = report.paths.desk("queue");
  const [done, opened] = [`${queue}?view=done`, confirmed.unchanged + confirmed.corrected];
  const title = "From the live queue";
  if (opened + confirmed.inBulk + confirmed.byRule + resolved + flagged === 0) {
    const next = records === 0 ? dash(command(report, `work ${report.desk.name} FOLDER`)) : null;
    const waiting = [countCell(records, queue), " records are in the queue, and nobody has worked one yet."];
    const figures = "Once people confirm, correct and flag records, their counts and the time to confirm appear here.";
    return { kind: "list", title, items: [next ?? waiting, figures] };
  }
  const figures: Figure[] = [
    { label: "Confirmed unchanged", value: rateCell({ count: confirmed.unchanged, total: opened }, done) },
    { label: "Corrected first", value: rateCell({ count: confirmed.corrected, total: opened }, done) },
    { label: "Confirmed in bulk", value: countCell(confirmed.inBulk, done) },
    ...(confirmed.byRule > 0 ? [{ label: "By a standing rule", value: countCell(confirmed.byRule, done) }] : []),
    { label: "Flagged", value: { ...countCell(flagged, `${queue}?view=flagged`), hint: `${resolved} resolved` } },
    ...(deadlinesMet.total > 0 ? [{ label: "Deadlines met", value: rateCell(deadlinesMet, done) }] : []),
    {
      label: "Time to confirm",
      value:
        medianMilliseconds === null
          ? NOT_APPLICABLE
          : { text: showDuration(medianMilliseconds), hint: "median, from arrival" },
    },
  ];
  return { kind: "figures", figures, source: `${title} of this workspace, as it stands: ${records} records.` };
}

export const businessCase: Step = {
  slug: "business-case",
  title: "Business case",
  reader: "the product manager",
  question: "Is it worth it?",
  lead: verdictOf,
  tile(report) {
    const run = rulesRun(report);
    return {
      label: "records right with free code",
      value: run ? rateCell(run.summary.final.correct) : notRun(report, "rules"),
    };
  },
  blocks(report) {
    const { brief } = report.measures;
    const duels = duelsOn(report);
    return [
      ...corpusTabs(report, "business-case"),
      ...monthBlocks(report),
      ...(duels.length > 0 ? [duelTable(report, duels, "What paying buys")] : []),
      { ...armTable(report, "Every arm: right, at stake, time and cost", armColumns(report)), description: RATE_KEY },
      ...rateChart(report, "Records right", ({ correct }) => correct),
      {
        kind: "beside",
        sides: [
          [{ kind: "list", title: "What it replaces", items: brief.replaces }],
          [{ kind: "list", title: "What stays with people", items: brief.keeps }],
        ],
      },
      liveBlock(report),
    ];
  },
  limits: ({ corpus, runs }) => [
    ...[...new Set(runs.flatMap(({ model }) => model?.note ?? []))].map((note) => ({
      text: `A model's best speed. ${note}`,
    })),
    ...(corpus ? [`How the arms do on your own documents. The ${corpus.name} corpus: ${provenanceOf(corpus)}`] : []),
    "An analyst's time without the desk, or people's own mistakes. The first is a figure that you give, and the second is taken as none.",
    "Your own mix of documents. The month takes its shares of unsure and wrong records from the corpus, with their 95% intervals.",
    "A bill. Costs are measured tokens times a dated rate card, and no accuracy is claimed for a model that was only priced.",
  ],
};
