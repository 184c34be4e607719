// Step 14: what it needs, where data sits, what crosses the wire, and how far it has been measured to go.
import { counted } from "@/lib/core/words";
import type { Block, Prose, TableBlock } from "../blocks";
import { badge, code, dash, figureColumns, quiet } from "../cells";
import type { Report } from "../report";
import { NOT_BUILT } from "../source-tree";
import type { Step } from "../step";

const NOT_BENCHED = dash("npm run bench");

const WIRE: Prose[][] = [
  [
    "The dashboard and feeds",
    "Between a browser or a feed and this server",
    "Plain HTTP: put a proxy with TLS in front of anything but loopback.",
  ],
  [
    "A document, redacted",
    "To the model's provider",
    "When a provider is set: for each document that a model reads, and each case of a paid run.",
  ],
  [
    "Ledger rows or history",
    "To the model's provider",
    "Only in a whole-job run. Live work sends at most the descriptors of tied rows.",
  ],
  ["Anything else", "Nowhere", "There is no telemetry or update check. Fonts and prices ship with the product."],
];

const PAST_THE_CEILING: [string, Prose][] = [
  ["A larger ledger", "Split the export by month. Each import adds to the last, and a repeated row changes nothing."],
  ["More documents", "Send them in batches, by the command line or the feed API. Give each site a workspace."],
  ["More writers", "SQLite takes one at a time. Give each business its own server and data folder."],
  ["Slow model calls", "Read with `floor-first`, and raise `EVAL_WORKERS` as far as the provider allows."],
];

const SIGNATURES: Prose[][] = [
  ["“The disk is full”", "Nothing is half done. Free some space and repeat the command."],
  ["“Another program has held the store for too long”", "A second writer is stuck. Let it end, then try again."],
  [
    "“SQLite's native module is not built”",
    "Node.js changed, or install scripts were off. The message gives the command.",
  ],
  ["“…was written by a newer Tieout”", "The store was not touched. Upgrade."],
  ["“Today's cap of … model calls is reached”", "Raise `MAX_CALLS_PER_DAY`, or resume after midnight UTC."],
  ["“Check API_KEY”, or “quota is used up”", "The run has stopped and kept its replies. Mend the cause and resume it."],
  [
    "Many cases with no verdict",
    "Replies are cut off or off their schema. Open one, then raise `REASONING_TOKENS` or lower `REASONING_EFFORT`.",
  ],
];

function ceilings(report: Report): TableBlock {
  const benchmark = report.benchmark();
  const amount = (value: number, unit: string) => `${value.toLocaleString("en-US")} ${unit}`;
  const rows = benchmark?.figures.map(({ work, size, value, unit, baseline, target, met }): Prose[] => [
    { text: work, hint: size },
    { text: amount(value, unit) },
    baseline ? { text: amount(baseline.value, unit), hint: baseline.name } : quiet("none"),
    { text: target },
    met === null ? "" : badge(met ? "Met" : "Missed", met ? "good" : "bad"),
  ]);
  return {
    kind: "table",
    title: "Measured ceilings",
    columns: ["Work", ...figureColumns("Measured", "Baseline"), "Target", "Result"],
    rows: rows ?? [],
    empty: NOT_BENCHED,
    source: benchmark
      ? `By \`${benchmark.command}\` on ${benchmark.measuredAt.slice(0, 10)}: ${benchmark.hardware}`
      : undefined,
  };
}

function needs(report: Report): Block {
  const node = report.manifest()?.node;
  const pairs: [string, Prose][] = [
    ["Runtime", node ? `Node.js ${node}` : NOT_BUILT],
    ["Processes", "One server. Long work runs in child processes, and resumes after a restart."],
    ["Services", "None. A model is optional."],
    ["Data", "One SQLite store in `TIEOUT_HOME`, on a local disk: documents, records, events, runs and calls."],
    ["Backup", "`tieout backup FILE`, which is safe while the server runs."],
  ];
  return { kind: "pairs", title: "What it needs, and where data sits", pairs };
}

const ZERO_EGRESS: Block = {
  kind: "text",
  form: "commands",
  title: "With no outside traffic",
  text: [
    "# The rules alone: leave PROVIDER unset.",
    "tieout serve",
    "",
    "# With a model on this machine, through llama.cpp.",
    "tieout local-model MODEL.gguf",
  ].join("\n"),
};

export const deployment: Step = {
  slug: "deployment",
  title: "Deployment",
  reader: "whoever provisions",
  question: "Is it safe to run?",
  lead({ setup }) {
    const { provider, callsPerDay } = setup();
    const sent =
      provider && `${provider.model} at ${provider.host ?? `the ${provider.protocol} provider's own address`}`;
    return {
      label: "hosts that this server calls",
      value: { text: provider ? "1" : "None" },
      sentence: sent
        ? {
            text: `Redacted documents go to ${sent}, in at most ${counted(callsPerDay, "call")} a day. Everything else stays in one store on this machine.`,
          }
        : "No model provider is set, so nothing leaves this machine. Tieout is one Node.js server and one SQLite store.",
      source: "From this server's settings, as they stand.",
    };
  },
  blocks: (report) => [
    { kind: "beside", sides: [[needs(report)], [ZERO_EGRESS]] },
    { kind: "table", title: "What crosses the wire", columns: ["What", "Where", "When and how"], rows: WIRE },
    ceilings(report),
    { kind: "pairs", title: "Past a ceiling", pairs: PAST_THE_CEILING },
    { kind: "table", title: "Failure signatures", columns: ["You see", "What to do"], rows: SIGNATURES },
    {
      kind: "table",
      title: "Settings",
      description: "From the environment, else `.env`. Listed from their schema; no value in use is shown.",
      columns: ["Name", "Default", "Meaning"],
      rows: report
        .setup()
        .settings.map(({ name, fallback, description }) => [
          code(name),
          fallback === null ? quiet("unset") : code(fallback),
          description,
        ]),
    },
  ],
  limits: () => [
    "Your hardware. The ceilings are one machine's.",
    "High availability. There is one store on one machine, and recovery is from a backup.",
  ],
};
