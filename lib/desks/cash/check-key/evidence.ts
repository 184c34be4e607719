// What a case's columns and stated facts offer to the first four tests of the walk.
import { z } from "zod";
import { cents, centsIn, centsSchema, sum } from "../../check-key/cents";
import { locate } from "../../check-key/documents";
import { Fault } from "../../check-key/keys";
import { labelled, type Printout, rowsOf } from "./printout";

const quote = z.string();
const cash = z.enum(["in", "out"]);
const statementSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("strap"), quote, booked: centsSchema, actual: centsSchema }),
  z.object({ type: z.literal("transposition"), quote, cash, keyed: centsSchema, source: centsSchema }),
  z.object({ type: z.literal("unposted"), quote, cash, amount: centsSchema }),
  z.object({ type: z.literal("transit"), quote, amount: centsSchema, carrier: z.boolean() }),
  z.object({ type: z.enum(["from_vault", "decoy"]), quote }),
]);
export const factsSchema = z.object({ statements: z.array(statementSchema) });
export type Statement = z.infer<typeof statementSchema>;

export interface Evidence {
  test: "strap" | "transposition" | "unposted" | "transit";
  /** The signed differences that this would account for. */
  explains: number[];
  lines: string[];
  carrier?: boolean;
}

const UNPOSTED = /not posted|on the spike|unkeyed|unposted/i;
const CASH_IN = /DEPOSIT|PAYMENT|CASH IN|BUY FROM/;
const CASH_OUT = /WITHDRAWAL|CASHED|CASH OUT|ADVANCE|SELL TO/;

function directionOf(type = ""): "in" | "out" {
  if (CASH_OUT.test(type)) return "out";
  if (CASH_IN.test(type)) return "in";
  throw new Fault(`"${type}" is neither cash in nor cash out`);
}

function signed(direction: "in" | "out", amount: number): number {
  return direction === "in" ? amount : -amount;
}

function transposition(direction: "in" | "out", keyed: number, source: number, lines: string[]): Evidence {
  const digits = (amount: number) => [...String(amount)].sort().join("");
  const explains = digits(keyed) === digits(source) ? [signed(direction, source - keyed)] : [];
  return { test: "transposition", explains, lines };
}

function strapRows(printout: Printout): Evidence {
  const rows = rowsOf(printout, 2, 5)
    .filter(({ cells }) => /^[A-Z]{3} \d/.test(cells[0] ?? ""))
    .map(({ line, cells }) => ({ line, gap: cents(cells[2]) - cents(cells[3]) }))
    .filter(({ gap }) => gap !== 0);
  const subtotal = labelled(printout, 2, "Strapped");
  const lines = [...rows.map(({ line }) => line), ...(subtotal ? [subtotal] : [])];
  return { test: "strap", explains: [sum(rows.map(({ gap }) => gap))], lines };
}

export function printedEvidence(printout: Printout): Evidence[] {
  const entries = rowsOf(printout, 3, 6)
    .map(({ line, cells }) => ({ line, type: cells[2], keyed: cents(cells[3]), source: centsIn(cells[4]) }))
    .filter(({ keyed, source }) => keyed !== source)
    .map(({ line, type, keyed, source }) => transposition(directionOf(type), keyed, source, [line]));
  const tickets = rowsOf(printout, 4, 5)
    .filter(({ line }) => UNPOSTED.test(line))
    .map(({ line, cells }) => ({ line, amount: signed(directionOf(cells[2]), cents(cells[3])) }));
  const adjustments = (printout.panels.get(6) ?? [])
    .filter((line) => UNPOSTED.test(line) && /\d\.\d\d/.test(line))
    .map((line) => ({ line, amount: centsIn(line) }));
  const unposted = [...tickets, ...adjustments].map(({ line, amount }): Evidence => ({
    test: "unposted",
    explains: [amount],
    lines: [line],
  }));
  const transit = rowsOf(printout, 5, 4)
    .filter(({ line }) => /next business day/i.test(line))
    .map(({ line, cells }) => inTransit(cents(cells[2]), /armou?red|courier/i.test(line), [line]));
  return [strapRows(printout), ...entries, ...unposted, ...transit];
}

function inTransit(amount: number, carrier: boolean, lines: string[]): Evidence {
  return { test: "transit", explains: [amount, -amount], lines, carrier };
}

export function statedEvidence({ text }: Printout, statement: Statement): Evidence[] {
  const { lines } = locate(text, statement.quote);
  switch (statement.type) {
    case "strap":
      return [{ test: "strap", explains: [statement.actual - statement.booked], lines }];
    case "transposition":
      return [transposition(statement.cash, statement.keyed, statement.source, lines)];
    case "unposted":
      return [{ test: "unposted", explains: [signed(statement.cash, statement.amount)], lines }];
    case "transit":
      return [inTransit(statement.amount, statement.carrier, lines)];
    default:
      return [];
  }
}
