// The answer to the report's question, in a product manager's words, whether the model wins, loses or draws.
import { counted } from "@/lib/core/words";
import { SIGNIFICANCE, whyNoVerdict } from "@/lib/evals/contest";
import type { Lead, Prose, Tone } from "./blocks";
import { link, showDate, showDollarsWhole } from "./cells";
import { type Duel, paysOff, verdictDuel, worksLive } from "./duel";
import { howUsed, savingBy } from "./month-table";
import { type Report, rulesRun } from "./report";

const QUESTION = "Is a model worth paying for on this desk?";

function answerOf(report: Report, duel: Duel): { text: string; tone: Tone } {
  if (!paysOff(duel)) {
    const answer = duel.finding === "level" ? "No gain shown" : "No";
    return { text: `${answer}. Use the free rules.`, tone: "neutral" };
  }
  if (!worksLive(duel))
    return { text: "Perhaps. It has not been shown in the way that live work uses it.", tone: "warn" };
  const { likely } = savingBy(report, duel).net;
  if (likely < 0.5) return { text: "No. It helps, but saves less than it costs.", tone: "neutral" };
  return { text: `Yes. It saves about ${showDollarsWhole(likely)} a month.`, tone: "good" };
}

const chance = (p: number) => (p < SIGNIFICANCE ? "a gap too large to be chance" : "a gap that could be chance");

function accuracySentence({ test, rules, model, p }: Duel): string {
  const start = `Of ${counted(test.cases, "test document")}, the free rules got ${rules.right} right`;
  return rules.right === model.right
    ? `${start}, as many as with the model.`
    : `${start}, and with the model ${model.right}: ${chance(p)}.`;
}

function riskSentence({ rules, model, finding }: Duel): string {
  const [free, paid] = [rules.wrongWhileSure, model.wrongWhileSure];
  if (free + paid === 0) return "Neither was wrong while sure.";
  if (free === paid) return `Each was wrong while sure on ${free}.`;
  const counts = `With the model, ${counted(paid, "record")} came out wrong while sure, against ${free} without it`;
  return finding === "riskier" ? `${counts}, which rules it out.` : `${counts}.`;
}

function loadSentence(duel: Duel): string {
  const { rules, model, loadP } = duel;
  const left = `Asked ${howUsed(duel)}, it left ${model.handedOver} for a person to read`;
  return rules.handedOver === model.handedOver
    ? `${left}, as the rules did.`
    : `${left}, in place of ${rules.handedOver}: ${chance(loadP)}.`;
}

function rangeSentence(report: Report, duel: Duel): string {
  const { low, high } = savingBy(report, duel).net;
  const end = (dollars: number) => `a ${dollars < 0 ? "loss" : "saving"} of ${showDollarsWhole(Math.abs(dollars))}`;
  return `A test of this size leaves room for anything from ${end(low)} to ${end(high)} a month.`;
}

function sourceOf({ paths }: Report, { run, rulesRun, grading }: Duel): Prose {
  const first = grading === "raw" ? " This run has earned its reading the first place on this desk." : "";
  return [
    {
      text: `This holds for ${run.model?.model} alone, measured on “${run.corpus.name}” on ${showDate(run.startedAt)}.${first} `,
    },
    link("See the cases", paths.compare(rulesRun.id, run.id)),
  ];
}

function whyUnanswered(report: Report): string {
  const { corpus, runs } = report;
  if (corpus?.keyed === 0)
    return `“${corpus.name}” has no right answers with it, so there is nothing to score against.`;
  const tried = runs.filter((run) => run.corpus.id === corpus?.id && run.kind === "eval" && run.model);
  if (tried.some((run) => whyNoVerdict(run) === null))
    return "A model has been run, but the free rules have not been run on the same documents under the same policy.";
  if (tried[0]) return `The model's latest run on “${corpus?.name}” ${whyNoVerdict(tried[0])}.`;
  return corpus ? `No model has been run on “${corpus.name}”.` : "Nothing has been measured here yet.";
}

function unanswered(report: Report): Lead {
  const { correct, wrongWhileSure } = rulesRun(report)?.summary.final ?? {};
  const mark = correct?.total
    ? `The free rules got ${correct.count} of ${correct.total} right, and were wrong while sure on ${wrongWhileSure?.count}. That is the mark to beat.`
    : "An admin can choose “Start a run”, and begin with the free rules.";
  return { label: QUESTION, value: { text: "Not known yet" }, sentence: { text: `${whyUnanswered(report)} ${mark}` } };
}

export function verdictOf(report: Report): Lead {
  const duel = verdictDuel(report);
  if (!duel) return unanswered(report);
  const findings = [accuracySentence(duel), riskSentence(duel), loadSentence(duel), rangeSentence(report, duel)];
  return {
    label: QUESTION,
    value: answerOf(report, duel),
    sentence: { text: findings.join(" ") },
    source: sourceOf(report, duel),
  };
}
