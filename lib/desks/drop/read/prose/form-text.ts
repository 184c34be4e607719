// Tells the form's own explanations, printed in a free-text section, from what somebody reported there.
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { linesOf, type Passage } from "@/lib/core/span";
import { EMPTY_SECTION, type Entry } from "../entries";
import type { Heading } from "../heading";
import { explains, isGeneric, isLegend, isOfThisCount, soundsLikeTheForm } from "./explanations";

const LOGGED = String.raw`(?:,? (?:or )?\w+){0,2}(?: were)? (?:recorded|filed|raised|logged|entered|written)`;
const NO_ENTRIES = String.raw`no (?:slips?|notes?|entries|events|remarks|comments|exceptions)${LOGGED}`;
const NOTHING_RECORDED = anyOf(
  String.raw`^\W*${NO_ENTRIES}(?:,? and ${NO_ENTRIES})?(?: (?:for |in |during )?this (?:count )?(?:session|bank)| today)?\W*$`,
);
const SHORT_LINE = 45;
const FULL_LINE = 60;
const indentOf = ({ text }: Passage) => text.length - text.trimStart().length;

/** The form's words and a person's may touch. A line that stops before the margin, or steps back to it, parts them. */
function opensParagraph(line: Passage, previous: Passage, margin: number): boolean {
  const [word = ""] = line.text.trim().split(/\s/);
  if (!/^[(\p{Lu}]/u.test(word)) return false;
  const width = previous.text.length;
  const wrapped = width >= FULL_LINE && width + word.length >= margin;
  return width < SHORT_LINE || indentOf(line) < indentOf(previous) || (!wrapped && /[.!?)]\s*$/.test(previous.text));
}

function paragraphsOf(entry: Passage): Passage[] {
  const lines = linesOf(entry.text);
  const margin = Math.max(...lines.map(({ text }) => text.length));
  const firsts = lines.filter((line, index) => {
    const previous = lines[index - 1];
    return !previous || opensParagraph(line, previous, margin);
  });
  return firsts.map(({ start }, index) => {
    const text = entry.text.slice(start, firsts[index + 1]?.start).trimEnd();
    return { text, start: entry.start + start, end: entry.start + start + text.length };
  });
}

/** `unclear` words stand among the form's own or sound like them, and could be either. */
type Author = "staff" | "form" | "unclear";

function authorsOf(paragraph: Passage, entry: Entry, sheet: Heading): [Passage, Author][] {
  const sentences = sentencesOf(paragraph).filter(({ text }) => !NOTHING_RECORDED.test(text));
  const underStamp = entry.stamped && (paragraph.start === entry.start || indentOf(paragraph) > 0);
  if (underStamp) return sentences.map((sentence) => [sentence, "staff"]);
  if (isLegend(paragraph, entry) || EMPTY_SECTION.test(paragraph.text.trim())) return [];

  const general = sentences.filter((sentence) => !isOfThisCount(sentence, sheet));
  const explanation = general.find(explains);
  const mayBeForm = entry.beside !== null || (general.length === sentences.length && soundsLikeTheForm(paragraph));
  const authorOf = (sentence: Passage): Author => {
    if (!general.includes(sentence)) return "staff";
    if (entry.beside === "empty mark") return "form";
    if (explanation) return sentence.start >= explanation.start || isGeneric(sentence) ? "form" : "unclear";
    return mayBeForm ? "unclear" : "staff";
  };
  return sentences.map((sentence) => [sentence, authorOf(sentence)]);
}

/** The report runs from the first reported sentence to the last, and is null when there is none. */
export function sortOutFormText(entry: Entry, sheet: Heading): { report: Passage | null; unclear: Passage[] } {
  const sentences = paragraphsOf(entry).flatMap((paragraph) => authorsOf(paragraph, entry, sheet));
  const by = (wanted: Author) => sentences.filter(([, author]) => author === wanted).map(([sentence]) => sentence);
  const [start, end] = [by("staff")[0]?.start, by("staff").at(-1)?.end];
  const report =
    start === undefined || end === undefined
      ? null
      : { start, end, text: entry.text.slice(start - entry.start, end - entry.start) };
  return { report, unclear: by("unclear") };
}
