// Free text beside or in place of labelled fields. Nothing is taken from it yet, so a quantity in it is a doubt.
import { sentencesOf } from "@/lib/core/sentences";
import { type Span, spanOf } from "@/lib/core/span";
import type { Draft, Setting } from "../draft";
import type { Form } from "../labelled/form";

export function readProse(text: string, _form: Form, draft: Draft, _setting: Setting): Span[] {
  const sentences = sentencesOf({ text, start: 0, end: text.length });
  for (const sentence of sentences)
    if (/\d\.\d\d\b|\$/.test(sentence.text)) draft.doubt("disputed_amount", `${draft.quote(sentence)} was not read.`);
  if (draft.facts.disputed_amount === null)
    draft.set("disputed_amount", draft.facts.transaction_amount, draft.spans.transaction_amount);
  return sentences.map(spanOf);
}
