// `npm test`: installs and builds what is missing, finds or installs a browser, then runs every test.
import { spawnSync } from "node:child_process";
import { findChromium } from "../../tests/e2e/support/chromium.mjs";
import { ensureBuilt, ensureInstalled, run } from "./ready.mjs";

/** @param {string} command @param {string[]} words */
const succeeds = (command, words) =>
  spawnSync(command, words, { stdio: "inherit", shell: process.platform === "win32" }).status === 0;

function ensureChromium() {
  if (findChromium()) return;
  console.error("No Chromium is on PATH. Installing one.");
  const isRoot = process.getuid?.() === 0;
  const fromSystem = isRoot && succeeds("apt-get", ["update"]) && succeeds("apt-get", ["install", "-y", "chromium"]);
  if ((fromSystem && findChromium()) || succeeds("npx", ["playwright", "install", "chromium"])) return;
  console.error("Chromium could not be installed. Install it, then put it on PATH or name it in CHROMIUM.");
  process.exit(1);
}

ensureInstalled();
ensureBuilt();
run("npx", ["vitest", "run"]);
ensureChromium();
run("npx", ["playwright", "test"]);
