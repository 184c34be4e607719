// A large ledger is read on another thread, which must change nothing.
import { expect, test } from "vitest";
import { ledgerOptions } from "@/lib/workflow/import/ledger";
import { knownToLedger } from "@/lib/intake/ledger/reader";
import { openLedger } from "@/lib/intake/ledger/sources";
import { books, HEADER } from "./support";

const MORE =
  "arn,auth_code,order_id,wallet_last4,card_brand,card_bin,wallet,customer_id,subscription_id,status,padding";
const charge = (id, amount = "5.00") =>
  `charge,${id},2026-03-09T15:12:00Z,${amount},USD,0417,SHOP,NOOR HADDAD,,74537604221431003881865,A1B2C3,O-${id},9921,Visa,424242,Apple Pay,C-1,S-1,`;
const refund = (id, amount) => `refund,${id},2026-03-10T09:00:00Z,${amount},USD,,,,TX-1,,,,,,,,,,`;
const ledgerOf = (rows, padding) =>
  `${HEADER},${MORE}\n${rows.map((row) => `${row},${"x".repeat(padding)}\n`).join("")}`;
const MANY = Array.from({ length: 3000 }, (_, number) => charge(`TX-${number}`));
const WIDE = 2500;

async function afterTwoFiles(padding) {
  const { context, load, file } = books();
  const rows = [
    ...MANY,
    refund("RF-1", "1.00"),
    refund("RF-1", "2.00"),
    charge("TX-5", "6.00"),
    `${charge("TX-X")}failed`,
  ];
  const text = ledgerOf([charge("BAD", "much"), ...rows], padding);
  const first = await load(ledgerOf([refund("RF-1", "some")], 0), {}, "first.csv");
  const results = [first, await load(text)];
  const [table] = await openLedger({ name: "a", path: file(text) }, knownToLedger(ledgerOptions(context, {})));
  const tables = ["ledger_rows", "unread_rows", "ledger_runs"];
  const stored = tables.map((name) => context.store.sqlite.prepare(`select * from ${name}`).all());
  return { isApart: table.large !== undefined, results, stored };
}

test("rows, refusals, conflicts and unread refunds come out the same on either thread", async () => {
  const [here, apart] = [await afterTwoFiles(0), await afterTwoFiles(WIDE)];
  expect([here.isApart, apart.isApart]).toEqual([false, true]);
  expect(here.results[1].files[0]).toMatchObject({ added: { charge: 3000, refund: 1 }, refused: 3 });
  expect(here.stored[1].map((row) => row.answered_by !== null)).toEqual([true, false]);
  expect({ ...apart, isApart: false }).toEqual(here);
});

test("a fault of the whole file, found at its end, takes back its rows and names the cause", async () => {
  const { load, listed } = books();
  const { refused } = await load(`${ledgerOf(MANY, WIDE)}"${"never closed ".repeat(100_000)}`);
  expect(refused).toEqual([{ where: "ledger.csv", cause: expect.stringContaining("runs on for over 1 MB") }]);
  expect(listed()).toEqual([]);
});
