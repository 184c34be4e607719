// A desk's closed months: what each keeps of a record, and the bar that it puts on changing one.
import { type ClosingRow, closingRows, closingsHolding } from "@/db/closings";
import { recordIfHeld } from "@/db/records";
import { monthName } from "@/lib/core/calendar";
import { InputError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { type Desk, printedSchema, type Printed } from "@/lib/desks/desk";
import { type Context, deskKey } from "../context";
import type { Held } from "../desks/live";
import { finalColumns, signedColumns } from "../records/columns";
import { outcomeOf } from "../records/scope";
import { keptFields, printedAt } from "../records/store-derived";

export type Closing = ClosingRow;

/** The latest first, reopened ones too. */
export const closingsOf = (context: Context, desk: string): Closing[] =>
  closingRows(context.store, deskKey(context, desk));

export const standingClosings = (context: Context, desk: string) =>
  closingsOf(context, desk).filter(({ reopenedAt }) => reopenedAt === null);

/** A change in any of it is an adjustment. */
export function closedState(desk: Desk, held: Held): Printed {
  const { final_outcome, final_amount } = finalColumns(desk, held);
  const { confirmed_by, confirmed_at } = signedColumns(held);
  return {
    ...{ status: held.status, month: held.row.month, final_outcome, final_amount, confirmed_by, confirmed_at },
    ...Object.fromEntries(
      keptFields(desk).map((field) => [field.replace(/.*\./, ""), printedAt(outcomeOf(held), field)]),
    ),
  };
}

export const parseState = (json: string): Printed => printedSchema.parse(JSON.parse(json));

/** Null once an import has reopened the record: it is then an adjustment, and has to be worked. */
export function closedMonthOf({ store }: Context, held: Held): string | null {
  const holding = closingsHolding(store, held.id).find(({ state }) => {
    const { status, confirmed_at } = parseState(state);
    return status === held.status && confirmed_at === signedColumns(held).confirmed_at;
  });
  return holding?.month ?? null;
}

/** For an import that brings or changes these records. */
export function closedMonthWarnings(context: Context, desk: string, recordIds: number[]): string[] {
  const closed = standingClosings(context, desk);
  const months = closed.length === 0 ? [] : [...new Set(recordIds)].map((id) => recordIfHeld(context.store, id)?.month);
  return closed.flatMap(({ month }) => {
    const count = months.filter((own) => own === month).length;
    return count === 0
      ? []
      : `${monthName(month)} is closed. What changes in ${counted(count, "record")} of it shows as an adjustment.`;
  });
}

export function refuseIfClosed(context: Context, held: Held): void {
  const month = closedMonthOf(context, held);
  if (month)
    throw new InputError(`${held.key} is in ${monthName(month)}, which is closed. A supervisor can reopen it.`);
}
