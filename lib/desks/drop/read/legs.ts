// Reads the legs' amounts and checks them against every sum that the sheet prints.
import { parseAmount } from "@/lib/core/amounts";
import { BLANK_CELL, LARGEST_FIGURE } from "@/lib/core/cells";
import { type DecimalMark, groupMinor } from "@/lib/core/money";
import { type Passage, spanOf, trimmed } from "@/lib/core/span";
import { bandOf, totalOf } from "../decide/position";
import { type Leg, legField } from "../facts";
import type { Thresholds } from "../thresholds";
import { type Figures, TOTAL_LABELS, USUAL_LEGS } from "./figures";
import { quoted, type Remarks } from "./remarks";

interface Counting {
  currency: string;
  mark: DecimalMark;
}

const MOST_LEGS = 40;

function minorOf(cell: Passage | undefined, { currency, mark }: Counting): number | null {
  const amount = cell && parseAmount(cell.text, currency, mark);
  return amount?.currency === currency && Math.abs(amount.minor) <= LARGEST_FIGURE ? amount.minor : null;
}

export function readLegs(figures: Figures, counting: Counting, { spans, doubts }: Remarks): Leg[] {
  const show = (minor: number) => groupMinor(minor, counting.currency);
  if (figures.legs.length > MOST_LEGS) doubts.push({ text: `The sheet has more than ${MOST_LEGS} legs.` });
  return figures.legs.slice(0, MOST_LEGS).map(({ name, line, cells, placed }, index) => {
    const doubt = (text: string, side: "counted" | "expected" = "counted") =>
      doubts.push({ text: `${name}: ${text}`, field: legField(name, side) });
    const figure = (side: "counted" | "expected") => {
      const cell = cells[side];
      const minor = minorOf(cell, counting);
      spans[legField(name, side)] = spanOf(cell ?? trimmed(line));
      if (cell && minor === null && !BLANK_CELL.test(cell.text))
        doubt(`${quoted(cell.text)} is not an amount in ${counting.currency}.`, side);
      return minor;
    };
    const leg = { name, counted: figure("counted"), expected: figure("expected") };
    const printed = minorOf(cells.variance, counting);
    const variance = leg.counted === null || leg.expected === null ? null : leg.counted - leg.expected;
    if (!placed) doubt("the row's figures do not fit the columns.");
    if (figures.legs.findIndex((row) => row.name === name) < index) doubt("the leg is printed twice.");
    if (printed !== null && variance !== null && printed !== variance)
      doubt(`counted minus expected is ${show(variance)}, but the sheet prints ${show(printed)}.`);
    return leg;
  });
}

export function checkTotals(legs: Leg[], { totals }: Figures, counting: Counting, { spans, doubts }: Remarks): void {
  const counted = totalOf(legs, "counted");
  const expected = totalOf(legs, "expected");
  const sums = { counted, expected, variance: counted === null || expected === null ? null : counted - expected };
  const show = (minor: number) => groupMinor(minor, counting.currency);
  for (const column of ["counted", "expected", "variance"] as const) {
    const [cell, sum] = [totals[column], sums[column]];
    if (!cell || sum === null || minorOf(cell, counting) === sum) continue;
    spans[TOTAL_LABELS[column]] = spanOf(cell);
    doubts.push({
      text: `${TOTAL_LABELS[column]}: the legs give ${show(sum)}, but the sheet prints ${quoted(cell.text)}.`,
      field: "figures",
    });
  }
}

/** What only a printed sheet promises: its four legs, and a band that follows from its thresholds. */
export function checkForm(legs: Leg[], { totals }: Figures, rules: Counting & Thresholds, remarks: Remarks): void {
  const absent = USUAL_LEGS.filter((name) => !legs.some((leg) => leg.name === name)).join(" or ");
  if (absent && totals.expected) remarks.warnings.push(`The sheet has no ${absent} leg.`);
  else if (absent) remarks.doubts.push({ text: `The sheet has no ${absent} leg, and no totals.`, field: "figures" });

  const expected = totalOf(legs, "expected");
  const printed = minorOf(totals.band, rules);
  if (expected === null || printed === null) return;
  const band = bandOf(expected, rules, rules.currency);
  const [theirs, ours] = [printed, band].map((minor) => groupMinor(minor, rules.currency));
  if (band !== printed) remarks.warnings.push(`The sheet prints a band of ${theirs}; the thresholds give ${ours}.`);
}
