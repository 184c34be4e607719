// What two runs on the same cases show: the one judgement behind the report, the commands and the manual.
import { counted } from "@/lib/core/words";
import { differingGuards, type GuardName, PAIRING_GUARDS } from "./guards";
import { type CaseOutcome, pairedTest, type PairedTest } from "./paired";
import { failedLabel, isResult, mostFailed, type Run } from "./run";

export const SIGNIFICANCE = 0.05;
/** With fewer, even a clean sweep leaves room for more than one record in nine to be wrong. */
export const FEWEST_CASES = 30;

export interface CaseMark extends CaseOutcome {
  sure: boolean;
}

export interface Score {
  right: number;
  wrongWhileSure: number;
  /** Left to a person: unsure, or no verdict. */
  handedOver: number;
}

export type Finding = "better" | "safer" | "lighter" | "riskier" | "worse" | "level" | "untold";

export interface Contest {
  test: PairedTest;
  /** The more cautious of the tests by case and by cluster. */
  p: number;
  /** The tests in which a case passes when it is not wrong while sure, and when it is not left to a person. */
  risk: PairedTest;
  load: PairedTest;
  riskP: number;
  loadP: number;
  rules: Score;
  model: Score;
  finding: Finding;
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
function findingOf({ test, rules, model, p, riskP, loadP }: Omit<Contest, "finding">): Finding {
  if (test.cases < FEWEST_CASES) return "untold";
  if (p < SIGNIFICANCE && model.right < rules.right) return "worse";
  if (model.wrongWhileSure > rules.wrongWhileSure) return "riskier";
  if (p < SIGNIFICANCE && model.right > rules.right) return "better";
  if (riskP < SIGNIFICANCE && model.wrongWhileSure < rules.wrongWhileSure) return "safer";
  const lighter = loadP < SIGNIFICANCE && model.handedOver < rules.handedOver && model.right >= rules.right;
  return lighter ? "lighter" : "level";
}

export function contestOf(rules: CaseMark[], model: CaseMark[]): Contest {
  const testOf = (passes: (mark: CaseMark) => boolean) => {
    const outcomes = (marks: CaseMark[]) => marks.map((mark) => ({ ...mark, correct: passes(mark) }));
    return pairedTest(outcomes(rules), outcomes(model));
  };
  const test = pairedTest(rules, model);
  const [risk, load] = [testOf((mark) => !isSureMiss(mark)), testOf(({ sure }) => sure)];
  const figures = {
    ...{ test, risk, load },
    p: cautiousP(test),
    riskP: cautiousP(risk),
    loadP: cautiousP(load),
    rules: scoreOf(rules, model),
    model: scoreOf(model, rules),
  };
  return { ...figures, finding: findingOf(figures) };
}

/** Why a run says nothing of its model, as the end of a sentence about the run. Null when it does. */
export function whyNoVerdict(run: Run): string | null {
  const { summary } = run;
  if (mostFailed(run)) return `is no result: ${failedLabel(run)}`;
  if (run.status !== "done" || summary?.kind !== "eval") return "has not finished";
  if (!summary.spend?.calls) return "made no call to the model";
  const scored = summary.final.correct.total;
  return scored < FEWEST_CASES ? `scored only ${counted(scored, "case")}, and it takes ${FEWEST_CASES}` : null;
}

/** Whether a run's records are better with the model's reading first than with the rules'. */
export const winsFirstPlace = (final: CaseMark[], raw: CaseMark[]) => contestOf(final, raw).finding === "better";

export function canPair(first: Run, second: Run): boolean {
  if ([first, second].some((run) => run.kind !== "eval" || !isResult(run))) return false;
  return !differingGuards(first.guards, second.guards).some((guard) => PAIRING_GUARDS.includes(guard));
}

const UNLIKE: Partial<Record<GuardName, string>> = {
  corpus: "they were run on different documents",
  key: "they were scored against different answers",
  policy: "they were run under different policies",
  grader: "they were graded in different ways",
};

/** In one sentence. Null when their cases can be held against each other. */
export function whyIncomparable(first: Run, second: Run): string | null {
  const causes = [
    ...[first, second].flatMap((run) => [
      run.kind === "probe" && `${run.id} is a probe, which is not scored against a key`,
      mostFailed(run) && `${run.id} is no result, as ${failedLabel(run)}`,
      run.status !== "done" && `${run.id} has not finished`,
    ]),
    ...differingGuards(first.guards, second.guards).map((guard) => UNLIKE[guard]),
  ];
  const cause = causes.find(Boolean);
  return cause ? `It cannot be said which is better: ${cause}.` : null;
}

/** In one sentence, which starts with one of the names where there is a winner. */
export function whichIsBetter(names: [string, string], first: CaseMark[], second: CaseMark[]): string {
  const forSecond = contestOf(first, second);
  const { test, rules: one, model: other } = forSecond;
  if (forSecond.finding === "untold")
    return `It cannot be said which is better: they share only ${counted(test.cases, "scored case")}, and it takes ${FEWEST_CASES}.`;
  const sides = [
    { name: names[1], ...forSecond },
    { name: names[0], ...contestOf(second, first) },
  ];
  for (const { name, finding, model: own, rules: rival } of sides) {
    const leads: Partial<Record<Finding, string>> = {
      better: `got ${own.right} of ${test.cases} right, against ${rival.right}`,
      safer: `was wrong while sure on ${own.wrongWhileSure} of ${test.cases}, against ${rival.wrongWhileSure}`,
      lighter: `left ${own.handedOver} of ${test.cases} to a person, against ${rival.handedOver}, with no fewer right`,
    };
    if (leads[finding]) return `${name} is better: it ${leads[finding]}, a gap too large to be chance.`;
  }
  const both = (figure: keyof Score) => `${one[figure]} and ${other[figure]}`;
  const figures = `of ${test.cases} cases they got ${both("right")} right, were wrong while sure on ${both("wrongWhileSure")} and left ${both("handedOver")} to a person`;
  const hasGap = Math.min(forSecond.p, forSecond.riskP, forSecond.loadP) < SIGNIFICANCE;
  return `Neither is shown to be better: ${figures}, ${hasGap ? "so each has a fault that the other lacks" : "and any gap could be chance"}.`;
}
