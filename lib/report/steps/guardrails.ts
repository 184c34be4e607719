// Step 11: what the product never does, what is watched from run to run, and what fires.
import { counted } from "@/lib/core/words";
import { differingGuards } from "@/lib/evals/guards";
import type { Run } from "@/lib/evals/run";
import type { Block, Cell, Prose } from "../blocks";
import { countCell, link } from "../cells";
import { coMovementTable } from "../co-movement";
import { comparePicker, historyTables } from "../history";
import { isMeasured, paidStandings, type Report } from "../report";
import { notRun, runSource } from "../sources";
import type { Step } from "../step";
import { breachTable, type Check, checksOf, watchBlocks } from "../watch";

const NEVER_ON_ANY_DESK = [
  ["Let a model decide", "A model only reads. A fact without its quotation is dropped, and the engine does the rest."],
  ["Fill in a missing answer", "A reply that is missing, cut off, refused or off its schema is no verdict."],
];

function firing({ setup }: Report): Block {
  const pairs: [string, Prose][] = [
    ["A band is breached", "`tieout eval` names the figure, both runs and the band, and exits 1."],
    ["A guard differs", "`tieout compare` names it, differences nothing, and exits 1."],
    ["The label gate fails", "No paid run starts on that corpus."],
    ["The day's cap is met", `After ${counted(setup().callsPerDay, "call")}, a run stops and can be resumed.`],
    ["A reader has a doubt", "The record is marked unsure and cannot be confirmed in bulk."],
  ];
  return { kind: "pairs", title: "What fires", pairs };
}

function examples({ paths, runs }: Report, [check]: Check[]): Block[] {
  const finished = runs.filter(({ status, kind }) => status === "done" && kind === "eval");
  const blocker = (run: Run) =>
    finished.find(({ arm, guards }) => arm === run.arm && differingGuards(guards, run.guards).length > 0);
  const second = finished.find((run) => run.model && blocker(run)) ?? finished.find(blocker);
  const first = second && blocker(second);
  const links = [
    ...(check ? [link("a comparable pair", paths.compare(check.against.id, check.run.id))] : []),
    ...(first && second ? [link("a blocked pair", paths.compare(first.id, second.id))] : []),
  ];
  const text = [...links.flatMap((each, at): Cell[] => [at === 0 ? "See " : " and ", each]), "."];
  return links.length > 0 ? [{ kind: "notice", tone: "neutral", title: "Like is compared only with like", text }] : [];
}

function nextSteps(report: Report, checks: Check[]): Prose[] {
  const { corpora, paths, runs } = report;
  const own = corpora.some(({ shipped, keyed }) => !shipped && keyed > 0);
  const unrun = paidStandings(report).filter((standing) => !isMeasured(standing));
  const items: (Prose | false)[] = [
    !own && [link("A corpus of your own reviewed records", paths.step("corpus")), ": invented ones only go so far."],
    unrun.length > 0 && `A first run of ${unrun.map(({ arm }) => `\`${arm.id}\``).join(", ")}.`,
    !checks.some(({ run }) => run.model) && "A model run with `--repeats 3`, to put bands on tokens and latency.",
    !runs.some(({ kind, model }) => kind === "probe" && model) && "The probes against a model.",
    "`tieout eval` on a schedule: Tieout sets its exit code, but sends no alarm itself.",
  ];
  return items.filter((item) => item !== false);
}

export const guardrails: Step = {
  slug: "guardrails",
  title: "Guardrails",
  reader: "the operator",
  question: "Is it safe to run?",
  lead(report) {
    const label = "figures that breach their band";
    const checks = checksOf(report);
    const stored = `This desk has ${counted(report.runs.length, "run")}`;
    if (checks.length === 0) {
      const sentence = `${stored}, and no two with the same guards, so nothing has been held to a band.`;
      return { label, value: notRun(report, "rules", "--repeats 2"), sentence };
    }
    const breaches = checks.flatMap((check) => check.breaches).length;
    return {
      label,
      value: { ...countCell(breaches), tone: breaches > 0 ? "bad" : undefined },
      sentence: `${stored}. Wherever one repeats an earlier run with every guard the same, the latest is held to bands drawn from those before it: ${counted(checks.length, "such comparison")}.`,
      source: runSource(report, ...checks.slice(0, 3).map(({ run }) => run)),
    };
  },
  blocks(report) {
    const checks = checksOf(report);
    const never = report.measures.brief.never.map(({ act, enforcedBy }) => [act, enforcedBy]);
    const again = [
      "After a change of model, prompt or policy, and after an upgrade.",
      "When a new source or wording of documents arrives.",
      "When more records are corrected in the queue than before.",
    ];
    return [
      ...(checks.some(({ breaches }) => breaches.length > 0) ? [breachTable(report, checks)] : []),
      {
        kind: "table",
        title: "What it never does",
        columns: ["Never", "What enforces it"],
        rows: [...never, ...NEVER_ON_ANY_DESK],
      },
      ...examples(report, checks),
      ...(report.runs.length > 1 ? [comparePicker(report, checks[0]?.against, checks[0]?.run)] : []),
      ...historyTables(report),
      ...watchBlocks(report, checks, firing(report)),
      coMovementTable(report),
      {
        kind: "beside",
        sides: [
          [{ kind: "list", title: "What to add next", items: nextSteps(report, checks) }],
          [{ kind: "list", title: "When to run again", items: again }],
        ],
      },
    ];
  },
  limits: ({ paths, desk }) => [
    "Drift in live documents. Bands watch a fixed corpus, so they catch a changed model or reader, not a changed inbox.",
    [
      "The desk's thresholds, which are constants of its ",
      link("policy", paths.desk("policy")),
      `. ${desk.caveat ?? ""}`,
    ],
  ],
};
