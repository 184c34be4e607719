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

const SEARCHERS = new WeakMap<RegExp, RegExp>();

/** Every match of a pattern in a passage, with its place in the document. */
export function findAll(pattern: RegExp, { text, start }: Passage): Passage[] {
  // `matchAll` would copy the pattern on every call, which costs more than the search.
  const searcher = SEARCHERS.get(pattern) ?? new RegExp(pattern, `${pattern.flags.replace("g", "")}g`);
  SEARCHERS.set(pattern, searcher);
  const found: Passage[] = [];
  searcher.lastIndex = 0;
  for (let match = searcher.exec(text); match; match = searcher.exec(text)) {
    if (match[0] === "") searcher.lastIndex += 1;
    else found.push({ text: match[0], start: start + match.index, end: start + searcher.lastIndex });
  }
  return found;
}
