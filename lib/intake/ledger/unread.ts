// Keeps track of refused rows that may be refunds, until an import brings each in mended or explained.
import { maskCardNumbers } from "@/lib/core/card-number";
import type { Line } from "./line";
import { present } from "./row";

export interface UnreadMark {
  /** A later row that has any of these keys is this row again. */
  keys: string[];
  /** The ids by which it may name its charge. */
  links: string[];
}

const SALE = /^(?:|charge|sale|payment|capture|purchase|sentforsettle|settled|authcapture|priorauthcapture)$/;
const LONGEST = 200;

const cell = (line: Line, field: string) => maskCardNumbers(line.text(field).slice(0, LONGEST), "id") || null;

/** One cell of the row will be mended, so it is known by each pair of the others. */
function pairsOf(line: Line): string[] {
  const parts = ["id", "posted_at", "amount", "transaction_id"].map((field) => {
    const text = cell(line, field);
    return text && `${field}=${text}`;
  });
  const filled = present(...parts);
  const pairs = filled.flatMap((one, at) => filled.slice(at + 1).map((other) => `${one} ${other}`));
  return pairs.length > 0 ? pairs : filled;
}

/** A sale whose own cells are at fault takes no refund with it. */
export function mayHideRefund(line: Line, faulty: string): boolean {
  if (["type", "status", "transaction_id"].includes(faulty)) return true;
  const takesBack = /[-−(]/.test(line.text("amount")) || /[1-9]/.test(line.text("refunded") + line.text("disputed"));
  return takesBack || !SALE.test(line.word("type"));
}

export function markOf(line: Line): UnreadMark {
  const links = present(...["transaction_id", "order_id", "payment_id", "id"].map((field) => cell(line, field)));
  const pairs = pairsOf(line);
  // A date and an amount alone fit many rows, so they serve only where there is no id.
  const withId = pairs.filter((pair) => pair.startsWith("id="));
  return { keys: withId.length > 0 ? withId : pairs, links };
}

export class OpenMarks {
  private readonly open = new Map<string, number[]>();

  constructor(open: readonly (UnreadMark & { id: number })[] = []) {
    for (const { id, keys } of open)
      for (const key of keys) if (!this.open.get(key)?.push(id)) this.open.set(key, [id]);
  }

  /** Those that the line's present row brings in, once it is kept or rightly left out. */
  answeredBy(line: Line): number[] {
    return this.open.size === 0 ? [] : pairsOf(line).flatMap((pair) => this.open.get(pair) ?? []);
  }
}
