// Exporting a very long list, whose memory must not grow with it.
import assert from "node:assert/strict";
import path from "node:path";
import Database from "better-sqlite3";
import { counted } from "@/lib/core/words";
import { writeAlertTable, writeLedger } from "./inputs";
import { type Measure, within } from "./measure";
import { type Home, newHome } from "./processes";

const WORKED = 10_000;

/** Working a million alerts would take longer than all the other measures. */
function copyRecords({ folder }: Home, from: number, to: number): void {
  const sqlite = new Database(path.join(folder, "tieout.db"));
  const others = sqlite
    .prepare<[], string>("select group_concat(name) from pragma_table_info('records') where name not in ('id', 'key')")
    .pluck()
    .get();
  const copy = sqlite.prepare(
    `insert into records (key, ${others}) select key || ?, ${others} from records where id <= ?`,
  );
  sqlite.exec("pragma cache_size = -500000; pragma synchronous = off");
  for (let held = from; held < to; held += WORKED) copy.run(`-${held}`, WORKED);
  sqlite.close();
}

export const measureExport: Measure = async ({ scratch, sized }) => {
  const [home, books, records] = [newHome(scratch), { rows: WORKED * 2, year: 2025 }, sized(1_000_000)];
  await home.run("import", "ledger", writeLedger(path.join(scratch, "ledger.csv"), books));
  await home.run("work", "alerts", writeAlertTable(path.join(scratch, "alerts.csv"), books, WORKED), "--json");
  async function exported(from: number, to: number) {
    copyRecords(home, from, to);
    const run = await home.run("export", "alerts", "--status", "waiting");
    assert.equal(await run.countLines(), to + 1);
    return run;
  }
  const [few, many] = [await exported(WORKED, records / 10), await exported(records / 10, records)];
  const [size, name] = [counted(records, "record"), "a tenth of the records"];
  return [
    {
      ...{ id: "export", work: "Export as CSV", size, unit: "s", value: many.seconds, target: "", met: null },
      baseline: { name, value: few.seconds },
    },
    {
      ...{ id: "export-memory", work: "Export as CSV, peak memory", size, unit: "MB" },
      ...within(1.2, many.megabytes, name, few.megabytes),
    },
  ];
};
