// Puts a desk's questions on one document to a model, in live work and in a run alike.
import type { Books } from "@/lib/desks/desk";
import type { Case, ModelReader, Opinion, Question } from "@/lib/desks/prompt";
import type { Verdict } from "@/lib/model/verdict";
import type { Failure } from "./results";

/** Null when no reply is to be had, as in an estimate. */
export type Put = <Result>(stage: string, question: Question<Result>) => Promise<Verdict<Result> | null>;

export interface Consultation {
  reader: ModelReader;
  policy: unknown;
  books: Books;
  onlyDoubts: boolean;
}

/** Neither where there was nothing to ask. */
export interface Consulted {
  opinion?: Opinion;
  failure?: Failure;
}

export const failureOf = ({ cause, why }: Failure): Consulted => ({ failure: { cause, why } });

/** One call at a time, and none after one that fails. Null when a reply was not to be had. */
export async function consult(
  { reader, policy, books, onlyDoubts }: Consultation,
  subject: Case,
  put: Put,
): Promise<Consulted | null> {
  const questions = reader.questions(subject, policy, onlyDoubts);
  if (questions.size === 0) return {};
  const heard: unknown[] = [];
  for (const [stage, question] of questions) {
    const verdict = await put(stage, question);
    if (verdict?.kind === "no_verdict") return failureOf(verdict);
    if (verdict) heard.push(verdict.result);
  }
  if (heard.length < questions.size) return null;
  const opinion = reader.opinion(subject, heard, policy, books);
  const last = reader.followUp?.(subject, opinion, policy, books);
  if (!last) return { opinion };
  const verdict = await put("follow-up", last);
  return verdict && (verdict.kind === "answered" ? { opinion: verdict.result } : failureOf(verdict));
}
