// Sessions from tables, through the real intake.
import { expect, test } from "vitest";
import { dropDesk } from "@/lib/desks/drop";
import { readDocuments } from "@/lib/intake/documents";
import { policy, read, work } from "./sheets";

async function load(lines, hints = {}) {
  const file = { name: "sessions.csv", bytes: Buffer.from(`${lines.join("\n")}\n`) };
  const { documents, refused, warnings } = await readDocuments([file], dropDesk, hints, policy);
  const problems = refused.map(({ where, cause }) => `${where}: ${cause}`).join("\n");
  return { records: work(documents), ids: documents.map((document) => read(document).id), problems, warnings };
}
const HEADER = "bank,gaming_date,team,counted,expected";
const BY_LEG = "bank,gaming_date,team,leg,counted,expected";

test("the template loads: legs are summed, and its slip is read", async () => {
  const [{ columns, example }] = dropDesk.tables;
  const { records, ids, problems } = await load([columns.map(({ name }) => name), ...example].map((row) => row.join()));
  expect([ids, problems]).toEqual([["BK-0210-2026-03-11", "BK-0210-2026-03-12"], ""]);
  expect(records[0]).toMatchObject({
    variance: "-12.00",
    cause: "BILL_JAM_UNDERCOUNT",
    owner: "Imani Cole",
    unsure: [],
  });
});

test("semicolons, decimal commas, day-first dates and mapped headers give the same record", async () => {
  const clean = await load([HEADER, "BK-1,2026-03-13,AMBER,9988.50,10000.00"]);
  const saved = await load(["Reihe;Gaming Date;Team;Counted;Expected", "bk-1;13.03.2026;Amber;9.988,50;10.000,00"], {
    map: { bank: "Reihe" },
  });
  expect(saved.records).toEqual(clean.records);
  expect(clean.records[0].variance).toBe("-11.50");
});

test("a blank figure is missing; a bad row is named and the rest is kept", async () => {
  const { records, problems } = await load([
    HEADER,
    "BK-1,2026-03-11,A,,100.00",
    "BK-1,2026-03-12,A,lots,100.00",
    "BK-1,2026-03-13,A,100.00,100.00",
  ]);
  expect(records.map(({ verdict }) => verdict)).toEqual(["COUNT_INCOMPLETE", "RECONCILED"]);
  expect(problems).toMatch(/^sessions.csv, row 3, column counted: "lots"/);
});

test.each([
  ["an unreadable amount", "BK-1,2026-03-11,A,FILLS,lots,5.00"],
  ["an unreadable date", "BK-1,soon,A,FILLS,5.00,5.00"],
  ["too many cells", "BK-1,2026-03-11,A,FILLS,1,005.00,5.00"],
  ["another team", "BK-1,2026-03-11,B,FILLS,5.00,5.00"],
  ["the same leg with another figure", "BK-1,2026-03-11,A,CURRENCY,7.00,9.00"],
])("a session is left out whole when one leg has %s", async (_name, row) => {
  const { ids, problems } = await load([
    BY_LEG,
    "BK-1,2026-03-11,A,CURRENCY,9.00,9.00",
    row,
    "BK-2,2026-03-11,A,CURRENCY,9.00,9.00",
  ]);
  expect(ids).toEqual(["BK-2-2026-03-11"]);
  expect(problems).toContain("The session of BK-1 on 2026-03-11 was left out");
});

test("a repeated row and a total row are not counted twice", async () => {
  const legs = ["CURRENCY,8.00,9.00", "CURRENCY,8.00,9.00", "Coin 25c,2.00,2.00", "Total,10.00,11.00"];
  const { records, warnings } = await load([BY_LEG, ...legs.map((leg) => `BK-1,2026-03-11,A,${leg}`)]);
  expect(records).toMatchObject([{ counted: "10.00", variance: "-1.00", unsure: [] }]);
  expect(warnings).toEqual([expect.stringContaining("1 repeated row")]);
});

test("a missing column and an ambiguous date are named with the way out", async () => {
  expect((await load(["bank,gaming_date,counted,expected", "BK-1,2026-03-11,1.00,1.00"])).problems).toMatch(
    /team[^]*--map/,
  );
  expect((await load([HEADER, "BK-1,03/04/2026,A,1.00,1.00"])).problems).toContain("--date-order");
});

test("a report's total line is no session, and a failed lookup is a missing figure", async () => {
  const { records, problems } = await load([HEADER, "BK-1,2026-03-11,A,100.00,#N/A", "Total,,,100.00,"]);
  expect([records.map(({ verdict }) => verdict), problems]).toEqual([["COUNT_INCOMPLETE"], ""]);
});
