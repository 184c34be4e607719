// Runs the built command in a folder and on a store of its own.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "./context";

export const COMMAND = path.resolve(import.meta.dirname, "../../dist/tieout.js");

export function commandIn(files = {}) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(path.join(cwd, name), content);
  const env = { ...process.env, TIEOUT_HOME: path.join(cwd, "home") };
  const tieout = (line, options = {}) => {
    const words = Array.isArray(line) ? line : line.split(" ");
    return spawnSync(process.execPath, [COMMAND, ...words], {
      cwd,
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      ...options,
    });
  };
  return Object.assign(tieout, { cwd, env });
}

export const jsonLines = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
