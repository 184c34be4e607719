// Reads the thresholds that a sheet's policy section prints for itself.
import { parseAmount } from "@/lib/core/amounts";
import { type DecimalMark, formatMinor } from "@/lib/core/money";
import { type Passage, spanOf } from "@/lib/core/span";
import { type Thresholds, thresholdsSchema } from "../thresholds";
import { quoted, type Remarks } from "./remarks";
import { labelKey, labelledValues, linesUnder, type Section } from "./sections";

const PERCENTAGE = /(?<![\d.,])(\d{0,3}[.,]?\d{1,6})\s{0,4}(?:pct|%|per\s?cent)/i;
const NUMBER = /\d+(?:[.,]\d+)*/;
const SMALLER = /\b(?:whichever\s+is\s+(?:the\s+)?(?:smaller|less(?:er)?|lower)|(?:smaller|lesser|lower)\s+of)\b/i;
const WRAPPED = /^\s{6}[^:]*$/;

const printedSchema = thresholdsSchema.partial();

type Printed = Partial<Record<keyof Thresholds, string | number>>;

export function readThresholds(
  sections: readonly Section[],
  money: { currency: string; mark: DecimalMark },
  { spans, doubts }: Remarks,
): Partial<Thresholds> {
  const lines = linesUnder(sections, "policy");
  if (lines.length === 0) return {};
  const values = labelledValues(lines);
  const amountIn = (text: string) => {
    const written = NUMBER.exec(text)?.[0] ?? "";
    const amount = parseAmount(written, money.currency, money.mark) ?? parseAmount(written, money.currency);
    return amount ? formatMinor(amount.minor, money.currency) : "";
  };
  const readers: Record<string, (text: string) => Printed> = {
    "Tolerance band": (text) => ({
      tolerance_percent: SMALLER.test(text) ? "" : (PERCENTAGE.exec(text)?.[1] ?? "").replace(/^(\d*),/, "$1."),
      tolerance_floor: amountIn(text.replace(PERCENTAGE, "")),
    }),
    "Immaterial floor": (text) => ({ immaterial_floor: amountIn(text) }),
    "Material sessions to convict a bias": (text) => ({ sessions_to_convict: Number(NUMBER.exec(text)?.[0]) }),
  };

  const unwrapped = (value: Passage) => {
    const next = lines.find(({ start }) => start > value.end)?.text ?? "";
    return WRAPPED.test(next) ? `${value.text} ${next.trim()}` : value.text;
  };

  const thresholds: Partial<Thresholds> = {};
  for (const [label, read] of Object.entries(readers)) {
    // A label may follow its rule's number, and may also head a line of explanation.
    const candidates = [...values].flatMap(([key, found]) => (key.endsWith(labelKey(label)) ? found.slice(0, 3) : []));
    const readings = candidates.map((value) => ({
      value,
      printed: printedSchema.safeParse(read(unwrapped(value))).data,
    }));
    const { value, printed } = readings.find((reading) => reading.printed) ?? readings[0] ?? {};
    if (!value) continue;
    spans[label] = spanOf(value);
    if (printed) Object.assign(thresholds, printed);
    else doubts.push({ text: `${label}: ${quoted(value.text)} cannot be read, so the workspace's setting was used.` });
  }
  return thresholds;
}
