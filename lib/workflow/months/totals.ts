// A month's records, added up by their final outcome.
import { groupBy } from "@/lib/core/collections";
import { showGross, showTotals } from "@/lib/core/totals";
import type { Desk } from "@/lib/desks/desk";
import { showAmount } from "@/lib/desks/wording";
import { type Exportable, finalColumns, finalSum } from "../records/columns";

export interface Total {
  outcome: string;
  records: number;
  /** Of the export's `final_amount`: the refund, the difference or the variance. */
  net: string;
  gross: string;
}

export function labelOf(desk: Desk, record: Exportable): string {
  const code = finalColumns(desk, record).final_outcome;
  return desk.codes(record.policy).find((known) => known.code === code)?.label ?? code ?? "No decision";
}

/** The last is the whole. What another record raised would count twice, and is listed apart. */
export function totalsOf(desk: Desk, records: (Exportable & { row: { parentId: number | null } })[]): Total[] {
  const total = (outcome: string, some: Exportable[], summed = some): Total => {
    const all = summed.flatMap((record) => finalSum(desk, record) ?? []);
    // A currency in which nothing was paid or missing is left out.
    const sums = all.some(({ minor }) => minor !== 0) ? all.filter(({ minor }) => minor !== 0) : all.slice(0, 1);
    return {
      outcome,
      records: some.length,
      net: showTotals(sums, (money) => showAmount(money, desk.words)),
      gross: showGross(sums),
    };
  };
  const own = records.filter(({ row }) => row.parentId === null);
  const raised = records.filter(({ row }) => row.parentId !== null);
  const byOutcome = (some: Exportable[], more = "") =>
    [...groupBy(some, (record) => labelOf(desk, record))]
      .map(([label, alike]) => total(label + more, alike))
      .sort((a, b) => b.records - a.records || a.outcome.localeCompare(b.outcome));
  return [...byOutcome(own), ...byOutcome(raised, " (raised by a record, not added)"), total("All", records, own)];
}
