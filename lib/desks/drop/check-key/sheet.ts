// The gate's own reading of a count sheet.
import { z } from "zod";
import { cents, centsIn, sum } from "../../check-key/cents";
import { cellsOf, locate } from "../../check-key/documents";
import { Fault, parsed } from "../../check-key/keys";

const codeSchema = z.enum(["BILL_JAM", "TEAM_PROCEDURE", "DEVICE_FAULT", "OFFSET", "MISSING", "HANDOVER", "DECOY"]);
const statementSchema = z
  .object({ type: codeSchema, quote: z.string(), name: z.string().default("") })
  .refine(({ type, name }) => type !== "HANDOVER" || name !== "", "a handover needs a name");
export const factsSchema = z.object({ statements: z.array(statementSchema) });
type Statement = z.infer<typeof statementSchema>;

export interface Sheet {
  team: string;
  supervisor: string;
  /** Null when a leg is missing. */
  variance: number | null;
  band: number;
  floor: number;
  sessionsToConvict: number;
  /** Slips and stated facts, in the sheet's order. */
  events: Pick<Statement, "type" | "name">[];
}

const LEG = /^\s+(CURRENCY|FILLS|CREDITS|VOUCHERS|[A-Z]+(?= .*\d\.\d\d))\b/;
const SLIP = /SLIP: ([A-Z_]+) ?(.*)/;

function field(text: string, label: string): string | undefined {
  return new RegExp(`^${label} *: (.*)$`, "m").exec(text)?.[1]?.trim();
}

export function identify(text: string): { id: string; bank: string; date: string } {
  const bank = field(text, "Bank reference") ?? "";
  const session = /count session (\d+) of this bank/.exec(text)?.[1] ?? "";
  return { id: `${bank}-S${session}`, bank, date: field(text, "Gaming date") ?? "" };
}

function readTotals(text: string): { expected: number; variance: number } | null {
  const table = /^Drop And Meter Position$(.*?)Bank total/ms.exec(text)?.[1] ?? "";
  const legs = table
    .split("\n")
    .filter((line) => LEG.test(line))
    .map(cellsOf);
  if (legs.length === 0) throw new Fault("the sheet has no legs");
  if (legs.some((cells) => cells.length < 4 || cells.includes("--"))) return null;
  const expected = sum(legs.map((cells) => cents(cells[2])));
  const variance = sum(legs.map((cells) => cents(cells[1]))) - expected;
  const printed = /Bank total variance +(\S+)/.exec(text)?.[1];
  if (cents(printed) !== variance) throw new Fault("the printed total variance is not the sum of the legs");
  return { expected, variance };
}

function bandFor(text: string, expected: number): number {
  const [, percent = "0.5", least = "25"] =
    /^([\d.]+) pct .* or ([\d,.]+) /.exec(field(text, "Tolerance band") ?? "") ?? [];
  const partsPerMillion = Math.round(Number(percent) * 10_000);
  return Math.max(Math.floor((expected * partsPerMillion + 500_000) / 1_000_000), cents(least));
}

function readEvents(text: string, statements: Statement[]): Sheet["events"] {
  const slips = text.split("\n").flatMap((line, at) => {
    const [, code, rest = ""] = SLIP.exec(line) ?? [];
    return code ? [{ at, type: parsed(codeSchema, code, "slip"), name: cellsOf(rest)[0] ?? "" }] : [];
  });
  const stated = statements.map(({ type, quote, name }) => {
    if (name !== "") locate(text, name);
    return { at: locate(text, quote).firstLine, type, name };
  });
  return [...slips, ...stated].sort((a, b) => a.at - b.at);
}

export function readSheet(text: string, statements: Statement[]): Sheet {
  const team = field(text, "Count team");
  const supervisor = field(text, "Count-room supervisor of record");
  if (!team || !supervisor) throw new Fault("the sheet names no count team or no supervisor");
  const totals = readTotals(text);
  return {
    team,
    supervisor,
    variance: totals?.variance ?? null,
    band: bandFor(text, totals?.expected ?? 0),
    floor: centsIn(field(text, "Immaterial floor") ?? "1.00"),
    sessionsToConvict: Number(field(text, "Material sessions to convict a bias") ?? 2),
    events: readEvents(text, statements),
  };
}
