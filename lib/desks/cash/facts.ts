// What a case says, once it is read. Amounts are minor units of its currency; each `line` is a line of the case, verbatim.
import { z } from "zod";
import { calendarDateSchema } from "@/lib/core/calendar";
import { currencySchema } from "@/lib/core/money";
import { causeSchema, panelSchema } from "./codes";

/** Cash into the drawer or out of it. */
const flowSchema = z.enum(["in", "out"]);
export type Flow = z.infer<typeof flowSchema>;

const row = { line: z.string(), reference: z.string(), description: z.string() };
/** `open` is written and not posted; null is a status that the reader does not know. */
const postingSchema = z.enum(["posted", "open", "void"]).nullable();
export type Posting = z.infer<typeof postingSchema>;

const toldSchema = z.object({
  cause: causeSchema,
  /** What the event does to counted minus system. */
  effect: z.int(),
  /** For an item in transit: whether it is on an armoured or courier run. */
  carried: z.boolean(),
  line: z.string(),
  by: z.enum(["rules", "model", "person"]),
});
export type Told = z.infer<typeof toldSchema>;

const unsettledSchema = z.object({
  text: z.string(),
  /** The causes that it could show or alter. It matters only if the walk gets as far as one of them. */
  causes: z.array(causeSchema),
  /**
   * `mention`: it speaks of the desk's matters. `fits`: its figures give the difference. `refused`: it tells of a cause
   * that does not count. `taken`: it was taken as the cause, with a gap. `origin`: it may say where a strap came from.
   * `row`: it is a row that could not be read in full.
   */
  standing: z.enum(["mention", "fits", "refused", "taken", "origin", "row"]),
});
export type Unsettled = z.infer<typeof unsettledSchema>;

export const cashFactsSchema = z.object({
  branch: z.string().nullable(),
  station: z.string().nullable(),
  custodian: z.string().nullable(),
  business_date: calendarDateSchema.nullable(),
  currency: currencySchema,
  opening_balance: z.int().nullable(),
  system_balance: z.int().nullable(),
  counted_balance: z.int().nullable(),
  printed_difference: z.int().nullable(),
  difference_line: z.string(),
  prior_difference: z.int().nullable(),
  absent: z.array(panelSchema),
  /** Panels of a drawer that came from a table or the form with no items. */
  unsupplied: z.array(panelSchema),
  straps: z.array(z.object({ ...row, counted: z.int(), logged: z.int() })),
  entries: z.array(
    z.object({
      ...row,
      flow: flowSchema.nullable(),
      keyed: z.int(),
      source: z.int().nullable(),
      posting: postingSchema,
    }),
  ),
  tickets: z.array(z.object({ ...row, flow: flowSchema.nullable(), amount: z.int(), posting: postingSchema })),
  transit: z.array(z.object({ ...row, amount: z.int(), carried: z.boolean(), due_next_day: z.boolean().nullable() })),
  adjustments: z.array(z.object({ ...row, amount: z.int(), posting: postingSchema })),
  summaries: z.array(z.object({ line: z.string(), amount: z.int(), times: z.int(), days: z.int() })),
  /** The lines of the count-sheet remark and the notes. */
  typed_lines: z.array(z.string()),
  told: z.array(toldSchema),
  strap_from_vault: z.boolean(),
  unsettled: z.array(unsettledSchema),
  /** A row that a person struck out as evidence. */
  struck_line: z.string().nullable(),
});
export type CashFacts = z.infer<typeof cashFactsSchema>;
type Balances = Pick<CashFacts, "counted_balance" | "system_balance" | "printed_difference">;

/** Counted minus system: negative is short. The two balances outrank the printed figure. */
export function differenceOf({ counted_balance, system_balance, printed_difference }: Balances): number | null {
  return counted_balance === null || system_balance === null ? printed_difference : counted_balance - system_balance;
}

/** Cash that moved and that the system does not know of leaves the drawer over if it came in, short if it went out. */
export function unrecordedEffect(flow: Flow, amount: number): number {
  return flow === "in" ? amount : -amount;
}

/** The same digits in another order. A slipped decimal point (90.00 for 900.00) has other digits. */
export function areTransposed(one: number, other: number): boolean {
  const digits = (amount: number) => [...String(amount)].sort().join("");
  return one !== other && digits(one) === digits(other);
}
