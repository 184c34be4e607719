// Builds the command and the dashboard.
import { execFileSync } from "node:child_process";
import { lstatSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { stampBuild } from "./ready.mjs";

rmSync("dist", { recursive: true, force: true });
await import("./build-command.mjs");
await import("./manifest.mjs");

execFileSync(process.execPath, [createRequire(import.meta.url).resolve("next/dist/bin/next"), "build"], {
  stdio: "inherit",
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" },
});

// Turbopack reaches an external package through a hashed symlink, which `npm pack` drops. A re-export survives.
const LINKS = path.join(".next", "node_modules");
for (const name of readdirSync(LINKS)) {
  const link = path.join(LINKS, name);
  if (!lstatSync(link).isSymbolicLink()) continue;
  rmSync(link);
  mkdirSync(link);
  writeFileSync(path.join(link, "index.js"), `module.exports = require("${name.replace(/-[0-9a-f]{16}$/, "")}");\n`);
  writeFileSync(path.join(link, "package.json"), `${JSON.stringify({ name, main: "index.js" })}\n`);
}

stampBuild();
