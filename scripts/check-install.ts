// Installs Tieout in empty folders, from `npm pack`'s tarball and from a git URL, and runs `work` and `serve` in each.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { writeLedger } from "./bench/inputs";

const scratch = mkdtempSync(path.join(tmpdir(), "tieout-install-"));
const corpus = path.resolve("data/alerts/corpora/sample");
const npm = (cwd: string, ...words: string[]) =>
  execFileSync("npm", words, { cwd, stdio: ["ignore", "ignore", "inherit"] });

async function addressOf(errors: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(errors)) {
    const address = /http:\/\/[^/]+/.exec(line)?.[0];
    if (address) return address;
    console.error(line);
  }
  throw new Error("tieout serve ended before it listened.");
}

async function check(name: string, source: string): Promise<void> {
  const cwd = path.join(scratch, name);
  mkdirSync(cwd);
  writeFileSync(path.join(cwd, "package.json"), '{ "private": true }\n');
  npm(cwd, "install", "--no-audit", "--no-fund", "--loglevel=error", source);

  const command = path.join(cwd, "node_modules", ".bin", "tieout");
  const options = { cwd, env: { ...process.env, TIEOUT_HOME: path.join(cwd, "home"), PROVIDER: "" } };
  const tieout = (...words: string[]) => execFileSync(command, words, { ...options, encoding: "utf8" });
  tieout("import", "ledger", path.join(corpus, "ledger.csv"));
  const records = tieout(
    "work",
    "alerts",
    path.join(corpus, "inbox"),
    "--desk-records",
    path.join(corpus, "desk-records.json"),
    "--json",
  );
  assert.equal(records.trim().split("\n").length, 60);
  // A file this large is read on a second thread, whose script has to be in the package too.
  tieout("import", "ledger", writeLedger(path.join(cwd, "large.csv"), { rows: 80_000, year: 2025 }));

  const server = spawn(command, ["serve", "--port", "0"], options);
  try {
    const address = await addressOf(server.stderr);
    for (const page of [
      "default/alerts/queue",
      "sample/cash/queue",
      "sample/drop/report",
      "sample/alerts/report/code",
    ]) {
      const response = await fetch(`${address}/${page}`);
      assert.equal(response.status, 200, page);
      assert.match(await response.text(), page.startsWith("default") ? /Refund now/ : /<h1/, page);
    }
  } finally {
    if (server.kill()) await once(server, "exit");
  }
  console.log(`${name}: work and serve run.`);
}

try {
  npm(".", "pack", "--loglevel=error", "--pack-destination", scratch);
  const tarball = path.join(scratch, readdirSync(scratch)[0] ?? "");
  console.log(`The tarball is ${Math.round(statSync(tarball).size / 1000)} kB.`);
  await check("tarball", tarball);
  await check("git", `git+${pathToFileURL(process.cwd()).href}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
