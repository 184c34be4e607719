// Builds one pattern from a vocabulary of phrases.
import type { Passage } from "./span";

/** Any of the patterns, as whole words in any letter case. A space stands for any white space, since text is wrapped. */
export function anyOf(...patterns: string[]): RegExp {
  const choices = patterns
    .join("|")
    .replaceAll("[- ]?", "[-\\s]*")
    .replaceAll("[- ]", "[-\\s]+")
    .replaceAll(" ?", "\\s*")
    .replaceAll(" ", "\\s+");
  return new RegExp(`(?<!\\w(?=\\w))(?:${choices})(?!\\w)`, "i");
}

/** Every match of a pattern in a passage, with its place in the document. */
export function findAll(pattern: RegExp, { text, start }: Passage): Passage[] {
  return [...text.matchAll(new RegExp(pattern, `${pattern.flags.replace("g", "")}g`))].map((match) => ({
    text: match[0],
    start: start + match.index,
    end: start + match.index + match[0].length,
  }));
}
