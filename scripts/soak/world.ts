// The soak's invented business: each batch that it sends, and what is known to have become of it.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { addMonths } from "@/lib/core/calendar";
import type { Random } from "@/lib/core/random";

export const DESKS = ["alerts", "cash", "drop"] as const;
export type DeskName = (typeof DESKS)[number];
/** In cents. Every charge is for this much, and every alert disputes it all. */
export const CHARGED = 20_000;

export interface Batch {
  /** Every id of the batch starts with it. */
  prefix: string;
  target: DeskName | "ledger";
  month: string;
  size: number;
  file: string;
  /** `in` and `out` were acknowledged. While it is `open`, it may be wholly either. */
  state: "in" | "out" | "open";
  /** Rises with each act on it, so that a look can tell whether one began meanwhile. */
  turn: number;
  isBusy: boolean;
}

export interface Closed {
  desk: DeskName;
  month: string;
  fingerprint: string;
}

const BATCHES_A_MONTH = 10;
const HEADERS = {
  ledger: "type,id,posted_at,amount,currency,card_last4",
  alerts: "alert_id,network,issued_at,card_last4,transaction_date,transaction_amount,currency",
  cash: "case,business_date,custodian,branch,station,system_balance,counted_balance",
  drop: "bank,gaming_date,team,counted,expected,supervisor",
};

export class World {
  readonly batches: Batch[] = [];
  readonly closed: Closed[] = [];
  /** The acts on a record that were acknowledged. Each is signed with a name of its own. */
  readonly acts: { actor: string; kind: string; id: string }[] = [];
  private cards = 0;
  private readonly charges: { card: string; month: string }[] = [];

  constructor(
    readonly random: Random,
    readonly folder: string,
  ) {}

  get month(): string {
    return addMonths("1990-01", Math.floor(this.batches.length / BATCHES_A_MONTH));
  }

  /** Half are longer than one step. One in ten comes late, for a month that may be closed. */
  newBatch(target: Batch["target"]): Batch {
    const { random } = this;
    const month = random.fraction() < 0.1 ? addMonths(this.month, -1) : this.month;
    const prefix = `${target[0]?.toUpperCase()}${this.batches.length + 1}X`;
    const short = random.fraction() < 0.5;
    const size = target === "ledger" ? (short ? 200 : 9000) : short ? random.integer(3, 40) : random.integer(201, 450);
    const rows = Array.from({ length: size }, (_, place) => this.rowOf(target, `${prefix}${place}`, month, place));
    const file = path.join(this.folder, `${prefix}.csv`);
    writeFileSync(file, `${HEADERS[target]}\n${rows.join("\n")}\n`);
    const batch: Batch = { prefix, target, month, size, file, state: "open", turn: 0, isBusy: false };
    this.batches.push(batch);
    return batch;
  }

  private rowOf(target: Batch["target"], id: string, month: string, place: number): string {
    const { random } = this;
    if (target === "cash") return `${id},${month}-12,T${place},B${id},1,5000.00,${5000 + random.integer(1, 60)}.00`;
    if (target === "drop") return `${id},${month}-12,RED,${9000 + random.integer(-9, 9)}.00,9000.00,Imani Cole`;
    if (target === "alerts") {
      // Few charges are named, so most of them draw several alerts.
      const { card, month: charged } = random.pick([{ card: "0000", month }, ...this.charges.slice(-600)]);
      return `${id},STRIPE,${month}-20T10:00:00Z,${card},${charged}-05,200.00,USD`;
    }
    if (place >= 150) return `charge,${id},${month}-15T10:00:00Z,${random.integer(1, 150)}.00,USD,`;
    const card = String(1 + (this.cards++ % 9999)).padStart(4, "0");
    this.charges.push({ card, month });
    return `charge,${id},${month}-05T10:00:00Z,200.00,USD,${card}`;
  }
}
