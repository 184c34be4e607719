import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { openStore } from "@/db/store";
import { addDays } from "@/lib/core/calendar";
import { COMMAND, commandIn, jsonLines } from "../support/command";
import { alertText } from "../support/dispute-desk";
import { ask, AT, bigLedger, shopFiles } from "./shop";

const dispositionIn = (tieout) =>
  jsonLines(tieout("work alerts alert.txt --at 2026-03-13T08:00:00Z --json").stdout)[0].disposition;

/** No file may grow past 2 MB, which SQLite meets as it would a full disk. */
const onSmallDisk = ({ cwd, env }, ...words) =>
  spawnSync("bash", ["-c", 'ulimit -f 2048; exec "$@"', "-", process.execPath, COMMAND, ...words], {
    cwd,
    env,
    encoding: "utf8",
  });

test("a killed import shows nothing, and the next one brings it all", async () => {
  const tieout = commandIn({ "big.csv": bigLedger(80_000), "alert.txt": alertText() });
  const { cwd, env } = tieout;
  expect(dispositionIn(tieout)).toBe("NO_MATCH");
  const importing = spawn(process.execPath, [COMMAND, "import", "ledger", "big.csv"], { cwd, env, stdio: "ignore" });
  const hasRows = () => ask(env.TIEOUT_HOME, "select 1 from ledger_rows limit 1").length;
  await expect.poll(hasRows, { timeout: 60_000, interval: 10 }).toBe(1);
  importing.kill("SIGKILL");
  expect(await once(importing, "exit")).toEqual([null, "SIGKILL"]);

  expect(dispositionIn(tieout)).toBe("NO_MATCH");
  expect(tieout("import ledger big.csv").stdout).toContain("80,001 charges");
  expect(dispositionIn(tieout)).toBe("ALREADY_REFUNDED");
}, 180_000);

test.skipIf(process.platform === "win32")(
  "a full disk exits 3 with nothing half done",
  () => {
    const tieout = commandIn({
      "big.csv": bigLedger(40_000),
      "alert.txt": alertText(),
      "alerts.csv": shopFiles(4000).alerts,
    });
    const home = tieout.env.TIEOUT_HOME;
    expect(dispositionIn(tieout)).toBe("NO_MATCH");
    for (const words of [
      ["import", "ledger", "big.csv"],
      ["work", "alerts", "alerts.csv", ...AT],
    ]) {
      const { status, stderr } = onSmallDisk(tieout, ...words);
      expect([status, stderr]).toEqual([3, expect.stringMatching(/tieout: [^\n]*disk[^\n]*\n$/)]);
    }
    expect([dispositionIn(tieout), ask(home, "select key from records"), ask(home, "pragma integrity_check")]).toEqual([
      "NO_MATCH",
      ["PA-1"],
      ["ok"],
    ]);
    expect(tieout("import ledger big.csv").status).toBe(0);
    expect(dispositionIn(tieout)).toBe("ALREADY_REFUNDED");
  },
  180_000,
);

test.each([
  ["before it is published shows nothing", "select 1 from imports where state = 'writing'", 0],
  ["after it is published is finished by whoever looks next", "select 1 from records where key = 'B-2000-01-01'", 2400],
])("a batch that is killed %s", async (_, killWhen, seen) => {
  const rows = Array.from({ length: 2400 }, (_, day) => `B,${addDays("2000-01-01", day)},RED,900.00,900.00`);
  const tieout = commandIn({ "counts.csv": ["bank,gaming_date,team,counted,expected", ...rows, ""].join("\n") });
  const { cwd, env } = tieout;
  const exported = () => JSON.parse(tieout("export drop --format json").stdout).length;
  expect(exported()).toBe(0);
  const working = spawn(process.execPath, [COMMAND, "work", "drop", "counts.csv"], { cwd, env, stdio: "ignore" });
  const ended = once(working, "exit");
  // While this test holds the write lock, the batch stands still where it was found.
  const store = openStore(env.TIEOUT_HOME);
  while (!store.write(() => store.sqlite.prepare(killWhen).get() && working.kill("SIGKILL"))) await sleep(1);
  store.sqlite.close();
  expect(await ended).toEqual([null, "SIGKILL"]);
  expect(ask(env.TIEOUT_HOME, "select count(*) from records")[0]).toBeLessThan(2400);

  expect(exported()).toBe(seen);
  expect(tieout("work drop counts.csv").status).toBe(0);
  expect([exported(), jsonLines(tieout("import list --json").stdout).length]).toEqual([2400, 1]);
});
