// Walks one case through the tests, in the default policy's order.
import { DateTime } from "luxon";
import { centsIn } from "../../check-key/cents";
import { locate } from "../../check-key/documents";
import type { Derived } from "../../check-key/keys";
import { type Evidence, printedEvidence, type Statement, statedEvidence } from "./evidence";
import { type Header, labelled, type Printout, readHeader } from "./printout";

const REQUIRED_PANELS = [1, 2, 3, 4, 5, 6];
const REVIEW_CENTS = 50_000;
const RECURRENCES = 3;
/** Twenty business days, today among them, start after the same weekday four weeks ago. */
const RECURRENCE_WINDOW = { weeks: 4 };

function forOperations(code: string, line: string[]): Derived {
  return { code: [code], line, owner: ["BRANCH-OPERATIONS"], escalate: [true] };
}

function recurringSummary(printout: Printout, difference: number): string | undefined {
  const line = labelled(printout, 8, "Summary");
  const days = Number(line?.match(/on (\d+) of the last 20 /)?.[1] ?? 0);
  return days >= RECURRENCES && centsIn(line) === difference ? line : undefined;
}

function timesInCorpus({ station, date, difference }: Header, corpus: Header[]): number {
  const before = DateTime.fromISO(date, { zone: "utc" }).minus(RECURRENCE_WINDOW).toISODate() ?? date;
  const alike = corpus.filter((other) => other.station === station && other.difference === difference);
  return new Set(alike.map((other) => other.date).filter((day) => day > before && day <= date)).size;
}

/** `corpus` holds the header of every case, this one included. */
export function deriveAnswer(printout: Printout, statements: Statement[], corpus: Header[]): Derived {
  const stated = statements.flatMap((statement) => statedEvidence(printout, statement));
  if (!REQUIRED_PANELS.every((panel) => printout.panels.has(panel))) return forOperations("UNCLEAR-NEEDS-REVIEW", [""]);

  const header = readHeader(printout);
  const { difference } = header;
  const fitting = [...printedEvidence(printout), ...stated].filter(({ explains }) => explains.includes(difference));
  const fromVault = statements
    .filter(({ type }) => type === "from_vault")
    .flatMap(({ quote }) => locate(printout.text, quote).lines);
  const walk: [Evidence["test"], string, (evidence: Evidence) => string][] = [
    ["strap", "STRAP-DENOMINATION", () => (fromVault.length > 0 ? "VAULT" : "TELLER")],
    ["transposition", "ENTRY-TRANSPOSITION", () => "TELLER"],
    ["unposted", "MISSED-ENTRY", () => "TELLER"],
    ["transit", "TIMING-DIFFERENCE", ({ carrier }) => (carrier ? "COURIER-OR-ARMOURED" : "NONE-CLEARS-ITSELF")],
  ];
  for (const [test, code, ownerOf] of walk) {
    const found = fitting.filter((evidence) => evidence.test === test);
    if (found.length === 0) continue;
    const line = [...found.flatMap(({ lines }) => lines), ...(test === "strap" ? fromVault : [])];
    return { code: [code], line, owner: found.map(ownerOf), escalate: [Math.abs(difference) >= REVIEW_CENTS] };
  }

  const summary = recurringSummary(printout, difference);
  if (summary) return forOperations("RECURRING-PATTERN", [summary]);
  if (timesInCorpus(header, corpus) >= RECURRENCES) return forOperations("RECURRING-PATTERN", []);
  return forOperations("TRUE-DIFFERENCE", [header.differenceLine]);
}
