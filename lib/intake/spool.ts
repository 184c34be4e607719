// Writes a stream to disk inside the size limit, since a ledger is read more than once.
import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { checkSize } from "./limits";
import { type NamedPath, openPipe, sizeOf } from "./paths";

/** Gives the number of bytes written. */
export async function spool(chunks: AsyncIterable<Uint8Array>, file: string): Promise<number> {
  let length = 0;
  async function* measured() {
    for await (const chunk of chunks) {
      checkSize((length += chunk.length), "ledger");
      yield chunk;
    }
  }
  await pipeline(measured, createWriteStream(file, { mode: 0o600 }));
  return length;
}

/** A pipe is copied to a temporary file for as long as the work lasts. */
export async function withFileOnDisk(file: NamedPath, work: (file: NamedPath) => Promise<void>): Promise<void> {
  if (sizeOf(file.path) !== null) return work(file);
  const folder = mkdtempSync(path.join(tmpdir(), "tieout-"));
  try {
    const copy = path.join(folder, "input");
    await spool(openPipe(file.path), copy);
    await work({ name: file.name, path: copy });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
