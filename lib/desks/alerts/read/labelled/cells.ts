// Cuts a line into cells at whatever parts a label from its value, or one field from the next.
import { type Passage, trimmed } from "@/lib/core/span";
import { meaningOf, wordsOfLabel } from "./label-words";

export interface Cell extends Passage {
  /** What follows the cell: a colon or its like, a gap between columns, a mark that prose uses too, or the line's end. */
  then: "colon" | "column" | "mark" | "end";
}

const COLON = String.raw`(?<!\d):(?!//)|:(?!\d|//)|(?<=[Ll]ast ?4):|=>?|->|→`;
const LEADER = String.raw`\.{3,}|…+|_{3,}| (?<!  ) *\.(?: \.){2,}| \.\. | -{2,} `;
const COLUMN = String.raw`[\t|│¦]|(?<! ) {2,}(?! )`;
const MARK = String.raw`;| [-–—·•/] `;
const SEPARATOR = new RegExp(`(${COLON}|${LEADER})|(${COLUMN})|(${MARK})`, "g");
const LEAD = /^[\s>]*(?:(?:[-•+]|\*(?= [^*])|\d{1,2}[.)]) )?/;
const THIN = "\u2009";
const LONGEST_LINE = 2000;
const MOST_LABEL_WORDS = 5;

/** Markdown's emphasis marks become spaces of another kind, which keeps every offset and cuts no column. */
const unbolded = (text: string) =>
  text.replace(/(\*\*?)(\p{L}[^*]{0,60}[^*\s])\1/gu, (_, stars: string, words: string) =>
    words.padStart(words.length + stars.length, THIN).padEnd(words.length + 2 * stars.length, THIN),
  );
/** A slash inside the line's first label, as in `Amount / currency:`, parts nothing. */
const unslashed = (text: string) => text.replace(/^([\p{L} ]{1,40}) \/ (?=[\p{L} ]{1,30}:)/u, `$1${THIN}/${THIN}`);

/** `[Card] 4472` has a label in its brackets; `[SENTINEL] Alert` has none. */
const unbracketed = (text: string) =>
  text.replace(/^\[([^\]]{1,40})\](?= +[^[ ])/, (whole, words: string) =>
    wordsOfLabel(words).every(meaningOf) ? ` ${words}:` : whole,
  );

/** In `4472 Purchase date:` the label is the longest tail whose words are all a label's. */
function splitBeforeLabel(cell: Cell): Cell[] {
  const words = [...cell.text.matchAll(/\S+/g)];
  const shouts = (word: string) => word.length > 3 && word === word.toUpperCase();
  const lastShouts = shouts(words.at(-1)?.[0] ?? "");
  let from: number | undefined;
  for (const word of words.slice(1).slice(-MOST_LABEL_WORDS).reverse()) {
    const meanings = wordsOfLabel(word[0].replace(/^\(\w+\)$/, "of")).map(meaningOf);
    const ends = from !== undefined && (/,$/.test(word[0]) || (shouts(word[0]) && !lastShouts));
    if (ends || meanings.length === 0 || meanings.includes(undefined)) break;
    if (meanings[0] !== "filler" || from === undefined) from = word.index;
  }
  if (from === undefined) return [cell];
  const value = trimmed({ ...cell, text: cell.text.slice(0, from).replace(/[,.]\s$/, "") });
  return [
    { ...value, then: "column" },
    { ...cell, text: cell.text.slice(from), start: cell.start + from },
  ];
}

const UNDERLINES = /^ *[-=]{3,}(?: +[-=]{3,}){2,40} *$/;

/** In a printed report, the dashes between the headers and a row mark out columns that one space may part. */
export function cellsByUnderlines(line: Passage, underlines = ""): Cell[] | null {
  if (!UNDERLINES.test(underlines)) return null;
  const starts = [...underlines.matchAll(/[-=]+/g)].map(({ index }) => index);
  if (starts.some((start) => /\S\S/.test(line.text.slice(Math.max(0, start - 1), start + 1)))) return null;
  return starts
    .map((start, at) => trimmed({ text: line.text.slice(start, starts[at + 1]), start: line.start + start, end: 0 }))
    .filter(({ text }) => text !== "")
    .map((cell) => ({ ...cell, then: "column" }));
}

export function cellsOf(line: Passage): Cell[] {
  if (line.text === "" || line.text.length > LONGEST_LINE) return [];
  const text = /[*/[]/.test(line.text) ? unslashed(unbolded(unbracketed(line.text))) : line.text;
  const cells: Cell[] = [];
  let from = LEAD.exec(text)?.[0].length ?? 0;
  const add = (to: number, then: Cell["then"]) => {
    const { text: inner, start, end } = trimmed({ text: text.slice(from, to), start: line.start + from, end: 0 });
    const cell = { text: inner, start, end, then };
    const last = cells.at(-1);
    if (!/[\p{L}\d]/u.test(cell.text)) {
      if (last && then === "colon") last.then = then;
    } else cells.push(...(then === "colon" && last?.then === "colon" ? splitBeforeLabel(cell) : [cell]));
  };
  for (const match of text.matchAll(SEPARATOR)) {
    if (match.index < from) continue;
    const gap = match[2] ? "column" : "mark";
    add(match.index, match[1] ? "colon" : gap);
    from = match.index + match[0].length;
  }
  add(text.length, "end");
  return cells;
}
