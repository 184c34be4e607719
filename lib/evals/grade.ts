// Grades answers by exact comparison with the key, and sums the marks into a run's figures.
import { sum } from "@/lib/core/statistics";
import type { Printed } from "@/lib/desks/desk";
import type { Graded, Key, Measures } from "@/lib/desks/measures";
import type { Answer } from "./answer";
import { countBy, groupBy, isSure } from "./bench";
import { accepted, codeIn, isScored, sameValue } from "./key";
import { type CaseResult, type Figures, type Grading, type Mark, rateOf } from "./results";

function mark(measures: Measures, key: Key, answer: Printed | null): Mark {
  const sure = isSure(answer);
  if (!isScored(key)) return { answer, correct: null, sure, missed: [], bucket: null, scores: {} };
  const graded: Graded = {
    key,
    answer,
    agrees: (field) => answer !== null && accepted(key.expect[field]).some((one) => sameValue(one, answer[field])),
  };
  const missed = Object.keys(key.expect).filter((field) => !graded.agrees(field));
  const scores = measures.graders.flatMap((grader) => {
    const score = grader.score(graded);
    return score ? [[grader.id, score] as const] : [];
  });
  const correct = missed.length === 0;
  const bucket = correct ? null : measures.bucketOf(graded);
  return { answer, correct, sure, missed, bucket, scores: Object.fromEntries(scores) };
}

export function gradeCase(measures: Measures, key: Key, { final, raw, failure, calls }: Answer): CaseResult {
  return {
    id: key.id,
    group: key.group,
    kind: key.kind,
    cluster: measures.clusterOf?.(key) ?? null,
    expect: key.expect,
    final: mark(measures, key, final),
    raw: raw === undefined ? null : mark(measures, key, raw),
    failure,
    calls: calls.map((call) => call.slot),
  };
}

type Marked = Mark & Pick<CaseResult, "group" | "expect">;

function byGroup(marks: Marked[], counts: (mark: Marked) => boolean): Figures["groups"] {
  const within = (group: Marked["group"]) => marks.filter((each) => each.group === group);
  return { structured: rateOf(within("structured"), counts), prose: rateOf(within("prose"), counts) };
}

function graderFigures(marks: Marked[], grader: string): Figures["graders"][string] {
  const inside = marks.filter(({ scores }) => grader in scores);
  const counted = ({ scores }: Marked) => scores[grader]?.counted === true;
  const namesMoney = inside.some(({ scores }) => scores[grader]?.minor !== undefined);
  const minor = sum(inside.filter(counted).map(({ scores }) => scores[grader]?.minor ?? 0));
  return { ...rateOf(inside, counted), minor: namesMoney ? minor : null, groups: byGroup(inside, counted) };
}

function confusionOf(marks: Marked[], codeField: string): Figures["confusion"] {
  return [...groupBy(marks, ({ expect }) => codeIn(expect, codeField))].flatMap(([expected, row]) =>
    [...groupBy(row, ({ answer }) => codeIn(answer, codeField))].map(([answered, cell]) => ({
      expected,
      answered,
      count: cell.length,
    })),
  );
}

export function figuresOf(measures: Measures, results: readonly CaseResult[], grading: Grading): Figures {
  const marks = results.flatMap(({ group, expect, [grading]: one }) => (one ? [{ ...one, group, expect }] : []));
  const scored = marks.filter(({ correct }) => correct !== null);
  const buckets = marks.flatMap(({ bucket }) => bucket ?? []);
  const isRight = ({ correct }: Marked) => correct === true;
  return {
    correct: rateOf(scored, isRight),
    wrongWhileSure: rateOf(scored, ({ correct, sure }) => sure && !correct),
    unsure: rateOf(marks, ({ answer, sure }) => answer !== null && !sure),
    noVerdict: rateOf(marks, ({ answer }) => answer === null),
    groups: byGroup(scored, isRight),
    graders: Object.fromEntries(measures.graders.map(({ id }) => [id, graderFigures(marks, id)])),
    buckets: countBy(buckets, (id) => id),
    confusion: confusionOf(scored, measures.codeField),
  };
}
