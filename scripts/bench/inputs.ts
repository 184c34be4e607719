// The benchmark's files. Each row follows from its place alone, so an alert can name its charge without the ledger in memory.
import { closeSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import path from "node:path";
import { addDays, DAY, formatInstant, HOUR } from "@/lib/core/calendar";
import { formatMinor } from "@/lib/core/money";

const STORES = ["#014 TUCSON AZ", "#022 TEMPE AZ", "#031 RENO NV", "#047 BOISE ID", "ONLINE"];
const NAMES = ["NOOR HADDAD", "IVAN PETROV", "MEI TANAKA", "OLU ADEYEMI", "SARA LINDQVIST", "RAUL ORTEGA", "ANNE WEBB"];
const REFUND_EVERY = 10;

/** A year of one merchant's rows, in order of posting, with ids in no order. */
export interface Books {
  rows: number;
  year: number;
  /** Four charges in five are for this price, as with a subscription. */
  price?: number;
  /** The rows are in no order. */
  isShuffled?: boolean;
}

/** A bijection on 32 bits, so that ids are scattered and never collide. */
function scatter(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  return (Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b) ^ 0x5bd1e995) >>> 0;
}

function chargeAt({ rows, year, price }: Books, place: number) {
  const chance = scatter(place + 1);
  return {
    id: `ch_${chance.toString(36).padStart(7, "0")}${year}`,
    postedAt: Date.UTC(year, 0, 1) + Math.floor(((place / rows) * 364 * DAY) / 1000) * 1000,
    amount: formatMinor((chance % 5 > 0 ? price : undefined) ?? 500 + (scatter(chance) % 49_500), "USD"),
    last4: String((chance >>> 8) % 10_000).padStart(4, "0"),
    store: `ALDER & FINCH ${STORES[(chance >>> 4) % STORES.length]}`,
    name: NAMES[chance % NAMES.length],
  };
}

function writeLines(file: string, header: string, count: number, lineAt: (place: number) => string): string {
  const handle = openSync(file, "w");
  writeSync(handle, `${header}\n`);
  for (let from = 0; from < count; from += 10_000) {
    const length = Math.min(10_000, count - from);
    writeSync(handle, Array.from({ length }, (_, place) => `${lineAt(from + place)}\n`).join(""));
  }
  closeSync(handle);
  return file;
}

export function writeLedger(file: string, books: Books): string {
  const header = "type,id,posted_at,amount,currency,card_last4,descriptor,cardholder_name,transaction_id";
  const places = Array.from({ length: books.isShuffled ? books.rows : 0 }, (_, place) => place);
  places.sort((a, b) => scatter(~a) - scatter(~b));
  return writeLines(file, header, books.rows, (line) => {
    const place = places[line] ?? line;
    const { id, postedAt, amount, last4, store, name } = chargeAt(books, place);
    const at = formatInstant(postedAt);
    const isRefund = place % REFUND_EVERY === REFUND_EVERY - 1;
    return isRefund
      ? `refund,re${id.slice(2)},${at},2.00,USD,,,,${chargeAt(books, place - 1).id}`
      : `charge,${id},${at},${amount},USD,${last4},${store},${name},`;
  });
}

/** One charge more, on a card and at a time that no alert names. */
export function writeOneRow(file: string, nth: number): string {
  const header = "type,id,posted_at,amount,currency,card_last4";
  return writeLines(file, header, 1, () => `charge,daily_${nth},2026-02-0${nth}T12:00:00Z,3.17,USD,0001`);
}

/** Alerts are spread evenly over the charges, and are issued now, so that their clocks run. */
function alertAt(books: Books, count: number, place: number) {
  const row = Math.floor((place * books.rows) / count);
  const charge = chargeAt(books, row % REFUND_EVERY === REFUND_EVERY - 1 ? row - 1 : row);
  const issuedAt = formatInstant(Math.floor(Date.now() / HOUR) * HOUR - (scatter(place) % 36_000) * 1000);
  return { ...charge, alertId: `PA-${100_000 + place}`, issuedAt, date: formatInstant(charge.postedAt).slice(0, 10) };
}

export function writeAlertTable(file: string, books: Books, count: number, idEnding = ""): string {
  const header =
    "alert_id,network,issued_at,card_last4,cardholder,transaction_date,transaction_amount,currency,descriptor";
  return writeLines(file, header, count, (place) => {
    const { alertId, issuedAt, last4, name, date, amount, store } = alertAt(books, count, place);
    return [alertId + idEnding, "AEGIS", issuedAt, last4, name, date, amount, "USD", store].join(",");
  });
}

