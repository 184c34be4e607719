// Finds the labelled fields in a text, however they are laid out: beside their values, above them, or as a table.
import { linesOf, type Passage, passageAt, trimmed } from "@/lib/core/span";
import { type Cell, cellsByUnderlines, cellsOf } from "./cells";
import { classifyLabel, type Label, RANK, type Slot } from "./labels";
import { suits } from "./shapes";

export interface Pair {
  caption: Passage;
  /** Null for a label whose words are not understood. */
  label: Label | null;
  value: Passage;
}

const FIGURES: readonly Slot[] = ["id", "card", "amount", "disputed", "date", "issued"];
const WORDY: readonly Slot[] = ["name", "descriptor"];
const RULE = /[\t|│]/;
const MOST_CAPTION_WORDS = 10;
const MOST_UNKNOWN_WORDS = 4;
/** A label that runs straight into its value is believed only among this many fields. */
const FIELDS_OF_A_FORM = 4;

function labelOf(cell: Cell): Label | null {
  const label = /\d\d/.test(cell.text) ? null : classifyLabel(cell.text);
  if (!label || label.known) return label;
  const words = cell.text.split(/\s+/).length;
  if (words > MOST_CAPTION_WORDS) return null;
  if (/\p{L}{6}[.!?] \p{Lu}/u.test(cell.text)) return null;
  const short = words <= MOST_UNKNOWN_WORDS || label.slot === "descriptor";
  return short && (cell.then === "colon" || cell.then === "column") ? label : null;
}

const isBareLabel = (cell: Cell) => labelOf(cell)?.known === true;

/** `Card: 0417 | Amount ... 12.00`. A value runs on to the next label. */
function besides(cells: Cell[], text: string): Pair[] {
  const pairs: Pair[] = [];
  const opensField = (at: number) => {
    const cell = cells[at];
    if (!cell || cell.then === "end") return false;
    return cell.then === "colon" ? labelOf(cell) !== null || cells[at - 1]?.then !== "colon" : isBareLabel(cell);
  };
  for (let at = 0; at < cells.length; at++) {
    const [caption, first] = [cells[at], cells[at + 1]];
    if (!caption || !first) break;
    const label = labelOf(caption);
    if (!label && (caption.then === "mark" || caption.text.split(/\s+/).length > MOST_UNKNOWN_WORDS)) continue;
    if (first.then === "colon" && isBareLabel(first) && cells[at + 2]) continue;
    let last = at + 1;
    const runsOn = () => label?.slot === "remark" || label?.slot === "descriptor" || cells[last]?.then !== "column";
    while (last + 1 < cells.length && runsOn() && !opensField(last + 1)) last++;
    const value = passageAt(text, { start: first.start, end: cells[last]?.end ?? first.end });
    if (label && caption.then === "mark" && (label.slot === "aside" || !suits(label.slot, value.text))) continue;
    if (!label && isBareLabel(first) && cells[at + 2]) continue;
    pairs.push({ caption, label, value });
    at = last;
  }
  return pairs;
}

function isHeading(cells: Cell[]): boolean {
  if (cells.length > 1 && cells[0]?.then === "colon") return false;
  const labels = cells.map(isBareLabel);
  if (cells.length === 1) return labels[0] === true;
  const holdsValue = cells.some((cell, at) => !labels[at] && /\d/.test(cell.text));
  return !holdsValue && labels.filter(Boolean).length * 3 >= cells.length * 2;
}

/** The values under a heading: one for each label, or else each under the label that it lines up with. */
function beneath(heading: Row, row: Row, text: string): Pair[] {
  const [only] = heading.cells;
  if (only && heading.cells.length === 1) {
    const label = labelOf(only);
    const value = passageAt(text, { start: row.cells[0]?.start ?? 0, end: row.cells.at(-1)?.end ?? 0 });
    const ownsLabel = besides(row.cells, text).some((pair) => pair.label?.known);
    return label && !ownsLabel && suits(label.slot, value.text) ? [{ caption: only, label, value }] : [];
  }
  if (
    row.cells.length < 2 ||
    besides(row.cells, text).some((pair) => pair.label?.known && /:/.test(text[pair.caption.end] ?? ""))
  )
    return [];
  // "Alert type | Customer dispute" looks like two headers, until the next line turns out to be a field as well.
  const [opening] = row.cells;
  if (heading.cells.length === 2 && opening && isBareLabel(opening)) return [];
  const offset = (cell: Cell, { line }: Row) => cell.start - line.start;
  // Where rules or tabs part the columns, counting them places a value whatever cells are empty.
  const ruled = RULE.test(heading.line.text) && RULE.test(row.line.text);
  const column = (cell: Cell, { line }: Row) => text.slice(line.start, cell.start).split(RULE).length;
  const isAbove = (cell: Cell, value: Cell) =>
    ruled ? column(cell, heading) === column(value, row) : Math.abs(offset(cell, heading) - offset(value, row)) <= 1;
  const pairs = row.cells.flatMap((value, at) => {
    const caption =
      row.cells.length === heading.cells.length
        ? heading.cells[at]
        : heading.cells.find((cell) => isAbove(cell, value));
    return caption ? [{ caption, label: classifyLabel(caption.text), value }] : [];
  });
  // Two labels side by side may be a label and its value, such as "Disputed | Full amount".
  const figures = pairs.flatMap(({ label, value }) =>
    label && FIGURES.includes(label.slot) ? [{ label, value }] : [],
  );
  return figures.length === 0 || figures.some(({ label, value }) => suits(label.slot, value.text)) ? pairs : [];
}

