// Tells the form's own explanations, printed in a free-text section, from what somebody reported there.
import { anyOf } from "@/lib/core/phrases";
import type { Passage } from "@/lib/core/span";

const ABOUT_THE_FORM = anyOf(
  "(?:this|the) (?:section|form|space) (?:is|lists|shows|holds|records|carries|contains)|use this (?:section|space)|in this section",
  "(?:is|are) (?:to be )?(?:listed|recorded|printed|shown|noted|entered|logged|reproduced) (?:here|below|above|verbatim|as (?:they|written))|appears? (?:here|below)",
  "^(?:any|each|every|slips|entries|notes|remarks|free text) [^.]{0,80}(?:is|are) (?:only )?(?:recorded|written|listed|noted|filed|free text|(?:not )?evidence)",
  "^\\W*no (?:slips?|notes?|entries)(?:,? (?:or )?\\w+){0,2} (?:recorded|filed|raised|logged)(?: (?:for |in |during )?this (?:count )?session| today)?\\W*$",
);
const OF_THIS_COUNT = /\d|\b(?:I|we|our)\b/;

const isReport = ({ text }: Passage) => !ABOUT_THE_FORM.test(text) || OF_THIS_COUNT.test(text);

/** The entry from its first reported sentence to its last; null when it has none. */
export function reportIn(entry: Passage, sentences: readonly Passage[]): Passage | null {
  const [start, end] = [sentences.find(isReport)?.start, sentences.findLast(isReport)?.end];
  if (start === undefined || end === undefined) return null;
  return { start, end, text: entry.text.slice(start - entry.start, end - entry.start) };
}
