import { appendFileSync, readdirSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listRefused, retryRefused } from "@/lib/workflow/connections/refused";
import { replaceColumn } from "@/lib/workflow/import/column-maps";
import { importHistory } from "@/lib/workflow/import/history";
import { undoImport } from "@/lib/workflow/import/undo";
import { freshContext, scratchFolder } from "../support/context";
import { deskOn, table } from "../support/desk";
import { alertText, charge, ledgerCsv } from "../support/dispute-desk";
import { connect, filesWith } from "./support/connected";

const counts = table("bank,gaming_date,team,counted,expected");

function watched(name, settings = {}) {
  const [context, folder] = [freshContext(), scratchFolder()];
  const source = connect(context, "folder", { path: folder, desk: name, settle: "0.1", ...settings });
  const at = (file) => path.join(folder, file);
  return {
    context,
    folder,
    source,
    at,
    desk: deskOn(name, context),
    drop: (file, text) => writeFileSync(at(file), text),
  };
}

test("a file is taken once it has stopped growing, and once only", async () => {
  const { context, source, desk, drop, at, folder } = watched("drop");
  drop("day.csv", counts("A,2026-03-02,RED,900.00,900.00").slice(0, -6));
  for (const name of ["next.csv.part", "~$day.xlsx", ".hidden"]) drop(name, counts("Z,2026-03-02,RED,1.00,1.00"));
  drop("empty.csv", "");
  symlinkSync(at("next.csv.part"), at("link.csv"));
  const growing = setInterval(() => utimesSync(at("day.csv"), new Date(), new Date()), 10);
  expect((await source.pull()).taken).toBe(0);
  clearInterval(growing);

  appendFileSync(at("day.csv"), "00.00\n");
  expect(await source.pull()).toEqual({ taken: 1, refused: [], error: null });
  expect(await desk.each("verdict")).toEqual({ "A-2026-03-02": "RECONCILED" });
  // A system that writes the same file again does not bring back what a person undid.
  await undoImport(context, importHistory(context, "drop")[0].id);
  drop("day.csv", counts("A,2026-03-02,RED,900.00,900.00"));
  expect([(await source.pull()).taken, await desk.all(), readdirSync(folder).length]).toEqual([0, [], 6]);
});

test("a refused file comes in once its columns are pointed out, or once it is mended where it lies", async () => {
  const { context, source, desk, drop, at } = watched("drop");
  drop("own.csv", table("bank,gaming_date,team,Zaehlung,expected")("A,2026-03-02,RED,900.00,900.00"));
  drop("slip.csv", counts("B,2026-03-02,RED,900.00,900.00", "C,someday,RED,900.00,900.00"));
  drop("scan.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"));
  expect((await source.pull()).refused.map(({ where }) => where).sort()).toEqual(["own.csv", "scan.png", "slip.csv"]);
  expect((await source.pull()).refused).toEqual([]);

  replaceColumn(context, { scope: "drop", field: "counted", header: "Zaehlung" });
  drop("slip.csv", counts("B,2026-03-02,RED,900.00,900.00", "C,2026-03-02,RED,900.00,900.00"));
  rmSync(at("scan.png"));
  await source.pull();
  expect(
    listRefused(context)
      .map(({ label }) => label)
      .sort(),
  ).toEqual(["own.csv", "scan.png"]);
  retryRefused(
    context,
    listRefused(context).map(({ id }) => id),
  );
  await source.pull();
  expect(Object.keys(await desk.each("verdict")).sort()).toEqual(["A-2026-03-02", "B-2026-03-02", "C-2026-03-02"]);
  expect(listRefused(context)).toMatchObject([
    { label: "scan.png", cause: expect.stringContaining("no longer where") },
  ]);
});

test("the dispute desk's folder takes ledgers too, and keeps no card number of a file or its name", async () => {
  const { context, source, desk, drop, folder } = watched("alerts");
  drop("alert 4111111111111111.txt", alertText().replace("**** 0417", "4111 1111 1111 1111"));
  drop("ledger.csv", ledgerCsv(charge({ last4: "1111" })));
  await source.pull();
  expect(await desk.each("disposition")).toEqual({ "PA-1": "REFUND_NOW" });
  for (const number of ["4111111111111111", "4111 1111 1111 1111"])
    expect(filesWith(context.store.home, number)).toEqual([]);
  rmSync(folder, { recursive: true });
  expect((await source.pull()).error).toBe(`${folder} cannot be read. There is no such file or folder.`);
  expect(() => source.change({ path: context.store.home })).toThrow("outside Tieout's own data folder");
});

test("a source supplies the values that its files lack", async () => {
  const { source, desk, drop } = watched("cash", { set: "branch = Elm; station=T1" });
  drop("close.csv", table("business_date,counted_balance,system_balance")("2026-03-02,98.00,100.00"));
  await source.pull();
  expect(await desk.all()).toMatchObject([{ branch: "Elm", difference: "-2.00" }]);
  expect(() => source.change({ set: "brunch=Elm" })).toThrow('no field "brunch"');
  expect(() => source.change({ set: "Elm" })).toThrow("write it as field=value");
});
