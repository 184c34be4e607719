// A paid arm held against the free rules on the same cases, and what that shows.
import { isPaid } from "@/lib/evals/arms";
import { canPair, type Contest, contestOf, type Finding, whyNoVerdict, winsFirstPlace } from "@/lib/evals/contest";
import type { Grading } from "@/lib/evals/results";
import type { Tone } from "./blocks";
import { type EvalRun, isEval, isMeasured, type Measured, type Report, standings } from "./report";

export const FINDINGS = {
  better: { label: "Better than the rules", tone: "good" },
  safer: { label: "Safer than the rules", tone: "good" },
  lighter: { label: "Less for people to read", tone: "good" },
  riskier: { label: "More often wrong while sure", tone: "bad" },
  worse: { label: "Worse than the rules", tone: "bad" },
  level: { label: "No significant difference", tone: "neutral" },
  untold: { label: "No verdict", tone: "neutral" },
} satisfies Record<Finding, { label: string; tone: Tone }>;

export interface Duel extends Contest, Measured {
  rulesRun: EvalRun;
  /** `raw` where the run has earned the model the first place, as live work then gives it. */
  grading: Grading;
}

const BEST_FIRST: Finding[] = ["better", "safer", "lighter", "level", "riskier", "worse"];

export const paysOff = ({ finding }: Duel) => FINDINGS[finding].tone === "good";

/** The whole-job prompts are for measuring only. */
export const worksLive = ({ arm }: Pick<Duel, "arm">) => arm.answers === "reading-prompt";

/** The model's best showing. Wrong while sure counts before records right, and the cheaper arm leads among equals. */
function bestDuel(duels: Duel[]): Duel | undefined {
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

/** Null when no run of the rules shares this one's corpus, key, policy and grader, or none of its scored cases. */
export function duelOf(report: Report, standing: Measured): Duel | null {
  const [rulesRun] = report.runs
    .filter(isEval)
    .filter((run) => run.arm === "rules" && canPair(run, standing.run))
    .sort((a, b) => b.summary.cases - a.summary.cases);
  if (!rulesRun) return null;
  const marks = (grading: Grading) => report.marks(standing.run, grading);
  const grading = worksLive(standing) && winsFirstPlace(marks("final"), marks("raw")) ? "raw" : "final";
  const contest = contestOf(report.marks(rulesRun, "final"), marks(grading));
  const finding = whyNoVerdict(standing.run) ? "untold" : contest.finding;
  return contest.test.cases === 0 ? null : { ...standing, ...contest, finding, rulesRun, grading };
}

/** Cheapest first. */
export function duelsOn(report: Report, corpus = report.corpus): Duel[] {
  const paid = standings(report, corpus).filter(({ arm }) => isPaid(arm));
  return paid.filter(isMeasured).flatMap((standing) => duelOf(report, standing) ?? []);
}

/** The one that the report's answer rests on, and that every headline figure of a model is taken from. */
export function verdictDuel(report: Report, corpus = report.corpus): Duel | undefined {
  return bestDuel(duelsOn(report, corpus).filter(({ finding }) => finding !== "untold"));
}
