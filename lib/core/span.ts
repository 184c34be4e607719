// A stretch of a document's text, by character offsets.
import { z } from "zod";

export const spanSchema = z.object({ start: z.int().nonnegative(), end: z.int().nonnegative() });
export type Span = z.infer<typeof spanSchema>;

/** A piece of a document together with where it stands. */
export interface Passage extends Span {
  text: string;
}

export function passageAt(text: string, { start, end }: Span): Passage {
  return { start, end, text: text.slice(start, end) };
}

export function spanOf({ start, end }: Span): Span {
  return { start, end };
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The passage without the white space at its ends. */
export function trimmed({ text, start }: Passage): Passage {
  const inner = text.trim();
  const from = start + (text.length - text.trimStart().length);
  return { text: inner, start: from, end: from + inner.length };
}

export function linesOf(text: string, offset = 0): Passage[] {
  let start = offset;
  return text.split("\n").map((line) => {
    const passage = { text: line, start, end: start + line.length };
    start = passage.end + 1;
    return passage;
  });
}
