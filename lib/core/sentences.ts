// Splits free text into sentences that remember where they stand.
import { type Passage, trimmed } from "./span";

const BOUNDARY = /(?<![.!?])[.!?]+["')\]]?(?=\s|$)|\n[ \t>]*\n/g;
const ABBREVIATION =
  /(?:^|[^\p{L}'’])(?:mrs?|ms|mx|dr|jr|sr|st|ext|approx|ref|vs|inc|ltd|e\.g|i\.e|jan|feb|apr|jun|jul|aug|sept?|oct|nov|dec)$/iu;
const INITIAL = /(?:^|\s)\p{Lu}$/u;

function endsSentence(text: string, at: number): boolean {
  if (text[at] !== ".") return true;
  const before = text.slice(Math.max(0, at - 8), at);
  if (/\bno$/i.test(before)) return !/^\.\s*\d/.test(text.slice(at, at + 4));
  return !ABBREVIATION.test(before) && !INITIAL.test(before);
}

/** A single line break is wrapping, not a boundary; a blank line is one. */
export function sentencesOf({ text, start }: Passage): Passage[] {
  const cuts = [...text.matchAll(BOUNDARY)]
    .filter((match) => endsSentence(text, match.index))
    .map((match) => match.index + match[0].length);
  return [...cuts, text.length]
    .map((to, index) => {
      const from = cuts[index - 1] ?? 0;
      return trimmed({ text: text.slice(from, to), start: start + from, end: start + to });
    })
    .filter((sentence) => /[\p{L}\d]/u.test(sentence.text));
}
