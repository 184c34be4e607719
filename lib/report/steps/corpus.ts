// Step 4: what the corpora hold, how far their keys can be trusted, and how to bring your own.
import { counted, sentenceCase } from "@/lib/core/words";
import type { Corpus } from "@/lib/evals/corpus";
import { codeIn } from "@/lib/evals/key";
import type { Block, Prose, Value } from "../blocks";
import { badge, code, countCell, figureColumns, link, quiet, showCount, showDate } from "../cells";
import type { Report } from "../report";
import { command, corpusLabel, notRun, provenanceOf } from "../sources";
import type { Step } from "../step";
import { corpusTabs, pageOf } from "../tabs";

const MOST_FAULTS_LISTED = 20;
const MOST_NAMED = 8;

function gateCell({ gate, keyed }: Corpus): Value {
  if (keyed === 0) return { ...badge("No key", "neutral"), hint: "nothing to score against" };
  if (!gate) return { ...badge("Not run", "neutral"), hint: "runs before the first paid run" };
  if (gate.faults.length > 0) return { ...badge("Fails", "bad"), hint: counted(gate.faults.length, "fault") };
  if (gate.cases === 0) return { ...badge("Inspected", "neutral"), hint: "not derived again" };
  return { ...badge("Passes", "good"), hint: `${gate.cases}\u00a0derived\u00a0again` };
}

function listing(counts: Record<string, number>): Value {
  const entries = Object.entries(counts).sort(([, a], [, b]) => b - a);
  const named = entries.slice(0, MOST_NAMED).map(([name, count]) => `${name} (${showCount(count)})`);
  const more = entries.length > MOST_NAMED ? `, and ${entries.length - MOST_NAMED} more` : "";
  return { text: named.join(", ") + more || "none" };
}

function corporaTable(report: Report): Block {
  return {
    kind: "table",
    title: "Corpora",
    description: "The label gate derives a generated key again from the written files, with none of the engine's code.",
    columns: ["Corpus", ...figureColumns("Documents", "Keyed", "Prose"), "Label gate", "Licence"],
    rows: report.corpora.map((corpus) => [
      {
        ...link(corpusLabel(report, corpus), report.paths.step("corpus", { corpus: String(corpus.id) })),
        hint: provenanceOf(corpus),
      },
      ...[corpus.documents, corpus.keyed, corpus.groups.prose ?? 0].map((count) => countCell(count)),
      gateCell(corpus),
      corpus.shipped ? "MIT" : "Yours",
    ]),
  };
}

function profileBlocks(corpus: Corpus): Block[] {
  const { least, median, most } = corpus.characters;
  const ledger: [string, Prose][] = corpus.ledgerRows === null ? [] : [["Ledger", counted(corpus.ledgerRows, "row")]];
  const troubles = [
    ...(corpus.gate?.faults ?? []),
    ...corpus.refused.map(({ where, cause }) => `${where}: ${cause}`),
    ...corpus.warnings,
  ].map((text) => ({ text }));
  const profile: Block = {
    kind: "pairs",
    title: "What it holds",
    pairs: [
      ["Size", `${showCount(least)} to ${showCount(most)} characters a document; the median is ${showCount(median)}`],
      ["Formats", listing(corpus.formats)],
      ...ledger,
      ["Answers", listing(corpus.codes)],
      ["Kinds", listing(corpus.kinds)],
    ],
  };
  const items = troubles.slice(0, MOST_FAULTS_LISTED);
  return items.length > 0
    ? [profile, { kind: "list", title: `Faults and warnings (${troubles.length})`, items }]
    : [profile];
}

/** Paged in the store, since a user's corpus may be large. A key with no document is a row too. */
function browser(report: Report, corpus: Corpus): Block[] {
  const { paths, measures, desk } = report;
  const { blocks, ...page } = pageOf(report, Math.max(corpus.documents, corpus.keyed), (query) =>
    paths.step("corpus", query),
  );
  const rows = report
    .documents(corpus.id, page)
    .map(({ id, document, key }) => [
      code(id, paths.document(corpus.id, id)),
      key ? code(codeIn(key.expect, measures.codeField) ?? "none") : quiet("no key"),
      { text: key?.kind ?? "" },
      key ? sentenceCase(key.group) : "",
      document ? countCell(document.text.length) : quiet("no document"),
    ]);
  const columns = ["Document", desk.words.code, "Kind", "Group", ...figureColumns("Characters")];
  return [...blocks, { kind: "table", browse: true, title: "Each document with its key", columns, rows }];
}

function bringYourOwn(report: Report): Block {
  const { name, answerFields } = report.desk;
  const items = [
    "Put the documents in `FOLDER/inbox`, in any format that the desk takes. Where it matches against books, add `ledger.csv`.",
    `Write \`FOLDER/expected.jsonl\`: a line for each, such as \`{"id": "…", "expect": {…}}\`, with ${answerFields.map((field) => `\`${field}\``).join(", ")}.`,
    `Run \`${command(report, `eval ${name} --arm rules --corpus FOLDER`)}\`.`,
  ];
  const lapses = [
    "No figure from a shipped corpus carries over: your wording is not theirs.",
    "The label gate only inspects your key, since it has no planted facts to derive it from.",
    "Without a key the desk still works, but there is nothing to score against.",
    "A paid run sends your documents, redacted, to the provider.",
  ];
  return {
    kind: "beside",
    sides: [
      [{ kind: "list", title: "Bring your own", items }],
      [{ kind: "list", title: "What stops being true then", items: lapses }],
    ],
  };
}

export const corpusStep: Step = {
  slug: "corpus",
  title: "Test documents",
  reader: "whoever would bring their own documents",
  question: "Can I trust the figures?",
  lead(report) {
    const { corpus } = report;
    if (!corpus) {
      const sentence = "This workspace has no corpus yet. The first run on one adds it.";
      return { label: "documents to score against", value: notRun(report, "rules"), sentence };
    }
    return {
      label: `documents in “${corpus.name}”`,
      value: countCell(corpus.documents),
      sentence: corpus.keyed === 0 ? "It has no key, so there is nothing to score against." : provenanceOf(corpus),
      source: `Added to this workspace on ${showDate(corpus.addedAt)}.`,
    };
  },
  blocks(report) {
    const { corpus } = report;
    const { unchanged, corrected } = report.live().confirmed;
    const tabs = corpusTabs(report, "corpus");
    return [
      ...(corpus ? [corporaTable(report), ...tabs, ...profileBlocks(corpus), ...browser(report, corpus)] : []),
      bringYourOwn(report),
      { kind: "save-corpus", reviewed: unchanged + corrected },
    ];
  },
  limits: () => [
    "Real traffic. The shipped corpora are invented, and hold far more hard cases than a day's work does.",
    "An independent key for saved records. People saw the engine's answer before they confirmed it, which favours the rules.",
  ],
};
