// Counts what became of a ledger file's rows, and says what the user should know of them.
import { maskCardNumbers } from "@/lib/core/card";
import type { Refusal } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import type { Admission } from "./admit";
import { isContentId } from "./content-ids";
import type { Line } from "./line";
import type { LedgerRow } from "./row";

const MOST_NAMED = 1000;
const MOST_REASONS = 30;

export class Tally {
  rows = 0;
  private readonly added: Record<string, number> = {};
  private readonly skipped = new Map<string, number>();
  private readonly named: Refusal[] = [];
  private readonly totals = { updated: 0, held: 0, refused: 0 };
  private readonly cautions = { unlinked: 0, parts: 0, charges: 0, cards: 0, unnamed: 0 };

  count(row: LedgerRow, admission: Exclude<Admission, object>): void {
    // A void was counted among the skipped rows.
    if (row.kind.startsWith("void") && row.amount === 0) return;
    if (admission === "held" || admission === "updated") return void this.totals[admission]++;
    this.added[row.kind] = (this.added[row.kind] ?? 0) + 1;
    if (admission === "part") this.cautions.parts++;
    if (row.kind !== "charge")
      return void (this.cautions.unlinked += Number((row.paymentRef ?? row.orderRef) === null));
    this.cautions.charges++;
    if (row.cardLast4 !== null) this.cautions.cards++;
    if (isContentId(row.id)) this.cautions.unnamed++;
  }

  skip(written: string): void {
    const reason =
      this.skipped.has(written) || this.skipped.size < MOST_REASONS ? maskCardNumbers(written).slice(0, 60) : "other";
    this.skipped.set(reason, (this.skipped.get(reason) ?? 0) + 1);
  }

  refuse(refusal: Refusal): void {
    if (++this.totals.refused <= MOST_NAMED) this.named.push(refusal);
  }

  counts() {
    return { added: this.added, skipped: Object.fromEntries(this.skipped), ...this.totals };
  }

  refusals(file: string): Refusal[] {
    const more = this.totals.refused - this.named.length;
    const cause = `${counted(more, "more row")} could not be read. Mend those above and import the file again to see them.`;
    return more > 0 ? [...this.named, { where: file, cause }] : this.named;
  }

  warnings(line: Line): string[] {
    const { unlinked, parts, charges, cards, unnamed } = this.cautions;
    const damaged = [...line.damaged.keys()].map(
      (field) =>
        `a spreadsheet rounded values in the column ${line.headerOf(field)} to numbers such as 2.44E+22, so they are treated as absent. Import the export as it was downloaded.`,
    );
    return [
      ...damaged,
      unlinked > 0 &&
        `${counted(unlinked, "refund or chargeback row")} with no link to a charge, so coverage is understated. Export again with the charge's id.`,
      parts > 0 &&
        `${counted(parts, "further charge")} under an id that another charge has. Each is kept, as in "#1021 (2)", and a refund under that id counts against all of them.`,
      unnamed > 0 &&
        `${counted(unnamed, "charge")} with no id, so each is named from its content. Another export of the same charges with their ids would add them twice.`,
      charges > 0 &&
        cards === 0 &&
        "no charge has a card's last four, so an alert with no id or ARN can only be matched by a person.",
    ].filter((text) => text !== false);
  }
}
