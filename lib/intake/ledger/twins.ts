// Notices charges that the ledger already holds under other ids, as when a file is imported with another id column.
import type { RowWriter } from "./admit";
import { isSameMoment, type KeptRow, type LedgerRow, mayBeDateOnly, minuteOf, seriesOf, shareId } from "./row";

/** Ids of one series name different charges, unless at least so many rows say otherwise. */
const FEWEST_IN_ONE_SERIES = 3;

export interface Twin {
  id: string;
  heldId: string;
  /** The same card at the same time of day, or the same second where a card is not known. */
  exact: boolean;
  sameCard: boolean;
}

const isLinked = (a: LedgerRow, b: LedgerRow) =>
  shareId(a, b) || (a.paymentRef !== null && a.paymentRef === b.paymentRef);

/** Two values of one kind of id tell two charges apart. */
const isToldApart = (a: LedgerRow, b: LedgerRow) =>
  (["arn", "authCode", "customerId", "brand"] as const).some((key) => a[key] && b[key] && a[key] !== b[key]) ||
  (a.paymentRef !== null && b.paymentRef !== null && seriesOf(a.id) === seriesOf(b.id)) ||
  (a.alias !== null && seriesOf(a.alias) === seriesOf(b.id));

export class Twins {
  private readonly found: Twin[] = [];
  /** The held charges that this file states by their own ids, or that have found their twin. */
  private readonly taken = new Set<string>();
  private readonly stated = new Set<string>();
  /** Rows with no card have many twins in a billing run, which are fetched once. */
  private readonly cardless = new Map<string, KeptRow[]>();
  private added = 0;

  noteHeld(id: string): void {
    this.taken.add(id);
    this.stated.add(id);
  }

  noteAdded(row: LedgerRow, writer: RowWriter): void {
    this.added++;
    const held = this.candidates(row, writer);
    if (held.length === 0 || held.some((other) => isLinked(row, other))) return;
    const twin = held.find(
      (other) => !this.taken.has(other.id) && isSameMoment(other.postedAt, row.postedAt) && !isToldApart(row, other),
    );
    if (!twin) return;
    for (const id of [twin.id, twin.alias ?? twin.id]) this.taken.add(id);
    held.splice(held.indexOf(twin), 1);
    const sameCard = row.cardLast4 !== null && row.cardLast4 === twin.cardLast4;
    const toTheSecond = row.postedAt === twin.postedAt && row.postedAt !== minuteOf(row.postedAt);
    const exact = sameCard ? !mayBeDateOnly(row.postedAt) : toTheSecond;
    this.found.push({ id: row.id, heldId: twin.id, exact, sameCard });
  }

  private candidates(row: LedgerRow, writer: RowWriter): KeptRow[] {
    if (row.cardLast4 !== null) return writer.twinsOf(row);
    const key = `${minuteOf(row.postedAt)} ${row.amount} ${row.currency}`;
    const held = this.cardless.get(key) ?? writer.twinsOf(row);
    if (held.length > 1) this.cardless.set(key, held);
    return held;
  }

  /** Once the file has been read. A weak likeness counts only where most of the file's new charges have one. */
  settle(): { same: Twin[]; alike: Twin[] } {
    const twins = this.found.filter(({ heldId }) => !this.stated.has(heldId));
    const isMost = twins.length * 2 >= this.added;
    const isSame = ({ id, heldId, exact, sameCard }: Twin) =>
      seriesOf(id) === seriesOf(heldId)
        ? isMost && twins.length >= FEWEST_IN_ONE_SERIES && (exact || sameCard)
        : isMost || (exact && sameCard);
    return { same: twins.filter(isSame), alike: twins.filter((twin) => !isSame(twin) && twin.sameCard) };
  }
}

/** Makes the two one charge, which either id then finds. Gives the sequence of the row that says so; 0 if none can. */
export function joinTwin({ id, heldId }: Twin, writer: RowWriter): number {
  const [row, held] = [id, heldId].map((each) => writer.latest({ kind: "charge", id: each }));
  if (row?.alias === null) return writer.insert({ ...row, alias: heldId }, row.revision + 1);
  return held?.alias === null ? writer.insert({ ...held, alias: id }, held.revision + 1) : 0;
}
