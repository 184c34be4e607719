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

export interface ModelReader<Policy = unknown, Facts = unknown> {
  /**
   * The short reading prompt, whose answer is grounded in the text. Null when the document has nothing for a model to
   * read. The books may bear an answer out; they never reach the prompt.
   */
  reading(subject: Case<Facts>, policy: Policy, books?: Books): Question<Reading<Facts>> | null;
  /** A second call, for what code cannot settle after the first: tied rows, by their descriptors alone. */
  followUp?(subject: Case<Facts>, books: Books, policy: Policy): Question<Reading<Facts>> | null;
}
