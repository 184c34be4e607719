// Panel 2: the straps against the vault's log, and whether the sheet adds up.
import { groupMinor } from "@/lib/core/money";
import { sum } from "@/lib/core/statistics";
import type { CashFacts } from "../facts";
import { after, amountsOn, labelled, valuesOf } from "./cells";
import type { Sheet } from "./sheet";

const DENOMINATION = /^\s*((?:[A-Z]{3} ?|[$£€¥])?\d[\d.,]*(?:['’]?s)?)(?=\s\s|\s*[\t|]|\s+\d+\s+(?:strap|bundle))/i;
const FIRST_CELL = /^\s*(\S+(?: \S+)*)/;
const STRAPS_COUNTED = /^[\s|]*\d+\s+(?:strap|bundle)s?(?:\s*[,+]\s*\d+\s+straps?)?/i;
const TOTALS = {
  strapped: labelled("strapped(?: subtotal)?|subtotal"),
  loose: labelled("loose(?: notes)?(?: and coins?)?"),
  total: labelled("total(?: counted)?"),
};

function readStraps(sheet: Sheet): CashFacts["straps"] {
  return sheet.lines("count").flatMap((line, index) => {
    const endsInDifference =
      /\s\s[-+]\d[\d.,]*$/.test(line.text) && !Object.values(TOTALS).some((label) => label.test(line.text));
    const [opening, reference] =
      DENOMINATION.exec(line.text) ?? (endsInDifference ? FIRST_CELL.exec(line.text) : null) ?? [];
    if (opening === undefined || reference === undefined) return [];
    const rest = after(line, line.start + opening.length);
    const straps = STRAPS_COUNTED.exec(rest.text)?.[0] ?? "";
    const [counted, logged, printed] = amountsOn(after(rest, rest.start + straps.length), sheet.notation).slice(-3);
    if (!logged && straps === "" && /\p{L}/u.test(rest.text)) return [];
    if (
      !counted ||
      !logged ||
      (printed && printed.minor !== counted.minor - logged.minor) ||
      (!printed && /^[-+]/.test(logged.text))
    ) {
      const fault = printed
        ? "A denomination row's difference is not its count less the log"
        : "A denomination row lacks a figure";
      sheet.doubtRow(line, fault, ["STRAP-DENOMINATION"]);
      if (!counted || !logged || !printed) return [];
    }
    sheet.take(line, `strap row ${index + 1}`);
    return [{ line: line.text, reference, description: straps.trim(), counted: counted.minor, logged: logged.minor }];
  });
}

function readTotal(sheet: Sheet, label: RegExp): number | undefined {
  for (const { line, value } of valuesOf(sheet.lines("count"), label)) {
    const [amount] = amountsOn(value, sheet.notation);
    if (amount?.start !== value.start) continue;
    sheet.take(line);
    return amount.minor;
  }
  return undefined;
}

export function readCount(sheet: Sheet, countedBalance: number | null): CashFacts["straps"] {
  const straps = readStraps(sheet);
  const strapped = readTotal(sheet, TOTALS.strapped);
  const loose = readTotal(sheet, TOTALS.loose);
  const total = readTotal(sheet, TOTALS.total);
  const show = (minor: number) => groupMinor(minor, sheet.notation.currency);
  const compare = (what: string, found: number, against: string, printed: number | undefined) => {
    if (printed !== undefined && printed !== found)
      sheet.doubt(`In panel 2 ${what} ${show(found)}, but ${against} is ${show(printed)}.`, "counted_balance");
  };
  const rows = sum(straps.map(({ counted }) => counted));
  compare("the denomination rows add up to", rows, "their subtotal", strapped);
  if (loose !== undefined) compare("straps and loose cash add up to", (strapped ?? rows) + loose, "the total", total);
  if (total !== undefined) compare("the total is", total, "the counted closing balance", countedBalance ?? undefined);
  return straps;
}
