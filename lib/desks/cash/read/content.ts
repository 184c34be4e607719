// Tells a case's rows and fields, which are read however often they recur, from form text that is set like them.
import { overlaps, type Passage } from "@/lib/core/span";
import type { Panel } from "../codes";
import { labelled, opensSentence, valuesOf } from "./cells";
import { type Columns, NOT_PRINTED } from "./columns";
import { NOTHING } from "./free-text";
import { SUMMARY } from "./register";
import { ADJUSTMENTS, PRIOR } from "./rows";

const SET_APART = /\S(?: {2,}|\s*[\t|]\s*)\S|^\s*(?:[\p{L}()-]+ ){0,5}[\p{L}()-]+ ?[:=]/u;
const OPENS_ROW = /^\s*[A-Z]{1,6}-?\d+ [-+A-Z\d]/;
const RUNNING_TEXT = /(?: \p{Ll}+,?){4}/u;
const HAS_FIGURE = /\d/;
const COLUMN_HEADINGS = /^\s*(?:\p{L}+(?: \p{L}+)* {2,}){3,}[\p{L} ]+$/u;
const COUNT_SHEET_REMARK = labelled(String.raw`(?:count sheet )?remarks?(?=\s*:|\s\s)`);

/** A table of standards or limits is set like rows, but is always printed, and has no reference or row difference. */
function isSpecimenRow({ text }: Passage, { reading: { facts } }: Columns): boolean {
  const items = [...facts.entries, ...facts.tickets, ...facts.transit];
  return (
    items.some(({ line, reference }) => line === text && reference === "") ||
    facts.straps.some(({ line, counted, logged }) => line === text && counted !== logged && !/\s[-+]\d/.test(line))
  );
}

/** Its value may be unreadable, or stand on the lines below, and it is a field all the same. */
function isField(line: Passage): boolean {
  return [SUMMARY, ADJUSTMENTS, PRIOR].some((label) => valuesOf([line], label)[0]?.apart);
}

/** A row, a labelled value or the mark of a panel that is empty or missing. `always`: nearly every case prints it. */
export function isContent(line: Passage, panel: Panel, one: Columns, always: boolean): boolean {
  const { sheet, blocks } = one;
  if (NOT_PRINTED.test(line.text.slice(0, 200)) || NOTHING.test(line.text.trim())) return true;
  if (panel === "notes") return false;
  if (COUNT_SHEET_REMARK.test(line.text)) return true;
  if (blocks.some((block) => block.typed && overlaps(block, line))) return !always;
  const isApart = SET_APART.test(line.text.slice(0, 400));
  if (sheet.lines(panel).includes(line)) return isField(line) || COLUMN_HEADINGS.test(line.text.slice(0, 200));
  if (sheet.doubted.has(line)) return isApart && !always;
  if (panel === "header") return true;
  if (!always) return isApart || HAS_FIGURE.test(line.text);
  if (panel === "register")
    return !opensSentence(line, SUMMARY) && (isApart || SUMMARY.test(line.text) || /^\s{4}/.test(line.text));
  const isValue = [ADJUSTMENTS, PRIOR].some((label) => label.test(line.text) && !opensSentence(line, label));
  const isSet = isApart || isValue || OPENS_ROW.test(line.text) || !RUNNING_TEXT.test(line.text.slice(0, 400));
  return isSet && !isSpecimenRow(line, one);
}
