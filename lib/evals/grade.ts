// Grades answers by exact comparison with the key, and sums the marks into a run's figures.
import { sum } from "@/lib/core/statistics";
import type { Printed } from "@/lib/desks/desk";
import type { Graded, Key, Measures } from "@/lib/desks/measures";
import type { Answer } from "./answer";
import { groupBy } from "@/lib/core/collections";
import { countBy, isSure } from "./bench";
import { accepted, codeIn, isScored, sameValue } from "./key";
import { type CaseResult, type Figures, type Grading, type Mark, rateOf } from "./results";

function markOf(measures: Measures, key: Key, answer: Printed | null): Mark {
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
    final: markOf(measures, key, final),
    raw: raw === undefined ? null : markOf(measures, key, raw),
    failure,
    calls: calls.map((call) => call.slot),
  };
}

/** A mark beside its case. It is not merged into one object, which would copy every mark of a large run. */
interface Marked {
  mark: Mark;
  result: CaseResult;
}

function byGroup(marks: Marked[], counts: (marked: Marked) => boolean): Figures["groups"] {
  const within = (group: CaseResult["group"]) => marks.filter(({ result }) => result.group === group);
  return { structured: rateOf(within("structured"), counts), prose: rateOf(within("prose"), counts) };
}

function graderFigures(marks: Marked[], grader: string): Figures["graders"][string] {
  const inside = marks.filter(({ mark }) => mark.scores[grader]);
  const counted = ({ mark }: Marked) => mark.scores[grader]?.counted === true;
  const namesMoney = inside.some(({ mark }) => mark.scores[grader]?.minor !== undefined);
  const minor = namesMoney ? sum(inside.filter(counted).map(({ mark }) => mark.scores[grader]?.minor ?? 0)) : null;
  return { ...rateOf(inside, counted), minor, groups: byGroup(inside, counted) };
}

function confusionOf(marks: Marked[], codeField: string): Figures["confusion"] {
  return [...groupBy(marks, ({ result }) => codeIn(result.expect, codeField))].flatMap(([expected, row]) =>
    [...groupBy(row, ({ mark }) => codeIn(mark.answer, codeField))].map(([answered, cell]) => ({
      expected,
      answered,
      count: cell.length,
    })),
  );
}

export function figuresOf(measures: Measures, results: readonly CaseResult[], grading: Grading): Figures {
  const marks = results.flatMap((result) => {
    const mark = result[grading];
    return mark ? [{ mark, result }] : [];
  });
  const scored = marks.filter(({ mark }) => mark.correct !== null);
  const buckets = marks.flatMap(({ mark }) => mark.bucket ?? []);
  const isRight = ({ mark }: Marked) => mark.correct === true;
  return {
    correct: rateOf(scored, isRight),
    wrongWhileSure: rateOf(scored, ({ mark }) => mark.sure && !mark.correct),
    unsure: rateOf(marks, ({ mark }) => mark.answer !== null && !mark.sure),
    noVerdict: rateOf(marks, ({ mark, result }) => mark.answer === null || result.failure !== null),
    groups: byGroup(scored, isRight),
    graders: Object.fromEntries(measures.graders.map(({ id }) => [id, graderFigures(marks, id)])),
    buckets: countBy(buckets, (id) => id),
    confusion: confusionOf(scored, measures.codeField),
  };
}
