// Holds each fact that a model quoted against what the rules read. Whatever they do not agree on is a doubt.
import { overlaps, type Span } from "@/lib/core/span";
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

/** A reading that starts as the rules' own, and takes the model's word wherever no label outranks it. */
export class Weighing extends Draft {
  /** The facts that the model gave, unlabelled, and that the rules do not contradict. */
  readonly unopposed = new Set<QuotedFact>();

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

  /** `found` is undefined when the quotation is empty, is not in the document, or holds no value. */
  weigh<Name extends QuotedFact>(name: Name, quotation: string, found: Found<AlertFacts[Name]> | undefined): void {
    const { word } = FACTS[name];
    const own = this.own(name);
    const labelled = this.isLabelled(name);
    const rulesRead = own
      ? ` The rules read ${this.quote(own.span)}${labelled ? ", which is labelled and stands" : ""}.`
      : "";
    const doubt = (text: string) => this.doubts.push({ field: name, text: text + rulesRead });

    if (!found || found.value === null) {
      if (found) doubt(`The model's ${word}, ${this.quote(found.span)}, ${found.doubt ?? "names no one value."}`);
      else if (quotation) doubt(`The model's ${word}, "${quotation}", is no ${word} that the document holds.`);
      else if (own && !labelled) doubt(`The model gave no ${word}.`);
      if (!labelled) this.drop(name);
    } else if (own && own.value !== found.value) {
      doubt(`The model read the ${word} as ${this.quote(found.span)}.`);
      if (!labelled) this.set(name, found.value, found.span);
    } else if (!labelled) {
      this.set(name, found.value, found.span);
      // Words that read two ways are not settled by being quoted.
      if (!found.doubt) this.unopposed.add(name);
      else if (!own) doubt(`${this.quote(found.span)} ${found.doubt}`);
      if (!own) this.warnings.push(`Only a model read the ${word}, from ${this.quote(found.span)}.`);
    }
  }

  /** A fact that only the model read, and that nothing else bears out. */
  doubtUnchecked(name: QuotedFact, span: Span): void {
    const text = `Only a model read the ${FACTS[name].word}, ${this.quote(span)}, and the ledger does not bear it out.`;
    this.doubts.push({ field: name, text });
  }

  private drop(name: QuotedFact): void {
    this.facts[name] = null;
    Reflect.deleteProperty(this.spans, name);
  }
}
