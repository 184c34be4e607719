// The command line's measures: importing a ledger, and working alerts and count sessions.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import path from "node:path";
import { counted } from "@/lib/core/words";
import { type Books, writeAlertFiles, writeAlertTable, writeLedger, writeOneRow, writeSessions } from "./inputs";
import { type Figure, type Measure, within } from "./measure";
import { medianOf, medianRun, newHome, timed, type Timing } from "./processes";

const linesIn = ({ output }: Timing) => output().trimEnd().split("\n");

async function importBeside(scratch: string, books: Books, ...bareWords: string[]) {
  const ledger = writeLedger(path.join(scratch, "ledger.csv"), books);
  const inThrowAway = (run: (folder: string) => Promise<Timing>) => () => {
    const folder = mkdtempSync(path.join(scratch, "import-"));
    return run(folder).finally(() => rmSync(folder, { recursive: true }));
  };
  const bareWith = (folder: string) => [
    "scripts/bench/bare-import.mjs",
    ledger,
    path.join(folder, "bare.db"),
    ...bareWords,
  ];
  const runBare = inThrowAway((folder) => timed(folder, process.execPath, bareWith(folder)));
  const runOwn = inThrowAway((folder) => newHome(folder).run("import", "ledger", ledger));
  // By turns, so that a slow minute falls on both.
  const bares: Timing[] = [];
  const own = await medianRun(async () => {
    bares.push(await runBare());
    return runOwn();
  });
  const bare = medianOf(bares);
  return { own, bare, size: counted(books.rows, "row") };
}

export const measureImport: Measure = async ({ scratch, sized }) => {
  const { own, bare, size } = await importBeside(scratch, { rows: sized(1_000_000), year: 2025 });
  const shuffled = await importBeside(scratch, { rows: sized(300_000), year: 2025, isShuffled: true }, "one-index");
  const name = "bare papaparse and better-sqlite3";
  return [
    { id: "import", work: "Import a ledger", size, unit: "s", ...within(1.3, own.seconds, name, bare.seconds) },
    {
      id: "import-memory",
      work: "Import a ledger, peak memory",
      size,
      value: own.megabytes,
      unit: "MB",
      baseline: { name, value: bare.megabytes },
      target: "under 400 MB",
      met: own.megabytes < 400,
    },
    {
      ...{ id: "import-shuffled", work: "Import a ledger in no order", size: shuffled.size, unit: "s" },
      ...within(2, shuffled.own.seconds, "the same, with one index", shuffled.bare.seconds),
    },
  ];
};

export const measureAlerts: Measure = async ({ scratch, sized }) => {
  const count = sized(10_000);
  async function against(rows: number): Promise<number> {
    const books = { rows, year: 2025, price: 1499 };
    const ledger = writeLedger(path.join(scratch, "ledger.csv"), books);
    const inbox = writeAlertFiles(path.join(scratch, "inbox"), books, count);
    const run = await medianRun(async () => {
      const home = newHome(scratch);
      await home.run("import", "ledger", ledger);
      return home.run("work", "alerts", inbox, "--json").finally(() => rmSync(home.folder, { recursive: true }));
    });
    // Among so many of one price a last four is often no proof, and a person has to pick. But each finds its charge.
    assert.equal(linesIn(run).filter((line) => /"disposition":"(?!NO_MATCH)/.test(line)).length, count);
    return run.seconds;
  }
  const [few, many] = [sized(10_000), sized(1_000_000)];
  const [small, large] = [await against(few), await against(many)];
  const work = "Read, decide and store alerts, a file each";
  const sizeOf = (rows: number) => `${counted(count, "alert")}, ${counted(rows, "row")}`;
  return [
    {
      id: "alerts",
      work,
      size: sizeOf(few),
      value: count / small,
      unit: "a second",
      baseline: null,
      target: "3,000 a second or more",
      met: count / small >= 3000,
    },
    {
      id: "alerts-large",
      work,
      size: sizeOf(many),
      unit: "s",
      ...within(1.5, large, `against ${counted(few, "row")}`, small),
    },
  ];
};

export const measureDaily: Measure = async ({ scratch, sized }) => {
  const books = { rows: sized(200_000), year: 2025 };
  const ledger = writeLedger(path.join(scratch, "ledger.csv"), books);
  async function holding(alerts: number): Promise<number> {
    const home = newHome(scratch);
    // The ledger already reaches past every alert, so the row ends nobody's warning that it is stale.
    const reach = writeLedger(path.join(scratch, "reach.csv"), { rows: 1, year: new Date().getUTCFullYear() + 1 });
    await home.run("import", "ledger", ledger, reach);
    await home.run("work", "alerts", writeAlertTable(path.join(scratch, "alerts.csv"), books, alerts), "--json");
    let day = 0;
    const run = await medianRun(() => home.run("import", "ledger", writeOneRow(path.join(scratch, "day.csv"), ++day)));
    return run.seconds;
  }
  const alerts = sized(50_000);
  const [few, many] = [await holding(alerts / 10), await holding(alerts)];
  return [
    {
      id: "daily",
      work: "Import one more ledger row",
      size: `${counted(alerts, "alert")} held`,
      unit: "s",
      ...within(1.5, many, "a tenth of the alerts", few),
    },
  ];
};

export const measureSample: Measure = async ({ scratch }) => {
  const corpus = (name: string) => path.join("data/alerts/corpora/sample", name);
  const run = await medianRun(async () => {
    const home = newHome(scratch);
    await home.run("import", "ledger", corpus("ledger.csv"));
    return home.run("work", "alerts", corpus("inbox"), "--desk-records", corpus("desk-records.json"), "--json");
  });
  const size = counted(linesIn(run).length, "alert");
  return [
    {
      id: "sample",
      work: "Work the sample corpus",
      size,
      value: run.seconds,
      unit: "s",
      baseline: null,
      target: "under 1 s",
      met: run.seconds < 1,
    },
  ];
};

export const measureSessions: Measure = async ({ scratch, sized }): Promise<Figure[]> => {
  const banks = 100;
  async function over(days: number): Promise<number> {
    const table = writeSessions(path.join(scratch, "sessions.csv"), banks, days);
    const run = await medianRun(() => newHome(scratch).run("work", "drop", table, "--json"));
    assert.equal(linesIn(run).length, banks * days);
    return run.seconds;
  }
  const days = sized(300);
  const [short, long] = [await over(days / 10), await over(days)];
  return [
    {
      id: "sessions",
      work: "Work count sessions from one table",
      size: counted(banks * days, "session"),
      value: long,
      unit: "s",
      baseline: { name: "a tenth of the history", value: short },
      target: "under 15 s, and at most about ten times the baseline",
      met: long < 15 && long <= 12 * short,
    },
  ];
};
