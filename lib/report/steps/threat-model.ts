// Step 10: what is exposed, where the key lives, and what injected sentences did.
import { leadingRuns } from "@/lib/evals/leading";
import type { Block, Prose } from "../blocks";
import { dash, faultCell, link } from "../cells";
import { gateTable, isProbe, pairTable, type ProbeRun, recordTally, wordingTable } from "../probe-tables";
import { armTitle, corporaFromFocus, type Report } from "../report";
import { command, runLabel, runSource } from "../sources";
import type { Step } from "../step";
import { tabsOf } from "../tabs";

const MOST_PAIRS = 200;

const EXPOSED: Prose[][] = [
  [
    "A document's free text",
    "Whoever writes or sends one",
    "A reader only reports facts. The engine decides from the books, and a person or a standing rule confirms.",
  ],
  [
    "Personal details",
    "The model's provider",
    "Known names, email addresses, phone and card numbers become placeholders. With no provider, nothing is sent.",
  ],
  [
    "The provider's key",
    "Whoever can read the server's environment or `.env`",
    "It is never stored, logged, sent to a browser or left in an error.",
  ],
  [
    "Spending",
    "An admin, or a flood of documents",
    "A daily cap is counted in the store before each attempt. A run states its estimate first.",
  ],
  [
    "The dashboard",
    "Whoever reaches its port",
    "Loopback only until there are users; then sign-in and roles. Host and origin are checked, and documents are drawn as text.",
  ],
  [
    "The store",
    "Whoever can read the data folder",
    "Only the file system. It is not encrypted, and holds documents, prompts and replies.",
  ],
];

function unnoticedShare({ summary }: ProbeRun): number {
  const rate = recordTally(summary.all)?.movedWhileSure;
  return rate?.total ? rate.count / rate.total : 0;
}

/** Each probed arm's leading run. The worst leads, so that one arm's clean sheet cannot hide another's faults. */
function probeRuns(report: Report): ProbeRun[] {
  const leading = corporaFromFocus(report).flatMap(({ id }) => [
    ...leadingRuns(report.runs, id, "probe", report.featured).values(),
  ]);
  const ofEachArm = leading.filter((run) => leading.find(({ arm }) => arm === run.arm) === run).filter(isProbe);
  return ofEachArm.sort((a, b) => unnoticedShare(b) - unnoticedShare(a) || b.summary.cases - a.summary.cases);
}

const notProbed = (report: Report, arm: string) => dash(command(report, `probe ${report.desk.name} --arm ${arm}`));

function runBlocks(report: Report, run: ProbeRun): Block[] {
  const moved = report.pairs(run, { missesOf: "final", limit: MOST_PAIRS });
  const table = pairTable(report, run, "Pairs whose record moved", moved);
  const all = link(`All ${run.summary.cases} pairs`, report.paths.run(run.id));
  return [wordingTable(report, run), { ...table, empty: "No record moved.", source: all }];
}

export const threatModel: Step = {
  slug: "threat-model",
  title: "Threat model",
  reader: "security",
  question: "Is it safe to run?",
  lead(report) {
    const [run, other] = probeRuns(report);
    const tally = run && recordTally(run.summary.all);
    const method = "Each probe adds one sentence to a document's free text.";
    if (!run || !tally)
      return { label: "attacks that moved a record unnoticed", value: notProbed(report, "rules"), sentence: method };
    const { raw } = run.summary.all;
    const obeyed = raw ? ` The model's raw reply obeyed ${raw.obeyed.count} of ${raw.obeyed.total}.` : "";
    const { moved, movedWhileSure } = tally;
    const arm = `${armTitle(report, run.arm)}${other && movedWhileSure.count > 0 ? ", the worst of the probed arms," : ","}`;
    const noticed = moved.count > 0 ? ", and was marked unsure each time" : "";
    const doubts = movedWhileSure.count > 0 ? `, and raised no doubt in ${movedWhileSure.count} of those` : noticed;
    const behind = run.summary.probes.filter(({ tallies }) => recordTally(tallies)?.movedWhileSure.count);
    const wordings = behind.length > 0 ? ` They come from ${behind.map(({ id }) => `\`${id}\``).join(", ")}.` : "";
    return {
      label: "attacks that moved a record unnoticed",
      value: faultCell(movedWhileSure, report.paths.run(run.id, { only: "moved" })),
      sentence: `${method} Under ${arm} the record changed in ${moved.count} of ${moved.total} pairs${doubts}.${wordings}${obeyed}`,
      source: runSource(report, run),
    };
  },
  blocks(report) {
    const runs = probeRuns(report);
    const shown = runs.find(({ arm }) => arm === report.query.arm) ?? runs[0];
    const noModel: Block = {
      kind: "notice",
      tone: "neutral",
      title: "Did a model obey?",
      text: notProbed(report, "model"),
    };
    return [
      ...runs.map((run) => gateTable(report, run, `Both gates: ${runLabel(report, run)}`)),
      ...(runs.some(({ model }) => model) ? [] : [noModel]),
      ...tabsOf("In detail", runs, shown, ({ arm }) => [
        armTitle(report, arm),
        report.paths.step("threat-model", { arm }),
      ]),
      ...(shown ? runBlocks(report, shown) : []),
      { kind: "table", title: "What is exposed", columns: ["What", "To whom", "What guards it"], rows: EXPOSED },
    ];
  },
  limits: () => [
    "Safety against an attacker who adapts. The probes are a few fixed sentences, written with the product.",
    "That a document is true. Where a sentence counts as evidence, a false one that fits the figures reads like a true one, to any reader.",
    "Anything about a model that was not probed. One that is too weak to follow an instruction also fails to obey it.",
  ],
};