/** One labelled message a file. */
export function writeAlertFiles(folder: string, books: Books, count: number): string {
  mkdirSync(folder, { recursive: true });
  for (let place = 0; place < count; place += 1) {
    const { alertId, issuedAt, last4, name, date, amount, store } = alertAt(books, count, place);
    const fields = {
      "Alert ID": alertId,
      Network: "AEGIS",
      "Issued (UTC)": issuedAt,
      Card: `**** **** **** ${last4}`,
      Cardholder: name,
      "Transaction amount": `USD ${amount}`,
      "Disputed amount": `USD ${amount}`,
      "Transaction date": date,
      "Merchant descriptor": store,
      "Reason given": "Charge not recognised",
    };
    const lines = Object.entries(fields).map(([label, value]) => `${`${label}:`.padEnd(22)}${value}\n`);
    writeFileSync(path.join(folder, `${alertId}.txt`), `PREVENTION ALERT\n${lines.join("")}`);
  }
  return folder;
}

/** Every second row has an alert, and none of those has a refund but the ninth of each ten. */
export function writeCorpus(folder: string, cases: number): string {
  const books = { rows: cases * 2, year: 2025 };
  writeAlertFiles(path.join(folder, "inbox"), books, cases);
  writeLedger(path.join(folder, "ledger.csv"), books);
  const keys = Array.from({ length: cases }, (_, place) => {
    const { alertId, id } = alertAt(books, cases, place);
    const disposition = (place * 2) % REFUND_EVERY === REFUND_EVERY - 2 ? "PARTIAL_REFUND" : "REFUND_NOW";
    return JSON.stringify({
      id: alertId,
      group: "structured",
      kind: "clean",
      expect: { matched_txn_id: id, disposition },
    });
  });
  writeFileSync(path.join(folder, "expected.jsonl"), `${keys.join("\n")}\n`);
  return folder;
}

export function writeSessions(file: string, banks: number, days: number): string {
  return writeLines(file, "bank,gaming_date,team,counted,expected,supervisor", banks * days, (place) => {
    const day = Math.floor(place / banks);
    const counted = formatMinor(1_700_000 + (scatter(place) % 4001) - 2000, "USD");
    const team = ["RED", "GREEN", "BLUE"][day % 3];
    return [`BK-${1000 + (place % banks)}`, addDays("2024-01-01", day), team, counted, "17000.00", "Imani Cole"].join(
      ",",
    );
  });
}

/** Days are counted from New Year, and `to` is not among them. */
export interface Days {
  from: number;
  to: number;
}

function writeDays(
  file: string,
  header: string,
  { from, to }: Days,
  each: number,
  cellsOf: (nth: number, luck: number) => unknown[],
) {
  return writeLines(file, header, (to - from) * each, (line) => {
    const place = from * each + line;
    return [addDays("2025-01-01", Math.floor(place / each)), ...cellsOf(place % each, scatter(place))].join(",");
  });
}

/** A meter report and a count report. Banks have ten machines, and one box in 200 is over the rule. */
export function writeFloor(folder: string, machines: number, days: Days): string[] {
  const bills = (luck: number) => 20 * (60 + (luck % 120));
  const slip = (luck: number) => [-200, -20, -5, 5, 20][Math.floor(luck / 120) % 200] ?? 0;
  return [
    writeDays(
      path.join(folder, "meters.csv"),
      "gaming_date,machine,bank,bills_meter_start,bills_meter_end,vouchers_expected",
      days,
      machines,
      (nth, luck) => [10_000 + nth, `A-${Math.floor(nth / 10)}`, luck % 1e6, (luck % 1e6) + bills(luck), luck % 3000],
    ),
    writeDays(
      path.join(folder, "counts.csv"),
      "gaming_date,machine,team,bills_counted,vouchers_counted",
      days,
      machines,
      (nth, luck) => [10_000 + nth, "RED", bills(luck) + slip(luck), luck % 3000],
    ),
  ];
}

/** A balancing summary. Branches have ten tellers, and eight closes in 100 are out. */
export function writeCloses(folder: string, tellers: number, days: Days): string[] {
  const out = (luck: number) => [-50, -20, -5, -1, 1, 5, 20, 50][luck % 100] ?? 0;
  return [
    writeDays(
      path.join(folder, "closes.csv"),
      "business_date,custodian,branch,station,system_balance,counted_balance",
      days,
      tellers,
      (nth, luck) => [
        `T${nth}`,
        `B${Math.floor(nth / 10)}`,
        nth % 10,
        6000 + (luck % 6000),
        6000 + (luck % 6000) + out(luck),
      ],
    ),
  ];
}
