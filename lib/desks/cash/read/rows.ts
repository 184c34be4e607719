// Panels 3 to 6: entries, vault tickets, items in transit and adjustments.
import type { CalendarDate } from "@/lib/core/calendar";
import type { Passage } from "@/lib/core/span";
import type { Cause, Panel } from "../codes";
import type { CashFacts } from "../facts";
import type { CashPolicy } from "../policy";
import { after, type Amount, amountsOn, labelled, oneLine, opensSentence, signedBy, valuesOf } from "./cells";
import type { Sheet } from "./sheet";
import { flowOfType, isCarried, isDueNextDay, postingOf } from "./terms";

const REFERENCE = /^[\s|]*(#?[A-Z]{0,6}[-/]?\d[\w/-]*|“[^”]*”|-(?=\s\s))(?=[\s|]|$)/i;
const TIME = /^[\s|]*\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]m)?(?=[\s|]+\p{L})/iu;
const IN_COLUMNS = /\S(?:\s\s+|\t)\S.*\S(?:\s\s+|\t)\S/;
export const PRIOR = labelled("prior(?: business)? day(?:['’]s)?(?: difference)?");
export const ADJUSTMENTS = labelled("open adjustments?(?: on this station)?");

interface Row {
  row: { line: string; reference: string; description: string };
  amount: Amount;
  /** What follows the amount. */
  rest: Passage;
  at: Passage;
}

/** A row opens with a reference, or is set in columns. Any other line is left for the reader of sentences. */
function rowsOf(sheet: Sheet, panel: Panel, causes: Cause[]): Row[] {
  return sheet.lines(panel).flatMap((line, index) => {
    const [opening = "", reference = ""] = REFERENCE.exec(line.text) ?? [];
    const time = TIME.exec(line.text.slice(opening.length))?.[0] ?? "";
    const cells = after(line, line.start + opening.length + time.length);
    const amounts = amountsOn(cells, sheet.notation);
    const isApart = ({ start }: Amount) => /(?:\s\s|[\t|]\s?)$/.test(line.text.slice(0, start - line.start));
    const amount =
      amounts.find((one) => isApart(one) && /[.,]\d/.test(one.text)) ?? amounts.find(isApart) ?? amounts[0];
    const inColumns = IN_COLUMNS.test(line.text.slice(0, 400));
    const isRow = /^\D/.test(reference) || time !== "" || (inColumns && (reference !== "" || amount !== undefined));
    if (!isRow || /^\s*(?:sub)?total/i.test(line.text)) return [];
    // "slip 540.00" is the source of an entry whose own amount is blank.
    const description = oneLine(cells.text.slice(0, amount ? amount.start - cells.start : 0).replaceAll("|", " "));
    if (!amount || /\bslip$/i.test(description)) {
      if (inColumns || time) sheet.doubtRow(line, "A row has no amount that can be read", causes);
      return [];
    }
    sheet.take(line, `${panel} row ${index + 1}`);
    return [
      {
        row: { line: line.text, reference: reference === "-" ? "" : reference, description },
        amount,
        rest: after(line, amount.end),
        at: line,
      },
    ];
  });
}

export function readEntries(sheet: Sheet): CashFacts["entries"] {
  return rowsOf(sheet, "entries", ["ENTRY-TRANSPOSITION", "MISSED-ENTRY"]).map(({ row, amount, rest, at }) => {
    const [written] = amountsOn(rest, sheet.notation);
    const [keyed, source] = [Math.abs(amount.minor), written ? Math.abs(written.minor) : null];
    const posting = postingOf(rest.text) ?? "posted";
    const saysNo = /\bno\W*$/i.test(rest.text);
    if (posting === "posted" && (source === null ? saysNo || /\d/.test(rest.text) : saysNo && source === keyed))
      sheet.doubtRow(at, "An entry's source cannot be held against it", ["ENTRY-TRANSPOSITION"]);
    return { ...row, flow: flowOfType(row.description), keyed, source, posting };
  });
}

export function readTickets(sheet: Sheet): CashFacts["tickets"] {
  return rowsOf(sheet, "vault", ["MISSED-ENTRY"]).map(({ row, amount, rest }) => ({
    ...row,
    flow: flowOfType(row.description),
    amount: Math.abs(amount.minor),
    posting: postingOf(rest.text),
  }));
}

export function readTransit(sheet: Sheet, date: CalendarDate | null, policy: CashPolicy): CashFacts["transit"] {
  return rowsOf(sheet, "transit", ["TIMING-DIFFERENCE"]).map(({ row, amount, rest }) => ({
    ...row,
    amount: Math.abs(amount.minor),
    carried: isCarried(`${row.description}, ${rest.text}`),
    due_next_day: isDueNextDay(rest.text, date, policy),
  }));
}

export function readPriorDifference(sheet: Sheet): number | null {
  const [found] = valuesOf(sheet.lines("adjustments"), PRIOR);
  const [amount] = found ? amountsOn(found.value, sheet.notation) : [];
  if (!found || !amount) return null;
  // The line may go on to tell of a correction, which the reader of sentences must see.
  if (postingOf(found.value.text) === "open") return signedBy(found.value.text, amount);
  sheet.take(found.line, "prior_difference", amount);
  return signedBy(found.value.text, amount);
}

/** Several may share a line, parted by semicolons, or stand on lines of their own below the label. */
export function readAdjustments(sheet: Sheet): CashFacts["adjustments"] {
  return sheet.lines("adjustments").flatMap((line, index) => {
    const label = ADJUSTMENTS.exec(line.text)?.[0] ?? "";
    if (opensSentence(line, ADJUSTMENTS)) return [];
    if (label === "" && !/^\D/.test(REFERENCE.exec(line.text)?.[1] ?? "")) return [];
    const value = after(line, line.start + label.length);
    const amounts = amountsOn(value, sheet.notation);
    if (amounts.length === 0 && REFERENCE.test(value.text))
      sheet.doubtRow(line, "An adjustment has no amount that can be read", ["MISSED-ENTRY"]);
    if (amounts.length > 0) sheet.take(line, `adjustments row ${index + 1}`);
    return amounts.map((amount, place) => {
      const between = (from = value.start, to = value.end) => line.text.slice(from - line.start, to - line.start);
      const before =
        between(amounts[place - 1]?.end, amount.start)
          .split(";")
          .at(-1) ?? "";
      const [status = ""] = between(amount.end, amounts[place + 1]?.start).split(/;(?=\s*\S*\d)/);
      const reference = REFERENCE.exec(before)?.[1] ?? "";
      const description = oneLine(before.replace(reference, ""));
      const posting = postingOf(status) ?? postingOf(description);
      return { line: line.text, reference, description, amount: signedBy(status, amount), posting };
    });
  });
}
