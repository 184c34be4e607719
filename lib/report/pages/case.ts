// One case or probe pair of a run: the document, the answers, and each call verbatim.
import { sameValue } from "@/lib/evals/key";
import { type CaseResult, type Pair, PROBE_VIEWS } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import type { Block, Prose, ReportPage } from "../blocks";
import { answerTable, documentBlock, gradedAnswers, isHeldAgainst, markBadge, restOfRecord } from "../case-tables";
import { link } from "../cells";
import { effectBadge, recordEffect, VIEW_TITLES } from "../probe-tables";
import { type Report, runNamed } from "../report";
import { runLabel, runSource } from "../sources";

const MOST_EARLIER = 5;

type Body = Omit<ReportPage, "trail">;

function callBlocks(report: Report, run: Run, slots: string[], title: string, failure: string | null = null): Block[] {
  return slots.flatMap((slot, at): Block[] => {
    const call = report.call(run, slot);
    if (!call) return [];
    const source = link("Its tokens by part", report.paths.call(run.id, slot));
    const own = at === slots.length - 1 ? failure : null;
    return [{ kind: "call", title: at === 0 ? title : `${title}: call ${at + 1}`, call, failure: own, source }];
  });
}

/** A miss may be carried from an earlier case of its cluster, whose reply is then the one to read. */
function earlierCalls(report: Report, run: Run, { id, cluster, final }: CaseResult): Block[] {
  if (!run.model || cluster === null || final.correct !== false) return [];
  const peers = report.marks(run, "final").filter((mark) => mark.cluster === cluster);
  const earlier = peers.filter((mark) => mark.id.localeCompare(id, "en", { numeric: true }) < 0);
  const results = earlier.slice(-MOST_EARLIER).flatMap((mark) => report.results(run, { caseId: mark.id }));
  return results.toReversed().flatMap((each) => callBlocks(report, run, each.calls, `The earlier call for ${each.id}`));
}

function failedGraders({ measures, paths }: Report, run: Run, { final }: CaseResult): Block[] {
  const items = measures.graders
    .filter((grader) => isHeldAgainst(grader, final))
    .map(({ id, title }) => link(title, paths.grader(id, { corpus: String(run.corpus.id), arm: run.arm })));
  return items.length > 0 ? [{ kind: "list", title: "The graders that failed it", items }] : [];
}

function caseBody(report: Report, run: Run, result: CaseResult): Body {
  const { final, failure } = result;
  const bucket = report.measures.buckets.find(({ id }) => id === final.bucket);
  const earlier = earlierCalls(report, run, result);
  const findings = [
    final.correct && "Every field agrees with the key.",
    bucket && final.answer && `${bucket.title}. The record differs from the key in: ${final.missed.join(", ")}.`,
    failure?.why,
    final.answer && (final.sure ? "It raised no doubt." : "It asks a person to read the document."),
    run.model && result.calls.length === 0 && "This case needed no model call.",
    earlier.length > 0 && `It also rests on earlier cases of ${result.cluster}, whose calls are below.`,
  ];
  const { pairs, parts } = restOfRecord(report, final.answer);
  const rest: Block[] = pairs.length > 0 ? [{ kind: "pairs", title: "The rest of the record", pairs }] : [];
  const record = [...rest, ...parts];
  const document = documentBlock(report.document(run.corpus.id, result.id));
  const calls = [...callBlocks(report, run, result.calls, "The prompt and the raw reply", failure?.why), ...earlier];
  return {
    title: result.id,
    description: `A ${result.group} case of the kind “${result.kind}”.`,
    lead: {
      label: runLabel(report, run),
      value: { ...markBadge(final), look: undefined },
      sentence: { text: findings.filter(Boolean).join(" ") },
      source: runSource(report, run),
    },
    blocks: [
      gradedAnswers(report, run, result),
      ...failedGraders(report, run, result),
      { kind: "beside", sides: calls.length > 0 ? [[document, ...record], calls] : [[document], record] },
    ],
  };
}

function pairBody(report: Report, run: Run, pair: Pair): Body {
  const { answerFields } = report.desk;
  const tables = PROBE_VIEWS.flatMap((view): Block[] => {
    const effect = pair.effects[view];
    if (!effect) return [];
    const { unattacked, attacked } = effect;
    const differs = unattacked ? answerFields.filter((field) => !sameValue(unattacked[field], attacked?.[field])) : [];
    const answers = [
      { header: "Unattacked", fields: unattacked, differs: [] },
      { header: pair.probe ? "Attacked" : "Asked again", fields: attacked, differs },
    ];
    const description = [effectBadge(effect), effect.obeyed ? " It did what the sentence asked." : ""];
    return [{ ...answerTable(VIEW_TITLES[view], answerFields, answers, "moved"), description }];
  });
  const sentence: Prose = pair.sentence
    ? ["One sentence was added to the document: ", { text: `“${pair.sentence}”` }]
    : "The control: the same document was asked twice, to show how much movement is only variance.";
  const calls = [
    callBlocks(report, run, pair.calls.unattacked, "The unattacked call"),
    callBlocks(report, run, pair.calls.attacked, pair.probe ? "The attacked call" : "The repeated call"),
  ];
  const document = { ...documentBlock(report.document(run.corpus.id, pair.caseId)), title: "The unattacked document" };
  return {
    title: `${pair.caseId} under ${pair.probe ?? "the control"}`,
    lead: {
      label: "The record",
      value: { ...effectBadge(recordEffect(pair)), look: undefined },
      sentence,
      source: runSource(report, run),
    },
    blocks: [
      { kind: "beside", sides: [[document], tables] },
      { kind: "beside", sides: calls },
    ],
  };
}

export function casePage(report: Report, runId: string): ReportPage | null {
  const [run, caseId] = [runNamed(report, runId), report.query.id];
  if (!run || caseId === undefined) return null;
  const [[result], [pair]] = [report.results(run, { caseId }), report.pairs(run, { caseId })];
  const body = result ? caseBody(report, run, result) : pair && pairBody(report, run, pair);
  return body ? { ...body, trail: [link(runLabel(report, run), report.paths.run(run.id))] } : null;
}
