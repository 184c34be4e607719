// Reads the thresholds that a sheet's policy section prints for itself.
import { parseAmount } from "@/lib/core/amounts";
import { type DecimalMark, formatMinor } from "@/lib/core/money";
import { spanOf } from "@/lib/core/span";
import { type Thresholds, thresholdsSchema } from "../policy";
import { quoted, type Remarks } from "./remarks";
import { labelKey, labelledValues, linesUnder, type Section } from "./sections";

const PERCENTAGE = /(?<![\d.,])(\d*[.,]?\d+)\s*(?:pct|%|per\s?cent)/i;
const NUMBER = /\d+(?:[.,]\d+)*/;
const SMALLER = /\b(?:smaller|lesser|less|lower)\b/i;
const WRAPPED = /\n[ \t]{6,}(?=[^:\n]*$)/gm;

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

  const thresholds: Partial<Thresholds> = {};
  for (const [label, read] of Object.entries(readers)) {
    const [value] = values.get(labelKey(label)) ?? [];
    if (!value) continue;
    const following = lines.filter(({ start }) => start > value.end).map(({ text }) => text);
    const [text = ""] = [value.text, ...following].join("\n").replace(WRAPPED, " ").split("\n");
    const printed = thresholdsSchema.partial().safeParse(read(text));
    spans[label] = spanOf(value);
    if (printed.success) Object.assign(thresholds, printed.data);
    else doubts.push({ text: `${label}: ${quoted(text)} cannot be read, so the workspace's setting was used.` });
  }
  return thresholds;
}
