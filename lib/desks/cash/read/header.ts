// Panel 1: whose drawer it is, on which day, and its balances.
import type { DateOrder } from "@/lib/core/calendar";
import { explainDate, parseDate } from "@/lib/core/dates";
import { amountsOn, labelled, oneLine, signedBy, valuesOf } from "./cells";
import type { Sheet } from "./sheet";

const LABELS = {
  branch: labelled("branch(?: name)?"),
  station: labelled("station|till|drawer"),
  custodian: labelled("custodian"),
  business_date: labelled("(?:business )?date"),
  opening_balance: labelled("opening(?: balance)?"),
  system_balance: labelled("system(?: closing)?(?: balance)?"),
  counted_balance: labelled("counted(?: closing)?(?: balance)?"),
  printed_difference: labelled(String.raw`difference(?:\s*\([^)]*\))?`),
};
type Name = keyof typeof LABELS;

function readText(sheet: Sheet, name: Name): string | null {
  const [found] = valuesOf(sheet.lines("header"), LABELS[name]);
  if (!found?.value.text) return null;
  sheet.take(found.line, name, found.value);
  return oneLine(found.value.text);
}

function readBalance(sheet: Sheet, name: Name) {
  const [first, ...others] = valuesOf(sheet.lines("header"), LABELS[name]).flatMap(({ line, value }) => {
    const [amount] = amountsOn(value, sheet.notation);
    const isWhole = amount?.start === value.start && !/\d/.test(value.text.slice(amount.text.length));
    if (!amount || !isWhole) return [];
    const minor = signedBy(value.text, amount);
    const word = /^\W*(short|over)/i.exec(value.text.slice(amount.text.length))?.[1]?.toLowerCase();
    return [{ line, amount, minor, contradicted: word === (minor < 0 ? "over" : "short") }];
  });
  if (!first) return null;
  sheet.take(first.line, name, first.amount);
  if (others.some(({ minor }) => minor !== first.minor))
    sheet.doubt(`The ${name.replace("_", " ")} is printed twice, with different amounts.`, name);
  return first;
}

function readDate(sheet: Sheet, order?: DateOrder) {
  const written = readText(sheet, "business_date");
  if (written === null) return null;
  const reading = parseDate(written.replace(/\s*\([a-z]+\)$/i, ""), order);
  if (reading.kind === "date") return reading.date;
  sheet.doubt(`The business date ${explainDate(written, reading)}`, "business_date");
  return null;
}

export function readHeader(sheet: Sheet, order?: DateOrder) {
  const printed = readBalance(sheet, "printed_difference");
  const header = {
    branch: readText(sheet, "branch"),
    station: readText(sheet, "station"),
    custodian: readText(sheet, "custodian"),
    business_date: readDate(sheet, order),
    opening_balance: readBalance(sheet, "opening_balance")?.minor ?? null,
    system_balance: readBalance(sheet, "system_balance")?.minor ?? null,
    counted_balance: readBalance(sheet, "counted_balance")?.minor ?? null,
    printed_difference: printed?.minor ?? null,
    difference_line: printed?.line.text ?? "",
  };
  if (!sheet.panels.lines.has("header")) return header;

  for (const name of ["branch", "station", "business_date", "system_balance", "counted_balance"] as const) {
    if (header[name] === null && !sheet.doubts.some(({ field }) => field === name))
      sheet.doubt(`Panel 1 gives no ${name.replace("_", " ")} that can be read.`, name);
  }
  if (!printed) sheet.doubt("Panel 1 gives no difference that can be read.", "printed_difference");
  else if (printed.contradicted)
    sheet.doubt("The difference's sign and the word beside it disagree.", "printed_difference");
  return header;
}
