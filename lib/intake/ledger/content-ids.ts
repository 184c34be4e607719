// Ids for rows that have none, from their content and their turn among equal rows of the file.
import { createHash } from "node:crypto";
import { MINUTE } from "@/lib/core/calendar";
import { CONTENT_ID } from "@/lib/core/ledger";
import { type LedgerRow } from "./row";

// As many hexadecimal digits as a number holds exactly, which keeps a million of them small.
const DIGITS = 13;

export function isContentId(id: string): boolean {
  return id.startsWith(CONTENT_ID);
}

export class ContentIds {
  private readonly turns = new Map<number, number>();

  /** `rows` come from one row of the file. An entry printed beside a charge belongs to it, whatever id the charge is given here. */
  fillIn(rows: LedgerRow[]): LedgerRow[] {
    for (const row of rows) {
      if (row.paymentRef === "") row.paymentRef = rows[0]?.id ?? null;
      row.id ||= this.idOf(row);
    }
    return rows;
  }

  /** To the minute and without names, so that it survives a spreadsheet. A running total is the same fact however often it is seen. */
  private idOf({ kind, postedAt, amount, currency, cardLast4, paymentRef, orderRef }: LedgerRow): string {
    const repeats = kind !== "refund_total";
    const content = [
      kind,
      repeats && Math.floor(postedAt / MINUTE),
      amount,
      currency,
      cardLast4,
      paymentRef ?? orderRef,
    ];
    const digest = createHash("sha256").update(content.join("\n")).digest("hex").slice(0, DIGITS);
    const key = parseInt(digest, 16);
    const turn = (this.turns.get(key) ?? 0) + 1;
    if (repeats) this.turns.set(key, turn);
    return turn === 1 ? CONTENT_ID + digest : `${CONTENT_ID}${digest}-${turn}`;
  }
}
