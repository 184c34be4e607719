import "../../support/seed";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatMinor } from "@/lib/core/money";
import { cashDesk } from "@/lib/desks/cash";
import { policy, workAll } from "./support";

const table = (name, [header, ...rows]) => ({
  name,
  header,
  rows: rows.map((cells, index) => ({ number: index + 2, cells })),
});
const lines = (name, ...rows) =>
  table(
    name,
    rows.map((row) => row.split(";")),
  );
const drawers = (...rows) =>
  lines("drawers.csv", "branch;station;business_date;system_balance;counted_balance;notes", ...rows);
const items = (...rows) =>
  lines("items.csv", "branch;station;business_date;kind;reference;description;amount;source_amount;status", ...rows);
const SHORT = "Quay;02;2026-03-10;900.00;600.00;";
const SELL = "Quay;2;2026-03-10;vault;V-1;sell;300;;not posted";

function load(tables, hints = {}) {
  const { documents, refused } = cashDesk.fromTables(tables, hints, policy);
  return { records: workAll(documents), refused };
}

it("works its own templates", () => {
  const templates = cashDesk.tables.map(({ name, columns, example }) =>
    table(name, [columns.map((column) => column.name), ...example]),
  );
  expect(load(templates)).toMatchObject({
    refused: [],
    records: [
      { code: "MISSED-ENTRY", unsure: [] },
      { code: "ENTRY-TRANSPOSITION", unsure: [] },
    ],
  });
});

it("joins items to their drawer in either order, though a spreadsheet dropped a zero", () => {
  expect(load([items(SELL), drawers(SHORT)]).records).toMatchObject([
    { code: "MISSED-ENTRY", unsure: [], reading: { id: "QUAY-2-2026-03-10" } },
  ]);
});

it("skips a row of totals, and takes station 2.0 for 02", () => {
  expect(load([drawers(SHORT), items(SELL.replace(";2;", ";2.0;"), "Total;;;;;;300;;")])).toMatchObject({
    refused: [],
    records: [{ code: "MISSED-ENTRY", unsure: [] }],
  });
});

it("takes a kind by the one kind that it names", () => {
  const kindOf = (kind) => load([drawers(SHORT), items(SELL.replace("vault", kind))]);
  expect(kindOf("Vault transfer").records).toMatchObject([{ code: "MISSED-ENTRY", unsure: [] }]);
  expect(kindOf("Vault strap").refused).toHaveLength(1);
});

it("names the tests that could not run without items", () => {
  expect(load([drawers(SHORT)]).records).toMatchObject([
    { code: "TRUE-DIFFERENCE", unsure: [expect.stringMatching(/CDC-1.*CDC-4/)] },
  ]);
  expect(load([drawers(SHORT), items()]).records[0].unsure).toEqual([]);
});

it("reads a drawer's notes", () => {
  expect(load([drawers(`${SHORT}I sold 300 to the vault and never posted it.`), items()]).records).toMatchObject([
    { code: "MISSED-ENTRY", unsure: [] },
  ]);
});

it("takes other headers by map, decimal commas and day-first dates", () => {
  const foreign = lines("kasse.csv", "Filiale;station;date;system;counted", "Quay;2;31.03.2026;1.900,50;1.900,00");
  expect(load([foreign], { map: { branch: "Filiale" } }).records[0].printed).toMatchObject({
    difference: "-0.50",
    business_date: "2026-03-31",
  });
  expect(load([foreign]).refused).toEqual([{ where: "kasse.csv", cause: expect.stringContaining("--map branch") }]);
});

describe("a bad row is refused by row and column, and the rest is kept", () => {
  it.each([
    ["Quay;03;2026-03-10;900.00;;", "row 3, column counted_balance", "never read as zero"],
    ["Quay;03;2026-03-10;9OO;1.00;", "row 3, column system_balance", "not an amount"],
    ["Quay;03;soon;900.00;1.00;", "row 3, column business_date", "not a date"],
    ["Quay;03;2026-03-10;900.00;EUR 1.00;", "row 3, column counted_balance", "not in USD"],
    ["Quay;02;2026-03-10;900.00;1.00;", "row 3", "other values"],
  ])("%s", (row, where, cause) => {
    const { records, refused } = load([drawers(SHORT, row)]);
    expect(records).toHaveLength(1);
    expect(refused).toEqual([{ where: `drawers.csv, ${where}`, cause: expect.stringContaining(cause) }]);
  });

  it.each([
    ["a bad amount", items(SELL.replace("300", "3OO"))],
    ["an unknown kind", items(SELL.replace("vault", "safe"))],
    ["a misspelt branch", items(SELL.replace("Quay", "Qauy"))],
    ["a bad date", items(SELL.replace("2026-03-10", "?"))],
    ["a broken row", { ...items(), broken: [{ number: 2, cells: ["Quay"] }] }],
  ])("and %s among the items leaves their drawer unsure", (_, broken) => {
    expect(load([drawers(SHORT), broken]).records[0].unsure).toEqual([expect.stringContaining("refused")]);
  });
});

it("reads back the amounts of every item that it prints, whatever its reference and description", () => {
  const words = fc.constantFrom(
    "",
    "7",
    "Ticket 12",
    "V-1",
    "2026/0041",
    "Total Fuels",
    "USD 20",
    "$20 notes",
    "bag no. 4",
    "10:15",
    "100.00",
    "Remark: late",
    "a".repeat(60),
  );
  const minor = fc.integer({ min: 1, max: 999_999_999 });
  fc.assert(
    fc.property(
      fc.constantFrom("strap", "entry", "vault", "transit", "adjustment"),
      words,
      words,
      minor,
      minor,
      (kind, reference, description, amount, source) => {
        const row = [
          "Quay;2;2026-03-10",
          kind,
          reference,
          description,
          formatMinor(amount, "USD"),
          formatMinor(source, "USD"),
          "posted",
        ].join(";");
        const { facts } = load([drawers(SHORT), items(row)]).records[0].reading;
        const read = {
          strap: facts.straps,
          entry: facts.entries,
          vault: facts.tickets,
          transit: facts.transit,
          adjustment: facts.adjustments,
        }[kind];
        expect(read).toMatchObject([
          { strap: { counted: amount, logged: source }, entry: { keyed: amount, source } }[kind] ?? { amount },
        ]);
      },
    ),
    { numRuns: 400 },
  );
});
