// Finds an alert's own id, among the other references that its text may hold.
import { isDamagedId } from "@/lib/core/card";
import { fallbackId, type ReadHints, type SourceDocument } from "@/lib/core/document";
import { spanOf } from "@/lib/core/span";
import type { Draft } from "./draft";
import type { Form } from "./labelled/form";
import { RANK } from "./labelled/labels";

const TOKEN = /\p{Lu}{2,8}(?:\/\d+)+|[\p{L}\d][\p{L}\d_-]*/gu;
/** One word, or a prefix in capitals and groups of figures: `PA 2026 0042`. */
const LABELLED_ID = /^(#? ?)((?!ID )\p{Lu}{2,8}(?: \d+)+|\d+(?: \d+)+(?=$)|\S+?)[.,]?(?:\s|$)/u;
const ROW_COUNTER = /^\d{1,3}$/;
const ID_SHAPE = /^[A-Z]{2,8}[-/]\d{3,}(?:[-/][A-Z\d]+)*$/i;
const CALLED_AN_ALERT = /\b(?:alert|notice|notification)(?: (?:id|no|number|ref|reference))?(?: is)?[\s.:#]*$/i;
const CALLED_ANOTHER_THING =
  /\b(?:order|invoice|receipt|transaction|txn|ticket|tracking|crime|badge|sku|earlier|previous|last|first|same as|unlike)\b[^.,;]{0,16}$/i;

export function readId(form: Form, draft: Draft, document: SourceDocument, { deskRecords }: ReadHints): string {
  const stem = fallbackId(document);
  const labelled = form.fields("id").flatMap((field) => {
    const [, lead = "", text] = LABELLED_ID.exec(field.value.text) ?? [];
    if (!text || (!/\d/.test(text) && text.length < 12)) return [];
    if (/^(?:#|no\.?)$/i.test(field.caption.text) && ROW_COUNTER.test(text)) return [];
    if (field.value.text.length <= lead.length + text.length + 1) form.settled.add(field);
    if (isDamagedId(text)) draft.warnings.push(`The id ${text} was rounded by a spreadsheet, and is not used.`);
    const start = field.value.start + lead.length;
    const rank = field.label.rank + Number(/alert/i.test(field.caption.text));
    return isDamagedId(text) ? [] : [{ text, start, end: start + text.length, rank }];
  });
  labelled.sort((a, b) => b.rank - a.rank);
  const [first, second] = labelled;
  if (first && second && first.rank > RANK.plain && first.rank === second.rank && first.text !== second.text)
    draft.doubt(
      undefined,
      `The document names two alerts, ${first.text} and ${second.text}. Give each its own file or row.`,
    );

  const plain = first && first.rank > RANK.plain ? first : undefined;
  const cells = document.form === "table" ? form.pairs.filter(({ label }) => label?.slot !== "aside") : [];
  const stated =
    labelled.find(({ text }) => text === stem) ??
    labelled.find(({ text }) => deskRecords?.has(text)) ??
    plain ??
    cells.find(({ value }) => deskRecords?.has(value.text))?.value;
  const tokens = [...(!stated && document.form === "text" ? draft.text.matchAll(TOKEN) : [])]
    .filter(([text]) => /\d/.test(text))
    .map(({ 0: text, index: start }) => ({
      text,
      start,
      end: start + text.length,
      before: draft.text.slice(Math.max(0, start - 40), start),
    }));
  const own = tokens.filter(({ before }) => !CALLED_ANOTHER_THING.test(before));
  // Where the office files this document under its name, another id that it knows belongs to another alert.
  const filed = ({ text }: { text: string }) => deskRecords?.has(text) === true;
  const filedByName = deskRecords?.has(stem) === true;
  const found =
    stated ??
    tokens.find(({ text }) => text.toUpperCase() === stem.toUpperCase()) ??
    (filedByName ? undefined : own.find(filed)) ??
    own.find((token) => token.text.length > 3 && CALLED_AN_ALERT.test(token.before) && !filed(token)) ??
    (filedByName
      ? undefined
      : (labelled.find(({ rank }) => rank > RANK.loose) ?? own.find(({ text }) => ID_SHAPE.test(text))));
  if (!found) {
    const unread = form.fields("id").find(({ label }) => label.rank === RANK.plain);
    if (unread && !filedByName && !isDamagedId(unread.value.text))
      draft.warnings.push(`${draft.quote(unread.value)} was not read as an id, so the record is named after its file.`);
    return stem;
  }
  draft.spans.id = spanOf(found);
  return found.text.toUpperCase() === stem.toUpperCase() ? stem : found.text;
}