/** `Card ending 4472`, as an HTML table comes out when its cells are joined by one space. */
function runTogether(cell: Cell): Pair[] {
  const cuts = [...cell.text.matchAll(/ /g)].slice(0, 6).map((space) => space.index);
  for (const cut of cuts.reverse()) {
    const caption = trimmed({ ...cell, text: cell.text.slice(0, cut) });
    const value = trimmed({ ...cell, text: cell.text.slice(cut), start: cell.start + cut });
    const label = classifyLabel(caption.text);
    const lastWord = caption.text.split(" ").at(-1) ?? "";
    const shouted = lastWord !== caption.text && /^\p{Lu}{3,}$/u.test(lastWord) && /\p{Ll}/u.test(caption.text);
    if (!label?.known || label.rank <= RANK.loose || label.slot === "remark" || shouted) continue;
    if (suits(label.slot, value.text)) return [{ caption, label, value }];
  }
  return [];
}

interface Row {
  line: Passage;
  cells: Cell[];
}

/** A label that comes twice takes its meaning from the heading above it: "Amount" under "Dispute". */
function inSections(pairs: Pair[], headings: Cell[]): Pair[] {
  const uses = new Map<string, number>();
  for (const { caption } of pairs) uses.set(caption.text, (uses.get(caption.text) ?? 0) + 1);
  let next = 0;
  return pairs.map((pair) => {
    while ((headings[next]?.start ?? Infinity) < pair.caption.start) next++;
    const heading = headings[next - 1]?.text.replace(/\b(?:details?|info(?:rmation)?|summary)\b/i, "");
    const repeated = pair.label !== null && pair.label.rank <= RANK.bare && (uses.get(pair.caption.text) ?? 0) > 1;
    const label = heading && repeated ? classifyLabel(`${heading} ${pair.caption.text}`) : null;
    return label?.known ? { ...pair, label } : pair;
  });
}

export function findPairs(text: string): Pair[] {
  const underlined = /[-=]{3} +[-=]{3}/.test(text);
  const rows = linesOf(text)
    .map((line, at, lines) => ({
      line,
      cells:
        (underlined
          ? (cellsByUnderlines(line, lines[at + 1]?.text) ?? cellsByUnderlines(line, lines[at - 1]?.text))
          : null) ?? cellsOf(line),
    }))
    .filter(({ cells }) => cells.length > 0);
  const pairs: Pair[] = [];
  const doubtful: Pair[] = [];
  const headings: Cell[] = [];
  for (let at = 0; at < rows.length; at++) {
    const [row, next] = [rows[at], rows[at + 1]];
    if (!row) break;
    const under = next && isHeading(row.cells) && !isHeading(next.cells) ? beneath(row, next, text) : [];
    if (under.length > 0) {
      pairs.push(...under);
      at++;
      continue;
    }
    const found = besides(row.cells, text);
    const named = found.filter(({ label }) => label);
    const left = row.cells.filter(
      (cell) => !named.some((pair) => pair.caption.start < cell.end && cell.start < pair.value.end),
    );
    pairs.push(...found);
    if (row.cells.length === 1 && !/\d/.test(row.line.text) && row.line.text.length < 40) headings.push(...row.cells);
    doubtful.push(...left.flatMap(runTogether));
  }
  // A title such as "Notice of cardholder inquiry" splits too, so a field that is set apart properly outranks these.
  const filled = new Set(pairs.map(({ label }) => label?.slot));
  const believed = doubtful.filter(
    ({ label, value }) =>
      !(label && WORDY.includes(label.slot) && (filled.has(label.slot) || classifyLabel(value.text)?.known)),
  );
  const isForm =
    [...pairs, ...doubtful].filter(({ label }) => label && label.slot !== "aside").length >= FIELDS_OF_A_FORM;
  return inSections(
    isForm ? [...pairs, ...believed].sort((a, b) => a.caption.start - b.caption.start) : pairs,
    headings,
  );
}

/** A table's row or a payload, which was written out as one `label: value` a line. */
export function writtenPairs(text: string): Pair[] {
  return linesOf(text).flatMap((line) => {
    const cut = line.text.indexOf(": ");
    if (cut < 0) return [];
    const caption = passageAt(text, { start: line.start, end: line.start + cut });
    return [
      {
        caption,
        label: classifyLabel(caption.text),
        value: passageAt(text, { start: caption.end + 2, end: line.end }),
      },
    ];
  });
}
