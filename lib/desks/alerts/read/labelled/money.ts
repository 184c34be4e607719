// Reads the labelled amounts and their currency.
import { markShownBy, parseAmount } from "@/lib/core/amounts";
import { type DecimalMark, isCurrency, type Money } from "@/lib/core/money";
import type { Draft, Setting } from "../draft";
import { currencyNamed } from "../prose/currencies";
import { soleAmount } from "../prose/sole";
import type { Field, Form } from "./form";

const WHOLE = /^(?:the |in )?(?:full|all|entire|whole|same|as above|100 ?%)(?: [a-z ]{1,30})?\.?$/i;
/** A remark such as `(full amount)` changes nothing; one with a figure or a limit in it might. */
const PLAIN_REMARK = /\s*\((?:in |the )?(?:full|whole|entire|partial|part|total|incl?)\b[a-z. ]*\)$|\.$/i;

function markOf(fields: Field[], setting: Setting): DecimalMark | undefined {
  const shown = new Set(fields.map(({ value }) => markShownBy(value.text, setting.currency)));
  if (shown.has(",") !== shown.has(".")) return shown.has(",") ? "," : ".";
  return setting.mark;
}

function readMoney({ label, value }: Field, setting: Setting): Money | null {
  const currency = label.currency ?? setting.currency;
  const written = value.text.replace(PLAIN_REMARK, "");
  if (label.minorUnits) return /^\d{1,15}$/.test(written) ? { minor: Number(written), currency } : null;
  const shown = markShownBy(written, currency);
  // No one writes three decimals of a dollar after a comma, but `1.200` may well be twelve hundred.
  if (shown === "either" && !setting.mark && written.includes(".")) return null;
  const mark = shown === "either" ? setting.mark : shown;
  return parseAmount(written, currency, mark) ?? soleAmount(value.text, { ...setting, currency });
}

export function readAmounts(form: Form, draft: Draft, given: Setting): void {
  const stated = form.take("currency", "currency", ({ value }) => {
    const code = /^[a-z]{3}\b/i.exec(value.text)?.[0].toUpperCase() ?? "";
    return isCurrency(code) ? code : currencyNamed(value.text, given.currency);
  });
  if (stated) draft.set("currency", stated.value, stated.field.value);
  for (const field of stated ? [] : form.fields("currency"))
    draft.doubt("currency", `${draft.quote(field.value)} is not a currency that the reader knows.`);

  const fields = [...form.fields("amount"), ...form.fields("disputed")];
  const setting = { ...given, currency: draft.facts.currency, mark: markOf(fields, given) };
  const positive = (field: Field) => {
    const money = readMoney(field, setting);
    return money && money.minor > 0 ? money : null;
  };
  const charged = form.take("amount", "transaction_amount", positive);
  if (charged) setting.currency = charged.value.currency;
  const disputed = form.take("disputed", "disputed_amount", (field) =>
    WHOLE.test(field.value.text) ? (charged?.value ?? null) : positive(field),
  );

  const first = charged ?? disputed;
  if (first && first.value.currency !== draft.facts.currency) {
    if (stated)
      draft.doubt(
        "currency",
        `The currency is given as ${stated.value}, but the amount is ${draft.quote(first.field.value)}.`,
      );
    draft.set("currency", first.value.currency, first.field.value);
  }
  if (charged) draft.set("transaction_amount", charged.value.minor, charged.field.value);
  if (disputed && disputed.value.currency !== draft.facts.currency)
    draft.doubt(
      "disputed_amount",
      `The disputed amount, ${draft.quote(disputed.field.value)}, is not in the charge's currency.`,
    );
  else if (disputed) draft.set("disputed_amount", disputed.value.minor, disputed.field.value);
}
