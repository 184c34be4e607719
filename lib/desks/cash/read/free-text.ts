// Finds the free text of a case: what a person typed, and the lines of other panels that are no row or field.
import { passageAt, type Passage } from "@/lib/core/span";
import { panelSchema } from "../codes";
import { after, labelled } from "./cells";
import { indentOf } from "./panels";
import type { Sheet } from "./sheet";

export interface Block extends Passage {
  /** False for a stray line, which is most often the form's own wording. */
  typed: boolean;
}

export const REMARK = labelled(String.raw`(?:\p{L}+ ){0,3}(?:remark|comment)s?(?=\s*:|\s\s)`);
export const NOTHING = /^(?:none|nil|n\/a)?\W*$/i;
export const ENDS_SENTENCE = /[.!?]\s*$/;
export const COLUMN_GAP = /\S {2,}\S/;
const NARROWEST_PAGE = 45;

function continues(line: Passage, previous: Passage, first: Passage): boolean {
  if (line.start !== previous.end + 1) return false;
  return indentOf(line) > indentOf(first) || (/^\s*\p{Ll}/u.test(line.text) && !ENDS_SENTENCE.test(previous.text));
}

/** The form's own wording is wrapped anywhere: before a figure or a capital too. */
function wraps(line: Passage, previous: Passage, first: Passage): boolean {
  const isFull = previous.text.length + line.text.trim().search(/\s|$/) >= NARROWEST_PAGE;
  const isRunning = ![line, previous].some(({ text }) => COLUMN_GAP.test(text)) && !ENDS_SENTENCE.test(previous.text);
  return continues(line, previous, first) || (line.start === previous.end + 1 && isFull && isRunning);
}

/** Each line with those that carry it on. */
function paragraphsOf(lines: Passage[], carriesOn = continues): Passage[][] {
  const paragraphs: Passage[][] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    const [first, previous] = [open?.[0], open?.at(-1)];
    if (open && first && previous && !REMARK.test(line.text) && carriesOn(line, previous, first)) open.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

function joined(text: string, lines: Passage[], skip = 0): Passage {
  const start = lines[0]?.start ?? 0;
  return after(passageAt(text, { start, end: lines.at(-1)?.end ?? 0 }), start + skip);
}

/** Taken before the rows are read, since a remark's second line may look like a row. */
export function takeTyped(sheet: Sheet, text: string): Block[] {
  const blocks = panelSchema.options.flatMap((panel) => {
    const lines = sheet.lines(panel);
    return (panel === "notes" ? [lines] : paragraphsOf(lines)).flatMap((paragraph) => {
      const label = panel === "notes" ? "" : REMARK.exec(paragraph[0]?.text ?? "")?.[0];
      if (label === undefined) return [];
      for (const line of paragraph) sheet.take(line);
      return [{ ...joined(text, paragraph, label.length), typed: true }];
    });
  });
  return blocks.filter((block) => !NOTHING.test(block.text));
}

export function strayBlocks(sheet: Sheet, text: string): Block[] {
  return panelSchema.options.flatMap((panel) =>
    paragraphsOf(sheet.lines(panel), wraps).map((paragraph) => ({ ...joined(text, paragraph), typed: false })),
  );
}
