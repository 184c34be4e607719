import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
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
