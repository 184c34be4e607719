// `npm test`: installs and builds what is missing, finds or installs a browser and a mail server, then runs every test.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { findDovecot } from "../../tests/connections/support/find-dovecot.mjs";
import { findChromium } from "../../tests/e2e/support/chromium.mjs";
import { ensureBuilt, ensureInstalled, run } from "./ready.mjs";

/**
 * Only root can take the system's builds.
 * @param {string} packages
 */
function installFromSystem(packages) {
  if (process.getuid?.() !== 0) return undefined;
  console.error(`Installing ${packages}.`);
  const line = `apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends ${packages}`;
  return once(spawn(line, { stdio: "inherit", shell: true }), "exit");
}

function ensureChromium() {
  if (findChromium()) return;
  if (spawnSync("npx playwright install chromium", { stdio: "inherit", shell: true }).status === 0) return;
  console.error("Chromium could not be installed. Install it, then put it on PATH or name it in CHROMIUM.");
  process.exit(1);
}

// These install beside the packages, which leave a core idle.
const missing = [...(findChromium() ? [] : ["chromium fonts-liberation"]), ...(findDovecot() ? [] : ["dovecot-imapd"])];
const systemInstall = missing.length > 0 && installFromSystem(missing.join(" "));
ensureInstalled();
ensureBuilt();
await systemInstall;
run("npx", ["vitest", "run"]);
if (!findDovecot())
  console.error("The mailbox's tests were skipped. They need Dovecot, such as Debian's dovecot-imapd.");
ensureChromium();
run("npx", ["playwright", "test"]);
