// Step 11: what the product never does, what is watched from run to run, and what fires.
import { counted } from "@/lib/core/words";
import { bandOf, watchedFigures } from "@/lib/evals/bands";
import { differingGuards, GUARD_NAMES } from "@/lib/evals/guards";
import type { Run } from "@/lib/evals/run";
import { bandCell, bandTable, watchedCell } from "../band-table";
import type { Block, Cell, Prose, TableBlock } from "../blocks";
import { code, countCell, figureColumns, link } from "../cells";
import { coMovementTable } from "../co-movement";
import { comparePicker, historyTables, seriesOf } from "../history";
import { isMeasured, paidStandings, type Report, rulesRun } from "../report";
import { notRun, runSource } from "../sources";
import type { Step } from "../step";

const NEVER_ON_ANY_DESK = [
  ["Let a model decide", "A model only reads. A fact without its quotation is dropped, and the engine does the rest."],
  ["Fill in a missing answer", "A reply that is missing, cut off, refused or off its schema is no verdict."],
];

/** The newest run of each series, against the one before it. */
function checksOf(report: Report) {
  return seriesOf(report.runs).flatMap(([run, before]) => {
    const check = run && before && report.bandCheck(run);
    return check ? [{ run, ...check, breaches: check.differences.filter(({ state }) => state === "breach") }] : [];
  });
}
type Check = ReturnType<typeof checksOf>[number];

function breachTable({ paths }: Report, checks: Check[]): TableBlock {
  const rows = checks.flatMap(({ run, against, breaches }) =>
    breaches.map((each): Prose[] => [
      link(each.title, paths.compare(against.id, run.id)),
      ...[against, run].map(({ id }) => code(id, paths.run(id))),
      watchedCell(each.first, each),
      watchedCell(each.second, each),
      bandCell(each.band, each.unit),
    ]),
  );
  const columns = ["Figure", "First run", "Second run", ...figureColumns("First", "Second", "Band")];
  return { kind: "table", title: "Breaches", columns, rows };
}

/** Before any repeat, the bands that the next run would be held to. */
function firstBands(report: Report, run: Run): TableBlock {
  const watched = run.summary ? watchedFigures(run.summary, report.measures.graders) : [];
  return {
    kind: "table",
    title: "Watched figures and their bands",
    columns: ["Figure", ...figureColumns("Now", "Band")],
    rows: watched.map(({ title, value, ...figure }) => [
      title,
      watchedCell(value, figure),
      bandCell(value === null ? null : bandOf(figure.unit, [value]), figure.unit),
    ]),
    source: runSource(report, run),
  };
}

function watchBlocks(report: Report, checks: Check[]): Block[] {
  const check = checks.find(({ run }) => run.model) ?? checks[0];
  const run = check?.run ?? rulesRun(report);
  if (!run) return [];
  const guards: Block = {
    kind: "pairs",
    title: "Guards",
    description: "A run's inputs. Two runs are differenced only when every one agrees.",
    pairs: GUARD_NAMES.map((name) => [name, { text: run.guards[name].label }]),
    source: runSource(report, run),
  };
  const source = check && runSource(report, check.against, run);
  const bands = source
    ? bandTable("Watched figures and their bands", check.differences, source)
    : firstBands(report, run);
  return [bands, { kind: "beside", sides: [[guards], [firing(report)]] }];
}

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
  const second = check?.run ?? finished[0];
  const first = finished.find(
    (run) => run.arm === second?.arm && differingGuards(run.guards, second.guards).length > 0,
  );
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
    const label = "figures outside their band";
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
      sentence: `${stored}. Of those that repeat an earlier one with every guard the same, the latest ${checks.length === 1 ? "was" : `${checks.length} were`} held to bands drawn from the runs before.`,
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
      ...(report.runs.length > 1 ? [comparePicker(report)] : []),
      ...historyTables(report),
      ...watchBlocks(report, checks),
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
    ["The desk's constants, which are its ", link("policy", paths.desk("policy")), `. ${desk.caveat ?? ""}`],
  ],
};
