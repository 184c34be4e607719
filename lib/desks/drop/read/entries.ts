// Splits the two free-text sections into entries, and tells a coded slip from prose.
import { overlaps, type Passage, passageAt, trimmed } from "@/lib/core/span";
import { oneLine } from "./remarks";
import type { Section } from "./sections";

export interface Entry extends Passage {
  slip: boolean;
  stamped: boolean;
  /** What else in its section suggests that words with no time stamp are the form's own. */
  beside: "empty mark" | "stamped entries" | null;
}

const TIME_STAMP = /^\s*(?:[-*•]\s*)?\[?\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?\]?(?:\s+[-–—]\s|\s+|$)/i;
/** A time that is set apart from the words after it, as the form prints an entry's. */
export const SET_APART = /^\s*\d{1,2}:\d\d(?:\s{2}|\t|\s+slip\b)/i;
export const SLIP_MARK = /^[\s*•>[(_-]*slip[*_]*\s*:[*_]*/i;
const BULLET = /^\s*[-*•]\s+(?=\S+\s+\S+\s+\S+\s+\S)/;
/** What the form itself prints in an empty section. */
export const EMPTY_SECTION = /^\(?(?:no entries|nothing further|none)\.?\)?$/i;
/** A legend shows a slip's shape, or says what it means. */
const SPECIMEN = /^\W*slip\W*(?:[<[]|code\b|\w+\s*(?:<|\[?name\b|=|means\b|marks\b|records\b|followed by\b))/i;
/** A wrapped line may happen to start with an amount or a time: `12.50 short`, `06:00 and`. */
const RUNS_ON = /^(?:\s{4}|\s*\d+\.\d\d\s\S)/;
const HANGS = /^\s{4}/;
/** A note's last word or two may happen to be those of the form's paragraph. */
const TAIL = /^\s*\p{Ll}\S*(?: \S+)?\s*$/u;
const MID_SENTENCE =
  /(?:,|\b(?:the|an?|of|to|at|by|and|or|with|as|from|before|after|between|until|word|starts?|begins?))\s*$/;

function besideOf({ name, lines }: Section, stamped: boolean): Entry["beside"] {
  const printed = lines.map(({ text }) => text.trim()).filter(Boolean);
  // A person may end a note with "Nothing further.", but does not start one so.
  if (printed.some((line, index) => EMPTY_SECTION.test(line) && (index === 0 || line.startsWith("("))))
    return "empty mark";
  return name === "recorded" && stamped ? "stamped entries" : null;
}

function entriesOfSection(text: string, section: Section): Entry[] {
  const spans: Omit<Entry, "text" | "beside">[] = [];
  let open = false;
  for (const line of section.lines) {
    const last = spans.at(-1);
    const wrapped: boolean =
      open && last?.stamped === false && !last.slip && MID_SENTENCE.test(text.slice(last.end - 12, last.end));
    const stamp: RegExpExecArray | null =
      open && (RUNS_ON.test(line.text) || (wrapped && !SET_APART.test(line.text))) ? null : TIME_STAMP.exec(line.text);
    const words = line.text.slice(stamp?.[0].length);
    const slip: boolean = SLIP_MARK.test(words) && (stamp !== null || !(wrapped || SPECIMEN.test(words)));
    const afterSlip = last?.slip && !/^\s/.test(line.text);
    if (words.trim() === "") open = false;
    else if (last && open && !stamp && !slip && !afterSlip && !BULLET.test(words)) last.end = line.end;
    else open = spans.push({ start: line.end - words.length, end: line.end, slip, stamped: stamp !== null }) > 0;
  }
  const beside = besideOf(
    section,
    spans.some(({ stamped }) => stamped),
  );
  return spans
    .map((span) => ({ ...trimmed(passageAt(text, span)), slip: span.slip, stamped: span.stamped, beside }))
    .filter((entry) => !EMPTY_SECTION.test(entry.text));
}

/** No other section is evidence, or can reach a model as free text. */
export const holdsEntries = ({ name }: Section) => name === "recorded" || name === "notes";

/** Whether a line opens a slip or a time-stamped entry, or hangs under one. */
export function isLogged(line: Passage, entries: readonly Entry[]): boolean {
  const entry = entries.find((each) => overlaps(each, line));
  return entry !== undefined && (entry.slip || entry.stamped) && (entry.start >= line.start || HANGS.test(line.text));
}

/** In the order printed, without their time stamps. The form's own lines count as blank. */
export function entriesOf(text: string, sections: readonly Section[], formLines: readonly string[] = []): Entry[] {
  return sections.filter(holdsEntries).flatMap((section) => {
    const entries = entriesOfSection(text, section);
    if (formLines.length === 0) return entries;
    const isListed = (line?: Passage) => line !== undefined && formLines.includes(oneLine(line.text));
    const isForm = (line: Passage, index: number) =>
      isListed(line) && !isLogged(line, entries) && (!TAIL.test(line.text) || isListed(section.lines[index - 1]));
    const lines = section.lines.map((line, index) => (isForm(line, index) ? { ...line, text: "" } : line));
    return entriesOfSection(text, { ...section, lines });
  });
}
