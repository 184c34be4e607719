// Decides what a row adds to the rows already kept, so that importing anything twice adds nothing.
import { MINUTE } from "@/lib/core/calendar";
import { showMoney } from "@/lib/core/money";
import { type KeptRow, type LedgerRow, overlay } from "./row";

export interface RowWriter {
  /** False when that revision of the row is already there. */
  insert(row: LedgerRow, revision: number): boolean;
  latest(row: Pick<LedgerRow, "kind" | "id">): KeptRow | undefined;
}

export type Admission = "added" | "part" | "updated" | "held" | { conflict: string };

/** A spreadsheet drops the seconds when it saves a file again. */
function isSameMoment(a: number, b: number): boolean {
  const minuteOf = (instant: number) => Math.floor(instant / MINUTE) * MINUTE;
  return a === b || a === minuteOf(b) || b === minuteOf(a);
}

function conflictOf(kept: LedgerRow, row: LedgerRow): string | undefined {
  const money = ({ amount, currency }: LedgerRow) => showMoney({ minor: amount, currency });
  const differs = (key: "cardLast4" | "paymentRef") =>
    kept[key] !== null && row[key] !== null && kept[key] !== row[key];
  if (kept.amount !== row.amount || kept.currency !== row.currency)
    return `for ${money(kept)}, and this row says ${money(row)}`;
  if (row.kind === "charge")
    return differs("cardLast4") ? `on card ${kept.cardLast4}, and this row says ${row.cardLast4}` : undefined;
  return differs("paymentRef") ? `for the charge ${kept.paymentRef}, and this row says ${row.paymentRef}` : undefined;
}

/** Where an export has one id for a whole order, its further charges are `#1021 (2)` and so on. */
function admitPart(writer: RowWriter, row: LedgerRow): Admission {
  for (let part = 1; ; part++) {
    const next = part === 1 ? row : { ...row, id: `${row.id} (${part})`, paymentRef: row.id };
    const kept = writer.latest(next);
    if (!kept || (kept.amount === row.amount && isSameMoment(kept.postedAt, row.postedAt))) {
      const admission = admit(writer, next, false);
      return admission === "added" ? "part" : admission;
    }
  }
}

export function admit(writer: RowWriter, row: LedgerRow, chargesShareIds: boolean): Admission {
  const kept = writer.insert(row, 0) ? undefined : writer.latest(row);
  if (!kept) return "added";
  if (chargesShareIds && row.kind === "charge") return admitPart(writer, row);
  const conflict = conflictOf(kept, row);
  if (conflict)
    return {
      conflict: `The ledger already has the ${row.kind} ${row.id} ${conflict}. Give each row its own id, or undo the import that was wrong.`,
    };
  const next = overlay(kept, isSameMoment(kept.postedAt, row.postedAt) ? { ...row, postedAt: kept.postedAt } : row);
  if (JSON.stringify(next) === JSON.stringify(kept)) return "held";
  writer.insert(next, kept.revision + 1);
  return "updated";
}
