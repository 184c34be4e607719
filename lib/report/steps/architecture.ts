// Step 2: the stations in run order, marked with what failed at each, and the components from the real imports.
import { sum } from "@/lib/core/statistics";
import { groupBy } from "@/lib/core/collections";
import { standingsSource } from "../arm-tables";
import type { Block, Figure, Station, Tone } from "../blocks";
import { code, countCell, dash, figureColumns, link, quiet, rateCell } from "../cells";
import { type Manifest, manifestSource } from "../manifest";
import { type Report, type Standing, standings } from "../report";
import { NOT_BUILT, seamTable } from "../source-tree";
import { command, notRun } from "../sources";
import type { Step } from "../step";
import { corpusTabs } from "../tabs";

const faults = (label: string, count: number, href: string, tone: Tone = "warn"): Figure => ({
  label,
  value: { ...countCell(count, href), tone: count > 0 ? tone : undefined },
});

function readers(report: Report): { rules?: Standing; model?: Standing } {
  const all = standings(report);
  const read = all.filter(({ arm }) => arm.answers === "reading-prompt");
  return {
    rules: all.find(({ arm }) => arm.answers === "rules"),
    model: read.findLast(({ run }) => run) ?? read.at(-1),
  };
}

function readerMarks(report: Report, standing: Standing | undefined): Figure[] {
  if (!standing) return [];
  const { arm, run } = standing;
  if (!run) return [{ label: "misses", value: notRun(report, arm.id) }];
  const { correct, wrongWhileSure } = run.summary.final;
  if (correct.total === 0) return [{ label: "misses", value: quiet("no key") }];
  const cases = (only: string) => report.paths.run(run.id, { only });
  const misses = correct.total - correct.count;
  const missed = rateCell({ count: misses, total: correct.total }, cases("misses"));
  return [
    { label: "misses", value: { ...missed, tone: misses > 0 ? "warn" : undefined } },
    faults("wrong while sure", wrongWhileSure.count, cases("sure-misses"), "bad"),
  ];
}

function stationsOf(report: Report): Station[] {
  const { paths, corpus, desk } = report;
  const { rules, model } = readers(report);
  const { records, confirmed, flagged } = report.live();
  const room = (id: string) => paths.step("code", { room: id });
  const gate = corpus?.gate?.cases ? corpus.gate : null;
  const reviewed = [
    faults("corrected", confirmed.corrected, `${paths.desk("queue")}?view=done`),
    faults("flagged", flagged, `${paths.desk("queue")}?view=flagged`),
  ];
  return [
    {
      title: "Take in",
      does: "Files, tables and mail become plain text. Card numbers are cut.",
      href: room("take-in"),
      marks: corpus ? [faults("refused", corpus.refused.length, paths.step("corpus"))] : [],
    },
    {
      title: "Read by rules",
      does: "Free code says what the document says, each fact with its span, and where it doubts.",
      href: room("read"),
      marks: readerMarks(report, rules),
    },
    {
      title: "Read by a model",
      does: "Optional. Short, redacted calls give a second opinion, which settles a doubt or stands beside the rules'.",
      href: room("prompt"),
      marks: readerMarks(report, model),
    },
    {
      title: "Decide",
      does: "Pure code over the policy and the books or history. Every reader shares it.",
      href: room("decide"),
      marks: gate ? [faults("label gate faults", gate.faults.length, paths.step("corpus"))] : [],
    },
    {
      title: "Confirm",
      does: "A person confirms, corrects or flags; a standing rule may confirm what is routine. A correction is one more reading.",
      href: paths.desk("queue"),
      marks:
        records > 0 ? reviewed : [{ label: "corrected", value: dash(command(report, `work ${desk.name} FOLDER`)) }],
    },
  ];
}

/** `app`, `db`, `lib/core` and the like. */
const componentOf = (path: string) => path.split("/", path.startsWith("lib/") ? 2 : 1).join("/");

function componentsOf({ modules }: Manifest) {
  const components = [...groupBy(modules, ({ path }) => componentOf(path))].map(([name, own]) => ({
    name,
    own,
    uses: [...new Set(own.flatMap(({ imports }) => imports.map(componentOf)))].filter((other) => other !== name).sort(),
  }));
  return components.sort((a, b) => b.uses.length - a.uses.length);
}

function componentTable(manifest: Manifest): Block {
  return {
    kind: "table",
    title: "Components",
    description: "From the real imports, with those that depend on most at the top.",
    columns: ["Component", ...figureColumns("Files", "Lines"), "Imports from"],
    rows: componentsOf(manifest).map(({ name, own, uses }) => [
      code(name),
      countCell(own.length),
      countCell(sum(own.map(({ lines }) => lines))),
      uses.length === 0 ? quiet("nothing of the project") : code(uses.join(", ")),
    ]),
    source: manifestSource(manifest),
  };
}

export const architecture: Step = {
  slug: "architecture",
  title: "Architecture",
  reader: "the architect",
  question: "How does it work?",
  lead(report) {
    const manifest = report.manifest();
    return {
      label: "components around one engine",
      value: manifest ? countCell(componentsOf(manifest).length) : NOT_BUILT,
      sentence:
        "A reader only says what a document says; the engine alone matches, sums and decides. The queue, the command line and every arm share that one path.",
      source: manifest ? manifestSource(manifest) : undefined,
    };
  },
  blocks(report) {
    const manifest = report.manifest();
    const { rules, model } = readers(report);
    const stations: Block = {
      kind: "stations",
      title: "The stations, in run order",
      description: "A coloured figure is a failure that was recorded there.",
      stations: stationsOf(report),
      source: standingsSource(report, [rules ?? [], model ?? []].flat()),
    };
    return [
      ...corpusTabs(report, "architecture"),
      stations,
      ...(manifest ? [seamTable(manifest, report.desk.name), componentTable(manifest)] : []),
    ];
  },
  limits: ({ paths }) => [
    "Which station caused a miss. A grader sees only the record, so a miss is marked on the reader that fed the engine.",
    ["The processes and where they run, which are under ", link("Deployment", paths.step("deployment")), "."],
  ],
};
