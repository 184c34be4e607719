// Holds a model's quotations against the rules' reading. Agreement clears a doubt of the rules only where the ledger settles it too.
import { locateQuotation } from "@/lib/language/quotation";
import { overlaps, passageAt } from "@/lib/core/span";
import type { Books, Doubt } from "../../desk";
import type { Case, Opinion } from "../../prompt";
import { matchAlert } from "../decide/match";
import { surnamesDiffer } from "../decide/surname";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { readForm } from "../read";
import type { Setting } from "../read/draft";
import { STRAY_NUMBER } from "../read/prose";
import { borneOut, FIGURES, type Rivals } from "./borne-out";
import type { Quotations } from "./reading-prompt";
import { findCards, findDates, type Finder, findSums, type Found, heldIn, valueQuoted } from "./values";
import { type QuotedFact, Weighing } from "./weigh";

export interface Heard {
  quoted?: Quotations;
  /** Whether the model granted that as much is disputed as the rules read. */
  holds?: boolean;
}

function weighFigures(draft: Weighing, reply: Quotations, setting: Setting): Rivals {
  const { text, rules, facts, spans } = draft;
  const rivals: Rivals = {};
  function figure<Name extends QuotedFact>(name: Name, quotation: string, find: Finder<AlertFacts[Name]>) {
    const held = heldIn(find(text, setting), draft.own(name));
    const found = valueQuoted(text, quotation, held, find(quotation, setting));
    const others = held.filter(({ value }) => value !== found?.value);
    rivals[name] = [...new Set(others.map(({ value, doubt }) => (doubt ? null : value)))];
    return found;
  }
  draft.weigh("card_last4", figure("card_last4", reply.card, findCards));
  draft.weigh("transaction_date", figure("transaction_date", reply.date, findDates));
  const charged = figure("transaction_amount", reply.amount, findSums);
  const disputed = figure("disputed_amount", reply.disputed, findSums);
  draft.weigh("transaction_amount", charged);

  const saysWhole = !reply.disputed || (disputed !== undefined && disputed.value === charged?.value);
  const rulesSayWhole = rules.facts.disputed_amount === rules.facts.transaction_amount;
  if (!saysWhole || !rulesSayWhole || draft.isLabelled("disputed_amount")) {
    draft.weigh("disputed_amount", disputed);
  } else {
    if (disputed) draft.agreed.add("disputed_amount");
    facts.disputed_amount = null;
  }
  if (facts.disputed_amount === null) draft.set("disputed_amount", facts.transaction_amount, spans.transaction_amount);

  for (const sum of [charged, disputed]) {
    if (!sum?.currency || sum.currency === rules.facts.currency) continue;
    draft.doubt(
      "currency",
      `The model read ${draft.quote(sum.span)}, and the rules a charge in ${rules.facts.currency}.`,
    );
    if (sum === charged && !draft.isLabelled("transaction_amount")) draft.set("currency", sum.currency, sum.span);
  }
  return rivals;
}

/** The store counts only between tied rows. Elsewhere a small model fills it with any word, and that is no opinion. */
function weighWords(draft: Weighing, { name, store }: Quotations, isTied: boolean): void {
  const words = (quotation: string): Found<string> | undefined => {
    const span = locateQuotation(draft.text, quotation);
    return span ? { span, value: passageAt(draft.text, span).text.replace(/[\s>]+/g, " ") } : undefined;
  };
  const [holder, ownHolder] = [words(name), draft.own("cardholder_name")];
  const sameHolder = holder && ownHolder && !surnamesDiffer(holder.value, ownHolder.value);
  draft.weigh("cardholder_name", sameHolder ? ownHolder : holder);
  if (!isTied) return;
  const [place, ownPlace] = [words(store), draft.own("merchant_descriptor")];
  const samePlace = place && ownPlace && (overlaps(place.span, ownPlace.span) || ownPlace.value?.includes(store));
  draft.weigh("merchant_descriptor", samePlace ? ownPlace : place);
}

/** A number that nothing accounts for may be a disputed part. */
export const bearsOnExtent = ({ field, text }: Doubt) => field === "disputed_amount" || text.endsWith(STRAY_NUMBER);

export function opinionOf(
  subject: Case<AlertFacts>,
  heard: Heard[],
  policy: AlertPolicy,
  books: Books,
): Opinion<AlertFacts> {
  const { document, hints, reading: rules } = subject;
  const { quoted, holds } = heard.reduce((all, answer) => ({ ...all, ...answer }), {});
  if (!quoted) return { checked: rules, own: null };
  const { form, setting } = readForm(document, hints, policy);
  const draft = new Weighing(document.text, rules, form.pairs);
  const rivals = weighFigures(draft, quoted, { ...setting, currency: rules.facts.currency });
  weighWords(draft, quoted, matchAlert(draft.facts, books.ledger, policy).tied.length > 1);

  const borne: unknown[] = borneOut(draft, rivals, books.ledger, policy);
  const isExtentSettled = holds && draft.agreed.has("disputed_amount") && FIGURES.every((name) => borne.includes(name));
  const isSettled = (doubt: Doubt) => (bearsOnExtent(doubt) ? isExtentSettled : borne.includes(doubt.field));
  const checked = { ...rules, doubts: [...rules.doubts.filter((doubt) => !isSettled(doubt)), ...draft.doubts] };
  const { facts, spans } = draft;
  const passedOver = rules.passedOver.filter(
    (sentence) => !Object.values(spans).some((span) => overlaps(span, sentence)),
  );
  return { checked, own: draft.doubts.length > 0 ? { ...checked, facts, spans, passedOver } : null };
}
