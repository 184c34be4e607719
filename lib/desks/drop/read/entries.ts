// Splits the two free-text sections into entries, and tells a coded slip from prose.
import { type Passage, passageAt, trimmed } from "@/lib/core/span";
import type { Section } from "./sections";

export interface Entry extends Passage {
  slip: boolean;
}

export const TIME_STAMP = /^\s*(?:[-*•]\s*)?\[?\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?\]?(?:\s+[-–—]\s|\s+|$)/i;
export const SLIP_MARK = /^[\s*•>[(_-]*slip[*_]*\s*:[*_]*/i;
const BULLET = /^\s*[-*•]\s+(?=\S+\s+\S+\s+\S+\s+\S)/;
/** What the form itself prints in an empty section. */
const EMPTY_SECTION = /^\(?(?:no entries|nothing further|none)\.?\)?$/i;

function entriesOfSection(text: string, lines: readonly Passage[]): Entry[] {
  const spans: { start: number; end: number; slip: boolean }[] = [];
  let open = false;
  for (const line of lines) {
    // A wrapped line may happen to start with an amount, such as 12.50.
    const stamp = open && /^(?:\s{4}|\s*\d+\.\d\d\s\S)/.test(line.text) ? null : TIME_STAMP.exec(line.text);
    const words = line.text.slice(stamp?.[0].length);
    const slip = SLIP_MARK.test(words);
    const last = spans.at(-1);
    const afterSlip = last?.slip && !/^\s/.test(line.text);
    if (words.trim() === "") open = false;
    else if (last && open && !stamp && !slip && !afterSlip && !BULLET.test(words)) last.end = line.end;
    else open = spans.push({ start: line.end - words.length, end: line.end, slip }) > 0;
  }
  return spans
    .map((span) => ({ ...trimmed(passageAt(text, span)), slip: span.slip }))
    .filter((entry) => !EMPTY_SECTION.test(entry.text));
}

/** In the order printed, without their time stamps. No other section is evidence, or can reach a model as free text. */
export function entriesOf(text: string, sections: readonly Section[]): Entry[] {
  return sections.flatMap(({ name, lines }) =>
    name === "recorded" || name === "notes" ? entriesOfSection(text, lines) : [],
  );
}
