// Tells the form's own wording from what a person wrote about the day.
import { anyOf, findAll } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { linesOf, type Passage } from "@/lib/core/span";
import type { Block } from "../free-text";
import { PARTICULAR, PERSONAL } from "./cues";
import { figuresIn, masked } from "./figures";

const ABOUT_THE_FORM = anyOf(
  "panels?|section|free[- ]text|(?:this|the) (?:record|page|form|field|print-?out|document)|synthetic|fictitious|invented|standard",
  "(?<=^\\W{0,9}(?:the |these |operations )?)(?:notes|remarks) (?:are|may|do|below|above|here|typed)|(?:each|every) (?:\\w+ )?(?:row|entry|line)",
);

/** It leads up to a statement, which it would make an instruction. */
const COURTESY = anyOf(
  "(?:please|pls|kindly) (?:note|be (?:advised|aware))(?: that)?|(?:do not|don['’]?t) (?:panic|worry)",
);

/** Words of a rule, which holds on any day. */
const GENERAL = anyOf(
  "each|every|any|all|always|per|example|e\\.g|such as|means|when|where|are|would|must|may|limit|threshold|or (?:more|less)",
  "(?:over|above|under|below|up to|exceeding) (?:[a-z]{3} |[$£€])?\\d[\\d,.]*|^a \\w+ (?:that|which|marked)",
);
/** In an account these are about the day: "the ticket in panel 4 was posted", "it came in a standard band". */
const IN_PASSING = /\b(?:panels?\s+\d|standard|section|form|each|every)\b/gi;

/** Whether words outside the remark and the notes tell of this day, and are not the form's own. */
export function isOfTheDay({ text }: Passage): boolean {
  return PERSONAL.test(text) || !(GENERAL.test(text) || ABOUT_THE_FORM.test(text));
}

function namesAmount(passage: Passage, currency: string): boolean {
  return figuresIn(passage, currency).some(({ count }) => count === 0 || count >= 10);
}

function isStanding(passage: Passage, currency: string): boolean {
  const { text } = passage;
  const isPast = PARTICULAR.test(text);
  if (PERSONAL.test(text) || !ABOUT_THE_FORM.test(isPast ? text.replace(IN_PASSING, "") : text)) return false;
  return (!isPast && /\bstandard\b\s*(?::|is\b)/i.test(text)) || !namesAmount(passage, currency);
}

/** The wording is blanked, so that every other word keeps its place. */
export function withoutStandingWording(block: Block, currency: string): Block {
  const whole = { ...block, start: 0, end: block.text.length };
  const lines = linesOf(block.text);
  const runsOn = (line?: Passage) => /^\s*[\p{Ll}\d]/u.test(line?.text ?? "");
  // A printed line need not end in a full stop, which would join it to the note below.
  const alone = lines.filter(
    (line, index) => !runsOn(line) && !runsOn(lines[index + 1]) && sentencesOf(line).length === 1,
  );
  const standing = alone.filter((line) => isStanding(line, currency));
  let previous: Passage | undefined;
  for (const sentence of sentencesOf(whole)) {
    const carriesOn =
      previous !== undefined &&
      (!block.text.slice(previous.end, sentence.start).includes("\n") || GENERAL.test(sentence.text)) &&
      !PARTICULAR.test(sentence.text) &&
      !namesAmount(sentence, currency);
    const counts = carriesOn || isStanding(sentence, currency);
    if (counts) standing.push(sentence);
    previous = counts ? sentence : undefined;
  }
  return { ...block, text: masked(block.text, [...standing, ...findAll(COURTESY, whole)], " ") };
}
