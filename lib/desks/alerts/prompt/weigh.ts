// Holds each fact that a model quoted against what the rules read. Where they differ, that is a doubt.
import { overlaps } from "@/lib/core/span";
import type { Reading } from "../../desk";
import type { AlertFacts } from "../facts";
import { Draft } from "../read/draft";
import type { Slot } from "../read/labelled/labels";
import type { Pair } from "../read/labelled/layout";
import type { Found } from "./values";

const FACTS = {
  card_last4: { word: "card", slots: ["card"] },
  transaction_date: { word: "date", slots: ["date"] },
  transaction_amount: { word: "amount", slots: ["amount", "disputed"] },
  disputed_amount: { word: "disputed amount", slots: ["disputed"] },
  cardholder_name: { word: "name", slots: ["name", "given", "surname"] },
  merchant_descriptor: { word: "store", slots: ["descriptor"] },
} satisfies Record<string, { word: string; slots: Slot[] }>;
export type QuotedFact = keyof typeof FACTS;

/** The model's reading. It starts as the rules' own, and takes the model's word wherever no label outranks it. */
export class Weighing extends Draft {
  /** The facts on which both agree, in words that read one way. */
  readonly agreed = new Set<QuotedFact>();

  constructor(
    text: string,
    readonly rules: Reading<AlertFacts>,
    private readonly pairs: readonly Pair[],
  ) {
    super(text, rules.facts.currency);
    Object.assign(this.facts, rules.facts);
    Object.assign(this.spans, rules.spans);
  }

  /** What the rules read, and where. */
  own<Name extends QuotedFact>(name: Name): Found<AlertFacts[Name]> | null {
    const value: AlertFacts[Name] = this.rules.facts[name];
    const span = this.rules.spans[name];
    return span && this.rules.facts[name] !== null ? { value, span } : null;
  }

  isLabelled(name: QuotedFact): boolean {
    const span = this.own(name)?.span;
    const slots: unknown[] = FACTS[name].slots;
    return this.pairs.some(({ label, value }) => span && slots.includes(label?.slot) && overlaps(value, span));
  }

  /** `found` is undefined when the quotation is empty, is not in the document, or holds no value. That says nothing. */
  weigh<Name extends QuotedFact>(name: Name, found: Found<AlertFacts[Name]> | undefined): void {
    if (!found || found.value === null) return;
    const [own, labelled] = [this.own(name), this.isLabelled(name)];
    if (own?.value === found.value) {
      if (!found.doubt) this.agreed.add(name);
      return;
    }
    const rulesRead = own ? `${this.quote(own.span)}${labelled ? ", which is labelled and stands" : ""}` : "none";
    this.doubt(
      name,
      `The model read the ${FACTS[name].word} as ${this.quote(found.span)}, and the rules read ${rulesRead}.`,
    );
    if (!labelled) this.set(name, found.value, found.span);
  }
}
