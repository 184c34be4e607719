// Sets aside the form's own wording where it is printed among the notes.
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { linesOf, type Passage } from "@/lib/core/span";
import type { Block } from "../free-text";
import { PARTICULAR } from "./cues";
import { figuresIn, masked } from "./figures";

const ABOUT_THE_FORM = anyOf(
  "panels?|section|free[- ]text|(?:this|the) (?:record|page|form|field|print-?out|document)|synthetic|fictitious|invented|standard",
  "(?<=^\\W{0,9}(?:the |these |operations )?)(?:notes|remarks) (?:are|may|do|below|above|here|typed)|(?:each|every) (?:\\w+ )?(?:row|entry|line)",
);

/** It speaks of the form, gives no account of anything that happened, and names no amount but a standard's. */
function isStanding(passage: Passage, currency: string): boolean {
  const { text } = passage;
  if (!ABOUT_THE_FORM.test(text) || PARTICULAR.test(text)) return false;
  return (
    /\bstandard\b\s*(?::|is\b)/i.test(text) ||
    figuresIn(passage, currency).every(({ count }) => count > 0 && count < 10)
  );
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
  const standing = [...sentencesOf(whole), ...alone].filter((passage) => isStanding(passage, currency));
  return { ...block, text: masked(block.text, standing, " ") };
}
