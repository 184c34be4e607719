// A pack's summary: one page that opens with no server, and prints.
import { monthName, showInstant } from "@/lib/core/calendar";
import { groupBy } from "@/lib/core/collections";
import { escaped } from "@/lib/core/html";
import { counted } from "@/lib/core/words";
import { isRuleActor } from "@/lib/desks/supervision";
import { showAmount } from "@/lib/desks/wording";
import { finalSum } from "../records/columns";
import type { Adjustment } from "./adjustments";
import type { Pack, PackRecord } from "./open-pack";
import { labelOf, totalsOf } from "./totals";

type Cell = string | number | null;

const STYLE = `body{font:13px/1.5 system-ui,sans-serif;max-width:60em;margin:2em auto;padding:0 1em;color:#111;background:#fff}
h1{font-size:1.6em;margin:0}h2{font-size:1.1em;margin:1.8em 0 .4em;break-after:avoid}p{margin:.3em 0}
table{border-collapse:collapse;width:100%}th,td{border-bottom:1px solid #ccc;padding:.3em 1em .3em 0;text-align:left;vertical-align:top}
tr{break-inside:avoid}td{overflow-wrap:break-word}.figure{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}
.sign{display:flex;gap:3em;margin-top:5em;break-inside:avoid}.sign p{flex:1;border-top:1px solid #111}`;
const FIGURES = new Set(["Records", "Net", "Gross", "Amount"]);

function section(title: string, headings: string[], rows: Cell[][]): string {
  const line = (tag: string, cells: Cell[]) => {
    const look = (nth: number) => (FIGURES.has(headings[nth] ?? "") ? ' class="figure"' : "");
    return `<tr>${cells.map((cell, nth) => `<${tag}${look(nth)}>${escaped(cell)}</${tag}>`).join("")}</tr>\n`;
  };
  const body = rows.map((cells) => line("td", cells)).join("");
  return body && `<h2>${escaped(title)}</h2>\n<table><thead>${line("th", headings)}</thead>\n${body}</table>\n`;
}

function howSettled({ row: { settledBy, inBulk, resolution } }: PackRecord): string {
  if (isRuleActor(settledBy)) return "Standing rule";
  return resolution ? "Resolved" : inBulk ? "Confirmed in bulk" : "Confirmed one by one";
}

export function summaryOf({ about, desk, policies, records, voided }: Pack, adjustments: Adjustment[]): string {
  const title = `${desk.title}, ${monthName(about.month)}`;
  const sumOf = (record: PackRecord) => {
    const sum = finalSum(desk, record);
    return sum && showAmount(sum, desk.words);
  };
  const listed = (record: PackRecord) => [
    record.key,
    record.outcome?.listing.date ?? null,
    labelOf(desk, record),
    sumOf(record),
  ];
  const LISTED = ["Record", "Date", desk.words.code, "Amount"];
  const signers = [...groupBy(records, (record) => `${record.row.settledBy}\n${howSettled(record)}`)];
  const versions = [...new Set(records.map(({ row }) => row.policyVersion))].sort((a, b) => a - b);
  const lines = [
    `Workspace ${about.workspace}. Closed by ${about.closed_by} on ${showInstant(Date.parse(about.closed_at))}.`,
    `${counted(records.length, "record")}${versions.length > 0 ? `, decided under policy version ${versions.join(" and ")}` : ""}.`,
    desk.codes(policies[0]).some(({ pays }) => pays)
      ? "Each amount is what the record pays."
      : `Each amount is the ${desk.words.amount.toLowerCase()}, and negative is short.`,
    ...about.replaces.map((fingerprint) => `It replaces the pack with the fingerprint ${fingerprint}.`),
    "Run tieout verify on this pack to check its files, decide every record again and print its fingerprint.",
  ];
  const sections = [
    section(
      "Totals",
      [desk.words.code, "Records", "Net", "Gross"],
      totalsOf(desk, records).map(({ outcome, records, net, gross }) => [outcome, records, net, gross]),
    ),
    section(
      "Who settled them",
      ["Name", "How", "Records"],
      signers.map(([who, own]) => [...who.split("\n"), own.length]),
    ),
    section(
      "Second approvals",
      [...LISTED, "Settled by", "Approved by"],
      records.flatMap((one) => (one.row.approvedBy ? [[...listed(one), one.row.settledBy, one.row.approvedBy]] : [])),
    ),
    section(
      "Resolved by a person",
      [...LISTED, "By", "Note"],
      records.flatMap((one) => (one.resolution ? [[...listed(one), one.row.settledBy, one.resolution.note]] : [])),
    ),
    section(
      "Voided, and in no total",
      ["Record", "Amount", "Reason"],
      voided.map((one) => [one.key, sumOf(one), one.row.flagReason]),
    ),
    section(
      "Adjustments to other closed months",
      ["Month", "Record", "What changed"],
      adjustments.map(({ month, id, what }) => [monthName(month), id, what]),
    ),
  ];
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escaped(title)}</title><style>${STYLE}</style>
<h1>${escaped(title)}</h1>
${lines.map((line) => `<p>${escaped(line)}</p>`).join("\n")}
${sections.join("")}<div class="sign"><p>Reviewed by</p><p>Date</p><p>Fingerprint, first 16 characters</p></div>
</html>
`;
}
