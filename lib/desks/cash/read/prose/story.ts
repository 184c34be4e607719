// One block of free text, with ways to look around the figures in it.
import { clausesOf, stanceOf } from "@/lib/core/assertion";
import { findAll } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import type { Passage, Span } from "@/lib/core/span";
import type { Cause } from "../../codes";
import type { CashFacts } from "../../facts";
import type { CashPolicy } from "../../policy";
import type { Block } from "../free-text";
import { type Figure, figuresIn } from "./figures";

/** A cause that the text's figures fit in size. Whether it is stated as a fact of this drawer is judged afterwards. */
export interface Claim {
  cause: Cause;
  /** The figures that give its size; the first marks the line that is quoted. */
  operands: [Span, ...Span[]];
  cue: Span;
  /** What it does to counted minus system. Where the text does not fix the sign, the difference's own, with a gap. */
  effect: number;
  /** What the text leaves open, as in "it does not say…". */
  gaps: string[];
  carried?: boolean;
  /** Why it does not count, where only its own kind can tell. */
  refusal?: string;
}

/** How many sentences away a cue may stand from its figure. */
const REACH = 2;

export class Story {
  readonly sentences: Passage[];
  readonly figures: Figure[];
  readonly size: number;

  constructor(
    readonly block: Block,
    readonly difference: number,
    readonly facts: CashFacts,
    readonly policy: CashPolicy,
  ) {
    this.sentences = sentencesOf(block);
    this.figures = figuresIn(block, facts.currency);
    this.size = Math.abs(difference);
  }

  placeOf({ start }: Span): number {
    return Math.max(
      0,
      this.sentences.findLastIndex((sentence) => sentence.start <= start),
    );
  }

  sentenceOf(span: Span): Passage {
    return this.sentences[this.placeOf(span)] ?? this.block;
  }

  clauseOf(span: Span): Passage {
    const sentence = this.sentenceOf(span);
    return clausesOf(sentence).find(({ end }) => end > span.start) ?? sentence;
  }

  between(start: number, end: number): Passage {
    return { start, end, text: this.block.text.slice(start - this.block.start, end - this.block.start) };
  }

  /** The whole sentences that hold these spans, and `more` on either side. */
  around(spans: Span[], more = 0): Passage {
    const places = spans.map((span) => this.placeOf(span));
    const kept = this.sentences.slice(Math.max(0, Math.min(...places) - more), Math.max(...places) + more + 1);
    return this.between(kept[0]?.start ?? this.block.start, kept.at(-1)?.end ?? this.block.end);
  }

  /** The words of its sentence before a span, and after it. */
  sides(span: Span): { before: string; after: string } {
    const { start, end } = this.sentenceOf(span);
    return {
      before: this.between(start, span.start).text,
      after: this.between(span.end, Math.max(end, span.end)).text,
    };
  }

  isDenied(span: Span): boolean {
    return stanceOf(this.sentenceOf(span), span) === "denial";
  }

  /** Matches within reach: those of the anchor's own sentence first, then the nearest. */
  near(pattern: RegExp, anchor: Span, reach = REACH): Passage[] {
    const distance = (span: Span) =>
      Math.abs(this.placeOf(span) - this.placeOf(anchor)) * 1000 +
      Math.max(span.start - anchor.end, anchor.start - span.end);
    return findAll(pattern, this.around([anchor], reach)).sort((a, b) => distance(a) - distance(b));
  }

  /** The nearest match that is not denied. A denied one counts only in the anchor's own clause, where it denies the figure. */
  cue(pattern: RegExp, anchor: Span): Passage | undefined {
    const found = this.near(pattern, anchor);
    const own = this.clauseOf(anchor).start;
    return found.find((match) => !this.isDenied(match)) ?? found.find((match) => this.clauseOf(match).start === own);
  }

  /** Every two figures within reach of each other, in the text's order. */
  pairs(figures: Figure[] = this.figures): [Figure, Figure][] {
    return figures.flatMap((one, index) =>
      figures
        .slice(index + 1, index + 8)
        .flatMap((other): [Figure, Figure][] =>
          this.placeOf(other) - this.placeOf(one) <= REACH ? [[one, other]] : [],
        ),
    );
  }
}
