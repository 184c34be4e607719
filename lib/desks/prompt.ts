// How a desk asks a model to read a document, and what it makes of the reply.
import type { z } from "zod";
import type { ReadHints, SourceDocument } from "@/lib/core/document";
import type { Books, Reading } from "./desk";

export interface PromptPart {
  name: string;
  role: "system" | "user" | "assistant";
  text: string;
}

export interface Prompt<Reply = unknown> {
  /** The fixed parts come first, so that they cache. Neighbours with one role make one message. */
  parts: PromptPart[];
  replySchema: z.ZodType<Reply>;
  maxOutputTokens: number;
  /** Names from known fields. They leave the machine only as placeholders, which are restored in the reply. */
  names: string[];
  /** What was left out on purpose, in plain words. */
  withheld: string[];
}

/** One document, with what free code made of it. */
export interface Case<Facts = unknown> {
  document: SourceDocument;
  hints: ReadHints;
  reading: Reading<Facts>;
}

/** A prompt, and the way from its validated reply to a result. */
export interface Question<Result, Reply = unknown> {
  prompt: Prompt<Reply>;
  answer(reply: Reply): Result;
}

/** What a model's answers make of a document. */
export interface Opinion<Facts = unknown> {
  /** The rules' reading, with only its doubts changed: agreement settles some, and a disagreement raises one. */
  checked: Reading<Facts>;
  /** The model's own reading, with the same doubts. Null where it has none that differs. */
  own: Reading<Facts> | null;
}

/** `Heard` is what code makes of one reply. */
export interface ModelReader<Policy = unknown, Facts = unknown, Heard = unknown> {
  /** By a name that is the same whichever others are asked. `onlyDoubts` leaves out what the rules are sure of. */
  questions(subject: Case<Facts>, policy: Policy, onlyDoubts: boolean): Map<string, Question<Heard>>;
  /** The books may bear an answer out; they never reach those prompts. */
  opinion(subject: Case<Facts>, heard: Heard[], policy: Policy, books: Books): Opinion<Facts>;
  /** A last call, for what code still cannot settle: tied rows, by their descriptors alone. */
  followUp?(
    subject: Case<Facts>,
    opinion: Opinion<Facts>,
    policy: Policy,
    books: Books,
  ): Question<Opinion<Facts>> | null;
}
