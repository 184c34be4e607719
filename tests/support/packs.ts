// Packs taken apart and put together again.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { verifyPack } from "@/lib/workflow/months/verify";
import { scratchFolder } from "./context";
import { zipOf } from "./zip";

export function verifyBytes(pack) {
  const file = path.join(scratchFolder(), "pack.zip");
  writeFileSync(file, pack);
  return verifyPack(file);
}

export const filesIn = (pack) =>
  Object.fromEntries(Object.entries(unzipSync(pack)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));

export const hashOf = (content) => createHash("sha256").update(content).digest("hex");

/** As a forger would: with a manifest that fits the changed files. */
export function resealed({ "manifest.json": manifest, ...files }) {
  const sha256 = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, hashOf(text)]));
  return zipOf({ ...files, "manifest.json": JSON.stringify({ ...JSON.parse(manifest), sha256 }) });
}
