// A document's labelled fields, and the choice among several that name the same fact.
import type { Span } from "@/lib/core/span";
import type { Draft, FactName } from "../draft";
import { type Label, RANK, type Slot } from "./labels";
import type { Pair } from "./layout";
import { saysAbsent } from "./shapes";

export type Field = Pair & { label: Label };

const SENTENCE = /\b\p{Ll}+ \p{Ll}+ \S|\p{Ll} [$£€]?\d|[?!]$|\p{Ll}\.$/u;
const PARTIES: readonly (Slot | undefined)[] = [undefined, "aside", "name", "descriptor", "network"];

/** A party's caption that comes again and again before sentences names a speaker. */
function speakersAmong(pairs: readonly Pair[]): (pair: Pair) => boolean {
  const turns = new Map<string, { count: number; talks: boolean }>();
  for (const { caption, label, value } of pairs) {
    const { count = 0, talks = false } = turns.get(caption.text) ?? {};
    if (PARTIES.includes(label?.slot))
      turns.set(caption.text, { count: count + 1, talks: talks || SENTENCE.test(value.text) });
  }
  return ({ caption }) => {
    const { count = 0, talks = false } = turns.get(caption.text) ?? {};
    return count > 1 && talks;
  };
}

export class Form {
  /** Fields that gave a fact or were understood to hold none. The others are read again as free text. */
  readonly settled = new Set<Pair>();

  readonly pairs: readonly Pair[];
  /** The captions that only say who is speaking, in a transcript. */
  readonly speakers: readonly Span[];

  constructor(
    pairs: readonly Pair[],
    private readonly draft: Draft,
  ) {
    const speaks = speakersAmong(pairs);
    this.pairs = pairs.filter((pair) => !speaks(pair));
    this.speakers = pairs.filter(speaks).map(({ caption }) => ({ start: caption.start, end: caption.end + 1 }));
    for (const pair of this.pairs) if (pair.label && saysAbsent(pair.value.text)) this.settled.add(pair);
  }

  /** A fee, a phone number or an agent's name is accounted for by its label. A sentence under such a label is not. */
  settleAsides(): void {
    for (const field of this.fields("aside")) if (!SENTENCE.test(field.value.text)) this.settled.add(field);
  }

  /** The plainest labels first. */
  fields(slot: Slot): Field[] {
    return this.pairs
      .filter((pair): pair is Field => pair.label?.slot === slot && !saysAbsent(pair.value.text))
      .sort((a, b) => b.label.rank - a.label.rank);
  }

  /** The value under the plainest label that `read` can read. A rival under a label as plain is a doubt. */
  take<Value>(slot: Slot, fact: FactName, read: (field: Field) => Value | null): { value: Value; field: Field } | null {
    const readable = this.fields(slot).flatMap((field) => {
      const value = read(field);
      return value === null ? [] : [{ value, field }];
    });
    const [best] = readable;
    if (!best) return null;
    const agrees = ({ value }: { value: Value }) => JSON.stringify(value) === JSON.stringify(best.value);
    const whole = ({ caption, value }: Field) => this.draft.quote({ start: caption.start, end: value.end });
    for (const other of readable) {
      if (agrees(other) || other.field.label.known) this.settled.add(other.field);
      if (!agrees(other) && other.field.label.rank === best.field.label.rank)
        this.draft.doubt(fact, `Two fields disagree: ${whole(best.field)} and ${whole(other.field)}.`);
    }
    if (best.field.label.rank <= RANK.loose)
      this.draft.doubt(
        fact,
        `${whole(best.field)} was taken as the ${fact.replaceAll("_", " ")}, but its label may mean something else.`,
      );
    return best;
  }
}
