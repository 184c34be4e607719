// A run's cases in a table, the filters that narrow them, and one case's answers beside its key.
import { sentenceCase } from "@/lib/core/words";
import type { Printed } from "@/lib/desks/desk";
import type { Grader, Measures } from "@/lib/desks/measures";
import { gradingWords } from "@/lib/evals/arms";
import { codeIn } from "@/lib/evals/key";
import type { CaseResult, Grading, Mark } from "@/lib/evals/results";
import type { Run } from "@/lib/evals/run";
import type { Block, Prose, TableBlock, Value } from "./blocks";
import { badge, code, quiet, showField } from "./cells";
import type { KeyedDocument } from "./evidence";
import type { Report } from "./report";

export interface CaseFilter {
  title: string;
  keeps(mark: Mark, result: CaseResult): boolean;
}

export const CASE_FILTERS: Record<string, CaseFilter> = {
  misses: { title: "Misses", keeps: ({ correct }) => correct === false },
  "sure-misses": { title: "Wrong while sure", keeps: ({ correct, sure }) => sure && correct === false },
  "handed-over": { title: "Left unsure", keeps: ({ sure }) => !sure },
  "no-verdict": { title: "No verdict", keeps: ({ answer }, { failure }) => answer === null || failure !== null },
};

export const isHeldAgainst = ({ id, counts }: Grader, { scores }: Mark) => scores[id]?.counted === (counts === "error");

/** One of CASE_FILTERS, or `grader:ID`, `bucket:ID`, `group:NAME` or `codes:EXPECTED:ANSWERED`. */
export function caseFilter({ graders, buckets, codeField }: Measures, only = ""): CaseFilter | undefined {
  const [by, id = "", other = ""] = only.split(":");
  const grader = graders.find((each) => by === "grader" && each.id === id);
  if (grader) {
    const keeps = (mark: Mark) => isHeldAgainst(grader, mark);
    return { title: grader.counts === "error" ? grader.title : `${grader.title}: misses`, keeps };
  }
  const bucket = buckets.find((each) => by === "bucket" && each.id === id);
  if (bucket) return { title: bucket.title, keeps: (mark) => mark.bucket === id };
  if (by === "group") return { title: `${sentenceCase(id)} cases`, keeps: (_, { group }) => group === id };
  if (by !== "codes") return Object.hasOwn(CASE_FILTERS, only) ? CASE_FILTERS[only] : undefined;
  const is = (fields: Printed | null, wanted: string) => (codeIn(fields, codeField) ?? "") === wanted;
  return {
    title: `${id || "No decision"} answered as ${other || "no decision"}`,
    keeps: ({ answer }, { expect }) => is(expect, id) && is(answer, other),
  };
}

export function markBadge({ answer, correct, sure }: Mark): Value {
  if (answer === null) return badge("No verdict", "warn");
  if (correct === null) return badge(sure ? "Sure, no key" : "Unsure, no key", "neutral");
  if (correct) return badge(sure ? "Right" : "Right, unsure", "good");
  return sure ? badge("Wrong while sure", "bad") : badge("Wrong, unsure", "warn");
}

export const markOf = (result: CaseResult, grading: Grading): Mark => result[grading] ?? result.final;

/** Misses that looked sure, then the other misses, then the rest. */
export function worstFirst(results: CaseResult[], grading: Grading): CaseResult[] {
  const gravity = ({ correct, sure }: Mark) => (correct === false ? 1 + Number(sure) : 0);
  return results.toSorted((a, b) => gravity(markOf(b, grading)) - gravity(markOf(a, grading)));
}

export const CASE_COLUMNS = ["Case", "Result", "Key", "Answer", "What went wrong"];

export function caseRow({ paths, measures }: Report, run: Run, result: CaseResult, grading: Grading): Prose[] {
  const mark = markOf(result, grading);
  const codeOf = (fields: Printed | null) => code(codeIn(fields, measures.codeField) ?? "none");
  const bucket = measures.buckets.find(({ id }) => id === mark.bucket);
  const missed = mark.answer ? `Missed: ${mark.missed.join(", ")}` : result.failure?.why;
  return [
    { ...code(result.id, paths.case(run.id, result.id)), hint: result.kind },
    markBadge(mark),
    codeOf(result.expect),
    codeOf(mark.answer),
    mark.correct === false ? { text: bucket?.title ?? "A miss", hint: missed } : { text: result.failure?.why ?? "" },
  ];
}

export interface Answer {
  header: string;
  fields: Printed | null;
  /** The fields to mark. */
  differs: string[];
}

/** A row for each field, and a column for each answer. */
export function answerTable(title: string, fields: readonly string[], answers: Answer[], mark: string): TableBlock {
  const cell = (field: string, { fields: given, differs }: Answer): Value => {
    if (given === null) return quiet("no verdict");
    if (!(field in given)) return quiet("not given");
    return { text: showField(given[field]), ...(differs.includes(field) && { tone: "bad", hint: mark }) };
  };
  const rows = fields.map((field) => [sentenceCase(field), ...answers.map((answer) => cell(field, answer))]);
  return { kind: "table", title, columns: ["Field", ...answers.map(({ header }) => header)], rows };
}

/** The key, the record, and the answer with a model first where there is one. */
export function gradedAnswers({ desk }: Report, run: Run, { expect, raw, final }: CaseResult): TableBlock {
  const answer = (header: string, { answer: fields, missed }: Mark) => ({ header, fields, differs: missed });
  const [keyed, words] = [Object.keys(expect), gradingWords(run.arm)];
  const answers = [
    ...(keyed.length > 0 ? [{ header: "Key", fields: expect, differs: [] }] : []),
    answer(raw ? `Record, ${words.final}` : "Record", final),
    ...(raw ? [answer(sentenceCase(words.raw), raw)] : []),
  ];
  return answerTable("The record beside its key", [...new Set([...desk.answerFields, ...keyed])], answers, "missed");
}

export function documentBlock(found: KeyedDocument | null): Block {
  if (found?.document) {
    const { name, text } = found.document;
    return { kind: "text", form: "document", title: "The document", description: { text: name }, text };
  }
  const text = "The key names this case, but no document in the corpus has its id. It is a miss in every run.";
  return { kind: "notice", tone: "warn", title: "No document", text };
}

export function fieldPairs(fields: Printed): [string, Prose][] {
  return Object.entries(fields).map(([field, value]) => [sentenceCase(field), { text: showField(value) }]);
}

const isNested = (value: Printed[string]): value is Printed =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** What a record prints besides its answer. A nested part, such as its reading, is a block of its own. */
export function restOfRecord({ desk }: Report, record: Printed | null): { pairs: [string, Prose][]; parts: Block[] } {
  const given = (fields: Printed) => Object.entries(fields).filter(([, value]) => showField(value) !== "none");
  const rest = given(record ?? {}).filter(([field]) => field !== "id" && !desk.answerFields.includes(field));
  return {
    pairs: fieldPairs(Object.fromEntries(rest.filter(([, value]) => !isNested(value)))),
    parts: rest.flatMap(([field, value]): Block[] =>
      isNested(value)
        ? [{ kind: "pairs", title: `Its ${field}`, pairs: fieldPairs(Object.fromEntries(given(value))) }]
        : [],
    ),
  };
}
