// The answer to the report's question, in words that hold whether the model wins, loses or draws.
import { counted } from "@/lib/core/words";
import type { Lead, Tone } from "./blocks";
import { showP } from "./cells";
import { type Duel, duelsOn, type Finding, FINDINGS, SIGNIFICANCE } from "./duel";
import { isMeasured, type Report, rulesRun, standings } from "./report";
import { notRun, runSource } from "./sources";

const QUESTION = "Is a model worth paying for on this desk?";
const BEST_FIRST: Finding[] = ["better", "safer", "lighter", "level", "riskier", "worse"];

export const paysOff = ({ finding }: Duel) => FINDINGS[finding].tone === "good";

/** The whole-job prompts are for measuring only. */
export const worksLive = ({ arm }: Pick<Duel, "arm">) => arm.answers === "reading-prompt";

/** The model's best showing. Wrong while sure counts before records right, and the cheaper arm leads among equals. */
export function bestDuel(duels: Duel[]): Duel | undefined {
  const gain = ({ model, rules, test }: Duel, figure: keyof Duel["model"]) =>
    (model[figure] - rules[figure]) / test.cases;
  const ranked = duels.toSorted(
    (a, b) =>
      Number(paysOff(b)) - Number(paysOff(a)) ||
      Number(worksLive(b)) - Number(worksLive(a)) ||
      (paysOff(a) ? 0 : BEST_FIRST.indexOf(a.finding) - BEST_FIRST.indexOf(b.finding)) ||
      gain(a, "wrongWhileSure") - gain(b, "wrongWhileSure") ||
      gain(b, "right") - gain(a, "right") ||
      gain(a, "handedOver") - gain(b, "handedOver"),
  );
  return ranked[0];
}

function answerOf(duel: Duel): { text: string; tone: Tone } {
  if (!paysOff(duel)) {
    const answer = duel.finding === "level" ? "No gain shown" : "No";
    return { text: `${answer}. Use the free rules.`, tone: "neutral" };
  }
  if (worksLive(duel)) return { text: `Yes. Use ${duel.arm.title}.`, tone: "good" };
  return { text: "Perhaps. No arm for live work has shown it.", tone: "warn" };
}

function accuracySentence({ arm, run, test, rules, model, p }: Duel): string {
  const cases = `${counted(test.cases, "case")} of the ${run.corpus.name} corpus`;
  const scores = `On the same ${cases}, the free rules got ${rules.right} right and the model's best arm, ${arm.title}, got ${model.right}`;
  if (test.onlyFirst.length + test.onlySecond.length === 0) return `${scores}: the same ones.`;
  if (rules.right === model.right) return `${scores}, though not the same ones.`;
  const gap = p < SIGNIFICANCE ? "a gap too large to be chance" : "a gap that could be chance";
  return `${scores}: ${gap} (${showP(p)}${p > test.p ? ", counting cases that depend on each other as one" : ""}).`;
}

function riskSentence({ rules, model, riskP, finding }: Duel): string {
  const [free, paid] = [rules.wrongWhileSure, model.wrongWhileSure];
  if (free + paid === 0) return "Neither was wrong while sure.";
  if (free === paid) return `Each was wrong while sure on ${free}.`;
  const counts = `The model was wrong while sure on ${counted(paid, "record")}, and the rules on ${free}`;
  if (paid < free) return `${counts} (${showP(riskP)}).`;
  return finding === "riskier" && model.right > rules.right
    ? `${counts}, which outweighs any lead in records right.`
    : `${counts}.`;
}

function loadSentence({ rules, model, loadP, finding }: Duel): string {
  if (finding !== "lighter") return "";
  return ` It left ${model.handedOver} to a person, where the rules left ${rules.handedOver} (${showP(loadP)}).`;
}

/** What any model could add, which no run of one is needed to know. */
function headroom({ rulesRun }: Duel): string {
  const { correct, unsure } = rulesRun.summary.final;
  const misses = correct.total - correct.count;
  const gains = [
    misses > 0 && `mend the rules' ${misses === 1 ? "one miss" : `${misses} misses`}`,
    unsure.count > 0 && `settle the ${unsure.count} left unsure`,
  ].filter(Boolean);
  if (gains.length === 0) return "the rules miss nothing here and doubt nothing, so no model could do better.";
  return `a better model could at most ${gains.join(" and ")}.`;
}

function unanswered(report: Report): Lead {
  const rules = rulesRun(report);
  const lead = { label: QUESTION, value: notRun(report, rules ? "model-read" : "rules") };
  if (report.corpus?.keyed === 0) {
    return { ...lead, sentence: `The ${report.corpus.name} corpus has no key, so there is nothing to score against.` };
  }
  const modelRan = standings(report).some((standing) => isMeasured(standing) && standing.run.model);
  if (modelRan) {
    const sentence = "A model has been run, but the rules have not been run on the same cases under the same policy.";
    return { ...lead, value: notRun(report, "rules"), sentence };
  }
  if (!rules) return { ...lead, sentence: "No arm has been run on a corpus here yet. Start with the free rules." };
  const { correct, wrongWhileSure } = rules.summary.final;
  return {
    ...lead,
    sentence: `No model has been run on this corpus. The free rules got ${correct.count} of ${correct.total} right, and were wrong while sure on ${wrongWhileSure.count}. That is the mark to beat.`,
    source: runSource(report, rules),
  };
}

export function verdictOf(report: Report): Lead {
  const duel = bestDuel(duelsOn(report));
  if (!duel) return unanswered(report);
  const model = `This holds for ${duel.run.model?.model} alone${paysOff(duel) ? "." : `; ${headroom(duel)}`}`;
  const findings = [accuracySentence(duel), riskSentence(duel)];
  // What decided the answer comes first.
  if (duel.finding === "riskier" || duel.finding === "safer") findings.reverse();
  return {
    label: QUESTION,
    value: answerOf(duel),
    sentence: [{ text: `${findings.join(" ")}${loadSentence(duel)} ${model}` }],
    source: runSource(report, duel.rulesRun, duel.run),
  };
}
