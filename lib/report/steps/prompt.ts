// Step 5: one model call in full, from a run or from a live record.
import { sum } from "@/lib/core/statistics";
import type { CaseResult } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import { type Call, inputTokens, outputTokens } from "@/lib/model/call";
import { partGroups } from "@/lib/model/part-groups";
import type { Block, Picker, Prose } from "../blocks";
import { gradedAnswers } from "../case-tables";
import { code, countCell, figureColumns, link, quiet, showCount, showPercent } from "../cells";
import { featuredPaid, tokensACall, UNCOUNTED } from "../prices";
import { type Report, runNamed } from "../report";
import { notRun, runLabel, runSource } from "../sources";
import type { Step } from "../step";

const MOST_LISTED = 200;

interface Shown {
  call: Call;
  failure: string | null;
  source: Prose;
  /** Absent for a live record's call. */
  place?: { run: Run; slot: string };
}

function slotsOf(report: Report, run: Run, limit: number): string[] {
  const ofPairs = report.pairs(run, { limit }).flatMap(({ calls }) => [...calls.unattacked, ...calls.attacked]);
  return [...new Set([...report.results(run, { limit }).flatMap(({ calls }) => calls), ...ofPairs])];
}

/** The call that the query names; else the first of the run behind the report's answer; else a live record's. */
function shownCall(report: Report): Shown | null {
  const { query, paths } = report;
  const run = query.record ? undefined : (runNamed(report, query.run) ?? featuredPaid(report)?.run);
  if (run) {
    const asked = query.slot !== undefined && report.call(run, query.slot) ? query.slot : undefined;
    const slot = asked ?? slotsOf(report, run, 1)[0] ?? slotsOf(report, run, MOST_LISTED)[0];
    const call = slot === undefined ? null : report.call(run, slot);
    if (slot === undefined || !call) return null;
    return { call, failure: null, source: runSource(report, run), place: { run, slot } };
  }
  const record = query.record ?? report.recordsRead()[0];
  const [latest] = record === undefined ? [] : report.recordCalls(record);
  if (record === undefined || !latest) return null;
  return {
    ...latest,
    source: ["From the live record ", code(record, paths.desk(`queue/${encodeURIComponent(record)}`))],
  };
}

function partsTable({ request, partTokens, reply }: Call): Block[] {
  const total = reply && inputTokens(reply.usage);
  if (!partTokens || !total) return [];
  const parts = [
    ...partGroups({ request, partTokens }),
    ...(partTokens.framing === 0 ? [] : [{ name: "framing", tokens: partTokens.framing }]),
  ];
  const row = (name: string, tokens: number) => [{ text: name }, countCell(tokens), showPercent(tokens / total)];
  return [
    {
      kind: "table",
      title: "Input tokens by part",
      description:
        partTokens.method === "measured"
          ? "Measured by the server's tokenizer. Framing is what the server puts around the parts."
          : "Apportioned: the provider's total, shared out by characters.",
      columns: ["Part", ...figureColumns("Tokens", "Share")],
      rows: [
        ...parts.map(({ name, tokens }) => row(name, tokens)),
        row("Sum of the parts", sum(parts.map(({ tokens }) => tokens))),
        [quiet("Recorded by the provider"), countCell(total), ""],
      ],
    },
  ];
}

function pickers(report: Report, shown: Shown | null): Picker[] {
  const picker = (title: string, field: Picker["fields"][number], kept: Picker["kept"] = {}): Picker[] => {
    const href = report.paths.step("prompt", { corpus: undefined });
    const sent = { corpus: report.query.corpus, ...kept };
    return field.options.length > 0
      ? [{ kind: "picker", title, href, kept: sent, fields: [field], submit: "Show" }]
      : [];
  };
  const plain = (value: string) => ({ value, label: value });
  const { run, slot } = shown?.place ?? {};
  const runs = report.runs.filter(({ summary }) => summary?.spend?.calls);
  const options = runs.map((each) => ({ value: each.id, label: `${each.id} (${runLabel(report, each)})` }));
  const slots = run && slot ? [...new Set([...slotsOf(report, run, MOST_LISTED), slot])].map(plain) : [];
  const records = report.recordsRead().map(plain);
  return [
    ...picker("A run", { name: "run", label: "Run", options, chosen: run?.id }),
    ...picker("A call of that run", { name: "slot", label: "Call", options: slots, chosen: slot }, { run: run?.id }),
    ...picker("A call of a live record", {
      name: "record",
      label: "Live record",
      options: records,
      chosen: report.query.record,
    }),
  ];
}

/** An eval's slot is its case's id, then the stage. */
function resultOf(report: Report, { place }: Shown): CaseResult | undefined {
  return place && report.results(place.run, { caseId: place.slot.replace(/\/[^/]*$/, "") })[0];
}

export const prompt: Step = {
  slug: "prompt",
  title: "Prompt",
  reader: "the engineer",
  question: "Can I trust the figures?",
  lead(report) {
    const label = "input tokens in this call";
    const shown = shownCall(report);
    if (!shown) return { label, value: notRun(report, "model-read"), sentence: "There is no model call to show." };
    const { call, source } = shown;
    const [input, output] = call.reply ? [inputTokens(call.reply.usage), outputTokens(call.reply.usage)] : [null, null];
    const back = output === null ? "" : ` Its reply took ${showCount(output)} tokens.`;
    const sentence = `This is exactly what was sent to ${call.request.model}, with the fixed parts first so that they cache.${back}`;
    return { label, value: input === null ? UNCOUNTED : countCell(input), sentence: { text: sentence }, source };
  },
  tile(report) {
    const run = featuredPaid(report)?.run;
    const tokens = run && tokensACall(run);
    const value = tokens ? countCell(tokens[0]) : run ? UNCOUNTED : notRun(report, "model-read");
    return { label: "input tokens in a call, on average", value };
  },
  blocks(report) {
    const shown = shownCall(report);
    const choices: Block = { kind: "beside", sides: pickers(report, shown).map((picker) => [picker]) };
    if (!shown) return [choices];
    const { call, place } = shown;
    const result = resultOf(report, shown);
    const failure = result?.failure?.why ?? shown.failure;
    const answers = place &&
      result && {
        ...gradedAnswers(report, place.run, result),
        source: link(`Open the case ${result.id}`, report.paths.case(place.run.id, result.id)),
      };
    const sent: Block = { kind: "call", title: "The call, verbatim", call, failure };
    const sides = [[sent], partsTable(call)];
    return [choices, ...(answers ? [answers] : []), { kind: "beside", sides }];
  },
  limits: () => [
    "The chat template that a server wraps around the messages. Its tokens are counted, but its text never comes back.",
    "The personal details behind the placeholders. Redaction can miss a name in running prose, and then it stands here as it was sent.",
  ],
};
