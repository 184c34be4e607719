// A ledger held in memory, for a corpus: the same reader and the same view as the store's.
import { binsAgree } from "@/lib/core/card-brand";
import type { Ledger, Likeness } from "@/lib/core/ledger";
import { InputError } from "@/lib/core/problem";
import { findLayout, RowSplitter } from "../delimited";
import type { RowWriter } from "./admit";
import { type FileFacts, LedgerKeeper } from "./keeper";
import { knownToLedger, type LedgerOptions, LedgerReader } from "./reader";
import { dayOf, type KeptRow, type LedgerRow, minuteOf, type RowIndex } from "./row";
import { isInRuns } from "./runs";
import { ledgerOver } from "./view";

// prettier-ignore
const KEYS = [
  "id", "alias", "paymentRef", "orderRef", "arn", "cardLast4", "walletLast4", "authCode", "customerId", "subscriptionId",
] as const;

function isLike(row: KeptRow, { from, until, currency, least, most, brands, bin }: Likeness): boolean {
  const inside = row.amount >= least && row.amount <= most && row.postedAt >= from && row.postedAt < until;
  const sameBrand = !brands || !row.brand || brands.includes(row.brand);
  return inside && row.currency === currency && sameBrand && (!bin || !row.bin || binsAgree(bin, row.bin));
}

export function memoryRows(): RowWriter & RowIndex & { noteFile(file: FileFacts): void } {
  const shelves = new Map<string, Map<string | number, KeptRow[]>>();
  const shelf = (key: string, value: string | number) => shelves.get(key)?.get(value) ?? [];
  function shelve(key: string, value: string | number, row: KeptRow): void {
    const own = shelves.get(key) ?? new Map<string | number, KeptRow[]>();
    shelves.set(key, own);
    if (!own.get(value)?.push(row)) own.set(value, [row]);
  }
  const latest = ({ kind, id }: Pick<LedgerRow, "kind" | "id">) => shelf("id", id).findLast((row) => row.kind === kind);
  const like = (days: number[], likeness: Likeness, shelved = "day") =>
    days.flatMap((day) => shelf(shelved, day).filter((row) => isLike(row, likeness)));
  const files: FileFacts[] = [];
  let [sequence, filed] = [0, 0];
  let extent: ReturnType<RowIndex["extent"]> = null;
  let descriptors: string[] = [];
  return {
    latest,
    insert(given, revision) {
      if ((latest(given)?.revision ?? -1) >= revision) return 0;
      const row = Object.assign({}, given, { revision, sequence: ++sequence });
      for (const key of KEYS) if (row[key] !== null) shelve(key, row[key], row);
      if (row.kind === "charge") {
        shelve("day", dayOf(row.postedAt), row);
        shelve("minute", minuteOf(row.postedAt), row);
        if (row.cardLast4 === null) shelve("cardless", dayOf(row.postedAt), row);
      }
      extent = {
        first: Math.min(extent?.first ?? Infinity, row.postedAt),
        last: Math.max(extent?.last ?? -Infinity, row.postedAt),
      };
      return sequence;
    },
    twinsOf: ({ postedAt, amount, currency, cardLast4 }) =>
      (filed === 0 ? [] : shelf("minute", minuteOf(postedAt))).filter(
        (row) =>
          row.sequence <= filed &&
          row.amount === amount &&
          row.currency === currency &&
          (cardLast4 === null || (row.cardLast4 ?? cardLast4) === cardLast4),
      ),
    noteFile(file) {
      files.push(file);
      filed = sequence;
      descriptors = [...new Set([...descriptors, ...file.descriptors])];
    },
    byKey: shelf,
    chargesOn: (days, key, value) =>
      shelf(key, value).filter((row) => row.kind === "charge" && days.includes(dayOf(row.postedAt))),
    chargesLike: (days, likeness, cardless, limit) =>
      like(days, likeness, cardless ? "cardless" : "day").slice(0, limit),
    countLike: (days, likeness, limit) =>
      Math.min(
        limit,
        new Set(like(days, likeness).map((row) => `${minuteOf(row.postedAt)} ${row.cardLast4 ?? row.id}`)).size,
      ),
    filesOf: (row) => files.flatMap(({ runs, asOf, totals }, id) => (isInRuns(runs, row) ? { id, asOf, totals } : [])),
    descriptors: () => descriptors,
    unread: () => [],
    undone: () => 0,
    extent: () => extent,
  };
}

function readInto(kept: ReturnType<typeof memoryRows>, csvText: string): void {
  const text = csvText.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const options: LedgerOptions = { locale: {}, currency: "USD", dayZone: "UTC", chosen: {} };
  const { delimiter, header } = findLayout(text, knownToLedger(options));
  const rows = new RowSplitter(delimiter).push(text, true);
  const headerRow = rows[header.index];
  if (!headerRow || !text.trim().includes("\n")) return;
  const reader = new LedgerReader("ledger.csv", headerRow, options);
  reader.survey(rows);
  reader.settleHabits();
  const keeper = new LedgerKeeper(reader);
  keeper.keep(reader.read(rows), kept);
  keeper.join(keeper.twins(), kept);
  const { refused, facts } = keeper.finish(reader.finish());
  if (refused[0]) throw new InputError(`${refused[0].where}: ${refused[0].cause}`);
  kept.noteFile(facts);
}

/** Throws an InputError on any bad row: a corpus must be whole. A header alone is an empty ledger. */
export function memoryLedger(...csvTexts: string[]): Ledger {
  const kept = memoryRows();
  for (const text of csvTexts) readInto(kept, text);
  return ledgerOver(kept);
}
