// A paid arm held against the free rules on the same cases, and what that shows.
import { isPaid } from "@/lib/evals/arms";
import { differingGuards, PAIRING_GUARDS } from "@/lib/evals/guards";
import { pairedTest, type PairedTest } from "@/lib/evals/paired";
import type { Run } from "@/lib/evals/run";
import type { Tone } from "./blocks";
import type { CaseMark } from "./evidence";
import { type EvalRun, isEval, isMeasured, type Measured, type Report, standings } from "./report";

export const SIGNIFICANCE = 0.05;

export interface Score {
  right: number;
  wrongWhileSure: number;
  /** Left to a person: unsure, or no verdict. */
  handedOver: number;
}

export const FINDINGS = {
  better: { label: "Better than the rules", tone: "good" },
  safer: { label: "Safer than the rules", tone: "good" },
  lighter: { label: "Less for people to read", tone: "good" },
  riskier: { label: "More often wrong while sure", tone: "bad" },
  worse: { label: "Worse than the rules", tone: "bad" },
  level: { label: "No significant difference", tone: "neutral" },
} satisfies Record<string, { label: string; tone: Tone }>;
export type Finding = keyof typeof FINDINGS;

export interface Contest {
  test: PairedTest;
  /** The more cautious of the tests by case and by cluster. */
  p: number;
  /** The same for wrong while sure, and for what is left to a person. */
  riskP: number;
  loadP: number;
  rules: Score;
  model: Score;
  finding: Finding;
}

export interface Duel extends Contest, Measured {
  rulesRun: EvalRun;
}

const isSureMiss = ({ correct, sure }: CaseMark) => sure && !correct;
const cautiousP = ({ p, byCluster }: PairedTest) => Math.max(p, byCluster?.p ?? 0);

function scoreOf(marks: CaseMark[], others: CaseMark[]): Score {
  const ids = new Set(others.map(({ id }) => id));
  const shared = marks.filter(({ id }) => ids.has(id));
  return {
    right: shared.filter(({ correct }) => correct).length,
    wrongWhileSure: shared.filter(isSureMiss).length,
    handedOver: shared.filter(({ sure }) => !sure).length,
  };
}

/** A gain has to be significant to count. One more record that is wrong while sure does not: it rules an arm out. */
function findingOf({ rules, model, p, riskP, loadP }: Omit<Contest, "finding">): Finding {
  if (p < SIGNIFICANCE && model.right < rules.right) return "worse";
  if (model.wrongWhileSure > rules.wrongWhileSure) return "riskier";
  if (p < SIGNIFICANCE && model.right > rules.right) return "better";
  if (riskP < SIGNIFICANCE && model.wrongWhileSure < rules.wrongWhileSure) return "safer";
  const lighter = loadP < SIGNIFICANCE && model.handedOver < rules.handedOver && model.right >= rules.right;
  return lighter ? "lighter" : "level";
}

export function contestOf(rules: CaseMark[], model: CaseMark[]): Contest {
  const pOn = (passes: (mark: CaseMark) => boolean) => {
    const outcomes = (marks: CaseMark[]) => marks.map((mark) => ({ ...mark, correct: passes(mark) }));
    return cautiousP(pairedTest(outcomes(rules), outcomes(model)));
  };
  const test = pairedTest(rules, model);
  const figures = {
    test,
    p: cautiousP(test),
    riskP: pOn((mark) => !isSureMiss(mark)),
    loadP: pOn(({ sure }) => sure),
    rules: scoreOf(rules, model),
    model: scoreOf(model, rules),
  };
  return { ...figures, finding: findingOf(figures) };
}

export function canPair(first: Run, second: Run): boolean {
  if ([first, second].some(({ kind, status }) => kind !== "eval" || status !== "done")) return false;
  return !differingGuards(first.guards, second.guards).some((guard) => PAIRING_GUARDS.includes(guard));
}

/** Null when no run of the rules shares this one's corpus, key, policy and grader, or none of its scored cases. */
export function duelOf(report: Report, standing: Measured): Duel | null {
  const [rulesRun] = report.runs
    .filter(isEval)
    .filter((run) => run.arm === "rules" && canPair(run, standing.run))
    .sort((a, b) => b.summary.cases - a.summary.cases);
  if (!rulesRun) return null;
  const contest = contestOf(report.marks(rulesRun, "final"), report.marks(standing.run, "final"));
  return contest.test.cases === 0 ? null : { ...standing, ...contest, rulesRun };
}

/** Cheapest first. */
export function duelsOn(report: Report, corpus = report.corpus): Duel[] {
  const paid = standings(report, corpus).filter(({ arm }) => isPaid(arm));
  return paid.filter(isMeasured).flatMap((standing) => duelOf(report, standing) ?? []);
}
