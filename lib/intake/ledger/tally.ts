// Counts what became of a ledger file's rows, and says what the user should know of them.
import { maskCardNumbers } from "@/lib/core/card-number";
import type { Refusal } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import type { Verdict } from "./admit";
import { isContentId } from "./content-ids";
import type { LedgerRow } from "./row";
import type { Twin } from "./twins";
import type { UnreadMark } from "./unread";

const MOST_NAMED = 1000;
const MOST_REASONS = 30;

export class Skips {
  private readonly byReason = new Map<string, number>();

  add(written: string): void {
    const { byReason } = this;
    const reason =
      byReason.has(written) || byReason.size < MOST_REASONS ? maskCardNumbers(written).slice(0, 60) : "other";
    byReason.set(reason, (byReason.get(reason) ?? 0) + 1);
  }

  counts(): Record<string, number> {
    return Object.fromEntries(this.byReason);
  }
}

export type Refused = Pick<Refusals, "count" | "named" | "unread">;

export class Refusals {
  count = 0;
  named: Refusal[] = [];
  unread: UnreadMark[] = [];

  static joined(a: Refused, b: Refused): Refusals {
    return Object.assign(new Refusals(), {
      count: a.count + b.count,
      named: a.named.concat(b.named).slice(0, MOST_NAMED),
      unread: a.unread.concat(b.unread),
    });
  }

  add(refusal: Refusal, mark: UnreadMark | null): void {
    if (++this.count <= MOST_NAMED) this.named.push(refusal);
    if (mark) this.unread.push(mark);
  }

  listed(file: string): Refusal[] {
    const more = this.count - this.named.length;
    const cause = `${counted(more, "more row")} could not be read. Mend those above and import the file again to see them.`;
    return more > 0 ? [...this.named, { where: file, cause }] : this.named;
  }
}

export class Tally {
  private readonly added: Record<string, number> = {};
  private readonly totals = { updated: 0, held: 0 };
  private readonly cautions = { unlinked: 0, parts: 0, charges: 0, cards: 0, unnamed: 0 };

  private twins: { same: Twin[]; alike: Twin[] } = { same: [], alike: [] };

  count(row: LedgerRow, admission: Verdict): void {
    // These were counted among the skipped rows.
    if (row.kind.startsWith("void") && (row.kind !== "void_refund" || row.amount === 0)) return;
    if (admission === "held" || admission === "updated") return void this.totals[admission]++;
    this.added[row.kind] = (this.added[row.kind] ?? 0) + 1;
    if (admission === "part") this.cautions.parts++;
    if (row.kind !== "charge")
      return void (this.cautions.unlinked += Number((row.paymentRef ?? row.orderRef) === null));
    this.cautions.charges++;
    if (row.cardLast4 !== null) this.cautions.cards++;
    if (isContentId(row.id)) this.cautions.unnamed++;
  }

  /** Charges that were counted as added and turn out to be held under other ids, and others that only look so. */
  countTwins(same: Twin[], alike: Twin[]): void {
    this.twins = { same, alike };
    if (same.length === 0) return;
    this.added.charge = (this.added.charge ?? 0) - same.length;
    this.totals.held += same.length;
  }

  counts() {
    return { added: this.added, ...this.totals };
  }

  warnings(): string[] {
    const { unlinked, parts, charges, cards, unnamed } = this.cautions;
    const { same, alike } = this.twins;
    return [
      same[0] !== undefined &&
        `${counted(same.length, "charge")} already held under another id, as ${same[0].id} is under ${same[0].heldId}. Each stays one charge, which either id finds.`,
      alike[0] !== undefined &&
        `${counted(alike.length, "new charge")} with the card, amount and time of one already held, as ${alike[0].id} has those of ${alike[0].heldId}. Both are kept. If they are one sale, undo this import.`,
      unlinked > 0 &&
        `${counted(unlinked, "refund or chargeback row")} with no link to a charge, so coverage is understated. Export again with the charge's id.`,
      parts > 0 &&
        `${counted(parts, "further charge")} under an id that another charge has. Each is kept, as in "#1021 (2)", and a refund under that id counts against all of them.`,
      unnamed > 0 &&
        `${counted(unnamed, "charge")} with no id, so each is named from its content. Export them with their ids, so that an alert can name one.`,
      charges > 0 &&
        cards === 0 &&
        "no charge has a card's last four, so an alert with no id or ARN can only be matched by a person.",
    ].filter((text) => text !== false);
  }
}
