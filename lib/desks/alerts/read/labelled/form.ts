// A document's labelled fields, and the choice among several that name the same fact.
import { bareId } from "@/lib/core/card";
import { isCurrency } from "@/lib/core/money";
import type { Span } from "@/lib/core/span";
import { type Draft, factInWords, type FactName } from "../draft";
import { type Label, RANK, type Slot } from "./labels";
import type { Pair } from "./layout";
import { isDate, looksLikeName, saysAbsent } from "./shapes";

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

const MASKED_CARD = /^[\d ]{0,8}[*xX•][*xX• -]{3,16}\d{4}$/;
const NAMED_CARD =
  /^(?:visa|master ?card|mc|amex|discover)(?: debit| credit)?(?: end(?:s|ing)(?: in)?)?[ *x•.-]+\d{4}$/i;

/** Values that say what they are, under any label. */
const SHAPES_THAT_TELL: [Slot, (value: string) => boolean][] = [
  ["card", (value) => MASKED_CARD.test(value) || NAMED_CARD.test(value)],
  ["currency", (value) => value !== "ALL" && isCurrency(value)],
];
/** "Customer card" and "Payment details" may head a card as well as what they were classed as. */
const MAY_BE_A_CARD: readonly (Slot | undefined)[] = [undefined, "id", "name", "remark", "amount"];
const IDS: readonly Slot[] = ["arn", "auth", "reference"];
const MAY_BE_DATED: readonly (Slot | undefined)[] = ["amount", "auth", "reference"];
/** With so many fields, a form must state the charge, so its only amount or date needs no plainer label. */
const FIELDS_OF_A_FORM = 4;

/** A value loses its quotation marks, an id what a spreadsheet added, and a date under "Charged", "Ordered" or "Authorised" is the charge's date. */
function understood(pair: Pair): Pair {
  const { label, value } = pair;
  const [, inner] = /^["“]([^"“”]*)["”],?$/.exec(value.text) ?? [];
  if (inner !== undefined)
    return understood({ ...pair, value: { text: inner, start: value.start + 1, end: value.start + 1 + inner.length } });
  if (label && IDS.includes(label.slot) && bareId(value.text) !== value.text)
    return { ...pair, value: { ...value, text: bareId(value.text) } };
  const open = (slot: Slot) => (slot === "card" ? MAY_BE_A_CARD.includes(label?.slot) : !label || label.slot === "id");
  const [byValue] = SHAPES_THAT_TELL.find(([slot, fits]) => open(slot) && fits(value.text)) ?? [];
  if (byValue) return { ...pair, label: { slot: byValue, rank: RANK.bare, known: true, minorUnits: false } };
  if (
    label?.slot === "remark" &&
    /statement/i.test(pair.caption.text) &&
    value.text.length < 50 &&
    !/\p{Ll}/u.test(value.text)
  )
    return { ...pair, label: { ...label, slot: "descriptor" } };
  if (label?.slot === "issued" && /\bby$/i.test(pair.caption.text) && looksLikeName(value.text))
    return { ...pair, label: { ...label, slot: "name", rank: RANK.loose } };
  const dated =
    label &&
    MAY_BE_DATED.includes(label.slot) &&
    /\D/.test(value.text) &&
    isDate(value.text) &&
    !/^[\d.,]{1,7}$/.test(value.text);
  return dated ? { ...pair, label: { ...label, slot: "date", rank: RANK.bare } } : pair;
}

export class Form {
  /** Fields that gave a fact or were understood to hold none. The others are read again as free text. */
  readonly settled = new Set<Pair>();

  readonly pairs: readonly Pair[];
  /** The captions that only say who is speaking, in a transcript. */
  readonly speakers: readonly Span[];
  private readonly bySlot = new Map<Slot, Field[]>();

  constructor(
    pairs: readonly Pair[],
    private readonly draft: Draft,
  ) {
    const speaks = speakersAmong(pairs);
    this.pairs = pairs.filter((pair) => !speaks(pair)).map(understood);
    this.speakers = pairs.filter(speaks).map(({ caption }) => ({ start: caption.start, end: caption.end + 1 }));
    for (const field of this.pairs.filter((pair): pair is Field => pair.label !== null)) {
      const { slot } = field.label;
      if (saysAbsent(field.value.text)) this.settled.add(field);
      else if (!this.bySlot.get(slot)?.push(field)) this.bySlot.set(slot, [field]);
    }
    for (const fields of this.bySlot.values()) fields.sort((a, b) => b.label.rank - a.label.rank);
  }

  /** A fee, a phone number or an agent's name is accounted for by its label. A sentence under such a label is not. */
  settleAsides(): void {
    for (const field of this.fields("aside"))
      if (!SENTENCE.test(field.value.text) && (field.label.known || !/\d[.,]\d\d\b/.test(field.value.text)))
        this.settled.add(field);
  }

  /** The plainest labels first. */
  fields(slot: Slot): Field[] {
    return [...(this.bySlot.get(slot) ?? [])];
  }

  /** The value under the plainest label that `read` can read. A rival under a label as plain is a doubt. */
  take<Value>(slot: Slot, fact: FactName, read: (field: Field) => Value | null): { value: Value; field: Field } | null {
    const readable = this.fields(slot).flatMap((field) => {
      const value = read(field);
      return value === null ? [] : [{ value, field }];
    });
    const [best] = readable;
    if (!best) return null;
    const agrees = ({ value }: { value: Value }) =>
      value === best.value || JSON.stringify(value).toLowerCase() === JSON.stringify(best.value).toLowerCase();
    const whole = ({ caption, value }: Field) => this.draft.quote({ start: caption.start, end: value.end });
    for (const other of readable) {
      if (agrees(other) || (other.field.label.known && slot !== "amount")) this.settled.add(other.field);
      if (!agrees(other) && other.field.label.rank === best.field.label.rank)
        this.draft.doubt(fact, `Two fields disagree: ${whole(best.field)} and ${whole(other.field)}.`);
    }
    const needed =
      (slot === "amount" || slot === "date") && this.pairs.filter(({ label }) => label).length >= FIELDS_OF_A_FORM;
    if (best.field.label.rank <= RANK.loose && !needed)
      this.draft.doubt(
        fact,
        `${whole(best.field)} was taken as the ${factInWords(fact)}, but its label may mean something else.`,
      );
    return best;
  }
}
