import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { commandIn, jsonLines } from "../support/command";
import { alertText, charge, LATE_CHARGE, ledgerCsv } from "../support/dispute-desk";

const FILES = { "ledger.csv": ledgerCsv(charge(), LATE_CHARGE), "alert.txt": alertText(), "empty.txt": "" };
const AT = "--at 2026-03-13T08:00:00Z";

test("works what it can read, names what it cannot, and exports the records", () => {
  const tieout = commandIn(FILES);
  expect(tieout("import ledger ledger.csv").status).toBe(0);
  const { status, stdout, stderr } = tieout(`work alerts alert.txt empty.txt missing.txt ${AT} --json`);
  expect(jsonLines(stdout)).toMatchObject([
    {
      id: "PA-1",
      matched_txn_id: "TX-1",
      disposition: "REFUND_NOW",
      refund_amount: "200.00",
      in_time: true,
      unsure: [],
      reading: { card_last4: "0417" },
    },
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/refused: missing.txt: .*\nrefused: empty.txt: /)]);

  const again = tieout("work alerts -", { input: alertText() });
  expect([again.status, again.stderr]).toEqual([0, expect.stringContaining("0 new, 1 already held.")]);
  expect(again.stdout).toMatch(/PA-1 .* REFUND_NOW +USD 200.00/);

  expect(JSON.parse(tieout("export alerts --format json --from 2026-03-09 --to 2026-03-09").stdout)).toMatchObject([
    { id: "PA-1", status: "waiting", confirmed_by: null },
  ]);
  expect(tieout("export alerts --status confirmed").stdout).toBe("id\n");
});

test("--policy decides the batch and becomes the workspace's next version", () => {
  const tieout = commandIn({ ...FILES, "policy.json": '{ "response_hours": { "SENTINEL": 1 } }' });
  tieout(`work alerts alert.txt ${AT} --policy policy.json --workspace shop`);
  expect(JSON.parse(tieout("export alerts --format json --workspace shop").stdout)).toMatchObject([
    { disposition: "EXPIRED", policy_version: 2 },
  ]);
});

test.each([
  ["work safe alert.txt", /no desk "safe"/],
  ["work alerts alert.txt --at 2026-03-13T08:00", /--at: write an instant with its zone/],
  ["work alerts alert.txt --timezone Mars", /--timezone: not a time zone/],
  ["work alerts alert.txt --policy ledger.csv", /--policy: ledger.csv is not JSON/],
  ["work alerts alert.txt --desk-records none.json", /--desk-records: none.json cannot be read/],
  ["work alerts alert.txt --reader model", /needs a model/],
  ["import ledger ledger.csv --workspace shop --map sum=Total", /--map: a ledger has no field "sum"/],
  ["backup copy.db", /no store in .* to back up/],
  ["export alerts --from March", /--from: write a date/],
])("`%s` exits 2, says why and changes nothing", (line, message) => {
  const tieout = commandIn(FILES);
  const { status, stderr } = tieout(line);
  expect([status, stderr, existsSync(tieout.env.TIEOUT_HOME)]).toEqual([2, expect.stringMatching(message), false]);
});

test("a provider that is half set exits 2 before anything is stored", () => {
  const tieout = commandIn(FILES);
  const { status, stderr } = tieout("work alerts alert.txt", { env: { ...tieout.env, PROVIDER: "anthropic" } });
  expect([status, stderr, existsSync(tieout.env.TIEOUT_HOME)]).toEqual([2, expect.stringMatching(/Set MODEL/), false]);
});

test("a damaged store exits 3, in plain words", () => {
  const tieout = commandIn({ ...FILES, "tieout.db": "This is no database, however long it goes on.".repeat(40) });
  const { status, stderr } = tieout("work alerts alert.txt", { env: { ...tieout.env, TIEOUT_HOME: tieout.cwd } });
  expect([status, stderr]).toEqual([3, expect.stringMatching(/^tieout: The store's file is damaged[^\n]*\n$/)]);
});

test("a setting comes from .env unless the environment has it, even empty", () => {
  const tieout = commandIn({ ...FILES, ".env": "PROVIDER=telepathy\n" });
  expect(tieout("work alerts alert.txt").status).toBe(0);
  expect(tieout("work alerts alert.txt", { env: { ...tieout.env, PROVIDER: undefined } }).stderr).toMatch(
    /The setting PROVIDER is wrong/,
  );
});
