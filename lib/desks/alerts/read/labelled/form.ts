// A document's labelled fields, and the choice among several that name the same fact.
import type { Draft, FactName } from "../draft";
import { type Label, RANK, type Slot } from "./labels";
import type { Pair } from "./layout";
import { saysAbsent } from "./shapes";

export type Field = Pair & { label: Label };

export class Form {
  /** Fields that gave a fact or were understood to hold none. The others are read again as free text. */
  readonly settled = new Set<Pair>();

  constructor(
    readonly pairs: readonly Pair[],
    private readonly draft: Draft,
  ) {
    for (const pair of pairs) if (pair.label && saysAbsent(pair.value.text)) this.settled.add(pair);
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
