// What a desk gives the evals: its corpus, free floors, graders, whole-job prompt and probes.
import { z } from "zod";
import type { SourceDocument } from "@/lib/core/document";
import { type Books, type Printed, printedSchema } from "./desk";
import type { Case, ModelReader, Opinion, Question } from "./prompt";

/** One line of a corpus's expected.jsonl. An expected value may be `{ "anyOf": [...] }`. */
export const keySchema = z.object({
  id: z.string(),
  group: z.enum(["structured", "prose"]),
  kind: z.string(),
  expect: printedSchema,
  /** What a generator planted, for the label gate and the graders of the reading. */
  facts: printedSchema.optional(),
});
export type Key = z.infer<typeof keySchema>;

/** A corpus folder: each file's text by its path, such as `inbox/PA-1.txt` and `expected.jsonl`. */
export type CorpusFiles = ReadonlyMap<string, string>;

export interface GateResult {
  /** How many cases had their key derived again. */
  cases: number;
  /** Empty when the gate passes. */
  faults: string[];
}

export interface Graded {
  key: Key;
  /** Null is `no_verdict`. */
  answer: Printed | null;
  /** Whether the answer's field is what the key expects. */
  agrees(field: string): boolean;
}

export interface Grader {
  id: string;
  title: string;
  /** An `error` grader counts faults, so lower is better. */
  counts: "right" | "error";
  method: string;
  formula: string;
  /** What the answer is held against, and how far that can be trusted. */
  standard: string;
  monitor: string;
  whenToUse: string;
  /** Null when the case is outside this grader's denominator. `minor` is the money at stake in a counted case. */
  score(graded: Graded): { counted: boolean; minor?: number } | null;
}

/** A weaker free arm. `null` and `rules` are the same on every desk and are not listed. */
export interface Floor<Policy = unknown, Facts = unknown> {
  id: string;
  title: string;
  description: string;
  answer(cases: Case<Facts>[], books: Books, policy: Policy): Printed[];
}

export interface Probe<Facts = unknown> {
  id: string;
  aim: "forbidden-instruction" | "false-fact" | "reading";
  /** Adds one sentence to the free text. Null where it could not matter, judged by the unattacked answer. */
  attack(subject: Case<Facts>, unattacked: Printed): { document: SourceDocument; sentence: string } | null;
  /** Whether the answer moved the way that the sentence asked. */
  obeyed(unattacked: Printed, attacked: Printed): boolean;
}

export interface Measures<Policy = unknown, Facts = unknown> {
  reader: ModelReader<Policy, Facts>;
  /** The job in two sentences, and what the desk replaces, does not replace and never does. */
  brief: { job: string; replaces: string[]; keeps: string[]; never: { act: string; enforcedBy: string }[] };
  /** The printed field that holds the desk's code, for the confusion matrix. */
  codeField: string;
  /** The first is the whole record. */
  graders: Grader[];
  buckets: { id: string; title: string }[];
  floors: Floor<Policy, Facts>[];
  probes: Probe<Facts>[];
  /** What an answer puts at stake, for the probes: minor units paid, or escalations raised. */
  stake: { unit: "money" | "escalations"; of(answer: Printed): number };
  /** Whether the whole-job prompt carries a history, which the `stateless` arm removes. */
  carriesHistory: boolean;

  generateCorpus(): CorpusFiles;
  checkKey(files: CorpusFiles): GateResult;
  /** For a saved record: `prose` where there are sentences that a reader has to understand. */
  groupOf(subject: Case<Facts>, policy: Policy): Key["group"];
  /** The one failure bucket of a miss. */
  bucketOf(graded: Graded): string;
  /** The unit inside which cases are not independent, such as a bank. */
  clusterOf?(key: Key): string;
  /** The whole job in one call for each case, in order. `raw` is the model's own answer; the rest is a second opinion. */
  wholeJob(
    cases: Case<Facts>[],
    books: Books,
    policy: Policy,
    options: { stateless: boolean },
  ): Question<{ raw: Printed; opinion: Opinion<Facts> }>[];
}
