// Decides what a row adds to the rows already kept, so that importing anything twice adds nothing.
import { DAY, type Instant } from "@/lib/core/calendar";
import { showMoney } from "@/lib/core/money";
import { isSameMoment, type KeptRow, type LedgerRow, mayBeDateOnly, overlay } from "./row";

export interface RowWriter {
  /** Gives the new row's sequence; 0 when that revision of the row is already there. */
  insert(row: LedgerRow, revision: number): number;
  /** Quicker, where a store has it. Adds some or all of the rows that come before the first held one, as the sequences past `after`. */
  insertNew?(rows: readonly LedgerRow[]): { after: number; count: number };
  latest(row: Pick<LedgerRow, "kind" | "id">): KeptRow | undefined;
  /** Charges of earlier files for the same amount in the same minute, on that card or on none that is known. */
  twinsOf(row: LedgerRow): KeptRow[];
}

export type Verdict = "added" | "part" | "updated" | "held";
export type Admission = { verdict: Verdict; sequence: number; id: string } | { conflict: string };

function conflictOf(kept: LedgerRow, row: LedgerRow): string | undefined {
  const money = ({ amount, currency }: LedgerRow) => showMoney({ minor: amount, currency });
  const differs = (key: "cardLast4" | "paymentRef") =>
    kept[key] !== null && row[key] !== null && kept[key] !== row[key];
  // Two reports may give one dispute with and without its fee, and nothing is reckoned from that amount.
  const priced = !["chargeback", "inquiry", "dispute_won", "void_charge"].includes(row.kind);
  if (priced && (kept.amount !== row.amount || kept.currency !== row.currency))
    return `for ${money(kept)}, and this row says ${money(row)}`;
  if (row.kind === "charge")
    return differs("cardLast4") ? `on card ${kept.cardLast4}, and this row says ${row.cardLast4}` : undefined;
  return differs("paymentRef") ? `for the charge ${kept.paymentRef}, and this row says ${row.paymentRef}` : undefined;
}

/** Only a charge's time is corrected by whichever file comes last, as after a wrong `--timezone`. */
function timeOf(kept: LedgerRow, row: LedgerRow, corrects: boolean): Instant {
  const [early, late] = [Math.min(kept.postedAt, row.postedAt), Math.max(kept.postedAt, row.postedAt)];
  if (isSameMoment(early, late)) return kept.postedAt;
  const isFiner = mayBeDateOnly(early) && !mayBeDateOnly(late) && late - early < DAY;
  if (isFiner || row.kind === "refund_total" || row.kind === "void_charge") return late;
  return corrects && row.kind === "charge" ? row.postedAt : early;
}

function revise(writer: RowWriter, kept: KeptRow, row: LedgerRow, corrects: boolean): Admission {
  const { id } = row;
  const conflict = conflictOf(kept, row);
  if (conflict)
    return {
      conflict: `The ledger already has the ${row.kind.replace("_", " ")} ${id} ${conflict}. Give each row its own id, or undo the import that was wrong.`,
    };
  const { amount, currency } = row.amount > kept.amount ? row : kept;
  const next = overlay(kept, { ...row, amount, currency, postedAt: timeOf(kept, row, corrects) });
  if (JSON.stringify(next) === JSON.stringify(kept)) return { verdict: "held", sequence: kept.sequence, id };
  return { verdict: "updated", sequence: writer.insert(next, kept.revision + 1), id };
}

function isSamePart(kept: LedgerRow, row: LedgerRow): boolean {
  if (kept.alias !== null && kept.alias === row.alias) return true;
  return kept.amount === row.amount && isSameMoment(kept.postedAt, row.postedAt);
}

/** Where an export has one id for a whole order, its further charges are `#1021 (2)` and so on. */
function admitPart(writer: RowWriter, row: LedgerRow): Admission {
  for (let part = 1; ; part++) {
    const next = part === 1 ? row : { ...row, id: `${row.id} (${part})`, paymentRef: row.id };
    const kept = writer.latest(next);
    if (!kept) return { verdict: "part", sequence: writer.insert(next, 0), id: next.id };
    if (isSamePart(kept, row)) return revise(writer, kept, next, false);
  }
}

export function admit(writer: RowWriter, row: LedgerRow, chargesShareIds: boolean): Admission {
  const sequence = writer.insert(row, 0);
  const kept = sequence ? undefined : writer.latest(row);
  if (!kept) return { verdict: "added", sequence, id: row.id };
  return chargesShareIds && row.kind === "charge" ? admitPart(writer, row) : revise(writer, kept, row, true);
}
