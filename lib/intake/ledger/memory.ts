// A ledger held in memory, for a corpus: the same reader and the same view as the store's.
import { DAY } from "@/lib/core/calendar";
import type { Ledger } from "@/lib/core/ledger";
import { InputError } from "@/lib/core/problem";
import { findLayout, RowSplitter } from "../delimited";
import type { RowWriter } from "./admit";
import { knownToLedger, type LedgerOptions, LedgerReader } from "./reader";
import type { KeptRow, LedgerRow, RowIndex } from "./row";
import { ledgerOver } from "./view";

const KEYS = ["id", "alias", "paymentRef", "orderRef", "arn", "cardLast4", "walletLast4", "authCode"] as const;

export function memoryRows(): RowWriter & RowIndex {
  const shelves = new Map<string, KeptRow[]>();
  const shelf = (key: string, value: string | number) => shelves.get(`${key} ${value}`) ?? [];
  const shelve = (key: string, value: string | number, row: KeptRow) => {
    const rows = shelf(key, value);
    rows.push(row);
    shelves.set(`${key} ${value}`, rows);
  };
  const latest = ({ kind, id }: Pick<LedgerRow, "kind" | "id">) => shelf("id", id).findLast((row) => row.kind === kind);
  const chargesOf = (days: number[]) => days.flatMap((day) => shelf("day", day));
  let sequence = 0;
  let extent: ReturnType<RowIndex["extent"]> = null;
  return {
    latest,
    insert(given, revision) {
      if ((latest(given)?.revision ?? -1) >= revision) return false;
      const row = { ...given, revision, sequence: ++sequence };
      for (const key of KEYS) if (row[key] !== null) shelve(key, row[key], row);
      if (row.kind === "charge") shelve("day", Math.floor(row.postedAt / DAY), row);
      extent = {
        first: Math.min(extent?.first ?? Infinity, row.postedAt),
        last: Math.max(extent?.last ?? -Infinity, row.postedAt),
      };
      return true;
    },
    byKey: shelf,
    chargesOn: (days, key, value) =>
      shelf(key, value).filter((row) => row.kind === "charge" && days.includes(Math.floor(row.postedAt / DAY))),
    chargesBetween: (days, least, most) => chargesOf(days).filter(({ amount }) => amount >= least && amount <= most),
    extent: () => extent,
  };
}

/** Throws an InputError on any bad row: a corpus must be whole. A header alone is an empty ledger. */
export function memoryLedger(csvText: string): Ledger {
  const text = csvText.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const options: LedgerOptions = { locale: {}, currency: "USD", dayZone: "UTC", chosen: () => ({}) };
  const { delimiter, header } = findLayout(text, knownToLedger(options));
  const rows = new RowSplitter(delimiter).push(text, true);
  const kept = memoryRows();
  const headerRow = rows[header.index];
  if (headerRow && text.trim().includes("\n")) {
    const reader = new LedgerReader("ledger.csv", headerRow, options);
    reader.survey(rows);
    reader.settleHabits();
    reader.keep(reader.read(rows), kept);
    const [refusal] = reader.finish().refused;
    if (refusal) throw new InputError(`${refusal.where}: ${refusal.cause}`);
  }
  return ledgerOver(kept);
}
