// Cuts a document into the pieces that are drawn differently: read, passed over, or plain.
import { linesOf, overlaps, type Span } from "@/lib/core/span";

export interface Segment {
  start: number;
  text: string;
  /** The keys of the spans that cover it. Two fields may be read from the same words. */
  keys: string[];
  passedOver: boolean;
}

/** A run of lines that are all in columns, which must not wrap, or all running text, which must. */
export interface Block {
  start: number;
  columns: boolean;
  segments: Segment[];
}

const WIDEST_TABLE = 140;
const COLUMN_GAP = /\S {2,}(?=\S)/g;
const FIGURE_APART = /\S {3,}[-+(]?\d[\d.,]*\)?\s*$/;
const RULED_LINE = /[-=_*]{20}/;

function isInColumns(line: string): boolean {
  if (line.length > WIDEST_TABLE) return false;
  return (line.match(COLUMN_GAP)?.length ?? 0) >= 2 || FIGURE_APART.test(line) || RULED_LINE.test(line);
}

export function blocksOf(text: string, spans: Record<string, Span>, passedOver: Span[]): Block[] {
  const runs: (Span & { columns: boolean })[] = [];
  for (const line of linesOf(text.trimEnd())) {
    const [run, columns] = [runs.at(-1), isInColumns(line.text)];
    if (run?.columns === columns) run.end = line.end + 1;
    else runs.push({ start: line.start, end: line.end + 1, columns });
  }
  return runs.map((run) => {
    const read = Object.entries(spans).filter(([, span]) => overlaps(span, run));
    const skipped = passedOver.filter((span) => overlaps(span, run));
    const edges = [run, ...read.map(([, span]) => span), ...skipped].flatMap(({ start, end }) => [start, end]);
    const cuts = [...new Set(edges)].filter((cut) => cut >= run.start && cut <= run.end).sort((a, b) => a - b);
    const segments = cuts.slice(1).map((end, index) => {
      const piece = { start: cuts[index] ?? end, end };
      return {
        start: piece.start,
        text: text.slice(piece.start, end),
        keys: read.filter(([, span]) => overlaps(span, piece)).map(([key]) => key),
        passedOver: skipped.some((span) => overlaps(span, piece)),
      };
    });
    return { start: run.start, columns: run.columns, segments };
  });
}
