// A pack's files as one ZIP, and back. Reading happens in memory, so nothing is ever unpacked onto a disk.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { type Entry, openPromise } from "yauzl";
import { ZipFile } from "yazl";
import { InputError } from "@/lib/core/problem";
import { sum } from "@/lib/core/statistics";
import { FILES, type PackFiles, sha256 } from "./format";

const MB = 2 ** 20;
const [MOST_BYTES, MOST_IN_A_FILE, MOST_FILES] = [2000 * MB, 500 * MB, 500_000];
/** The ZIP's comment is the hash of all before it, which shows damage between the files too. One zipped again has none. */
const SEAL_LENGTH = 64;
const TOO_LARGE = "It is over the limit for a pack: 2,000 MB unpacked, 500 MB in one file, and 500,000 files.";

export function checkPackSize(sizes: number[]): void {
  if (sizes.length > MOST_FILES || sum(sizes) > MOST_BYTES || sizes.some((size) => size > MOST_IN_A_FILE))
    throw new InputError(TOO_LARGE);
}

export async function zipOf(files: PackFiles, mtime: Date): Promise<Buffer> {
  const zip = new ZipFile();
  // Lazily, or the library would compress every file at once.
  for (const [path, bytes] of files)
    zip.addReadStreamLazy(path, { mtime, size: bytes.length }, (give) => give(null, Readable.from([bytes])));
  zip.end({ comment: "0".repeat(SEAL_LENGTH), forceZip64Format: false });
  const bytes = await buffer(zip.outputStream);
  bytes.write(sha256(bytes.subarray(0, -SEAL_LENGTH)), bytes.length - SEAL_LENGTH);
  return bytes;
}

async function isSealBroken(file: string, { comment, fileSize }: { comment: string; fileSize: number }) {
  if (comment.length !== SEAL_LENGTH) return false;
  const hash = createHash("sha256");
  await pipeline(createReadStream(file, { end: fileSize - SEAL_LENGTH - 1 }), hash);
  return hash.digest("hex") !== comment;
}

const causeOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

async function openZip(file: string) {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(stats ? "It is a folder. Give the ZIP file." : "There is no such file.");
  if (stats.size > MOST_BYTES) throw new InputError(TOO_LARGE);
  return openPromise(file, { autoClose: false }).catch((error: unknown) => {
    throw new InputError(`It is cut short, or is no ZIP file (${causeOf(error).replace(/\.$/, "")}).`);
  });
}

/** `unreadable` names the files inside that cannot be inflated. */
export async function unzip(file: string): Promise<{ files: PackFiles; unreadable: string[]; isDamaged: boolean }> {
  const zip = await openZip(file);
  try {
    if (zip.entryCount > MOST_FILES) throw new InputError(TOO_LARGE);
    const entries = new Map<string, Entry>();
    // The library refuses a path that is absolute or leads upward, and a file that is larger than it says.
    for await (const entry of zip.eachEntry()) {
      if (entries.has(entry.fileName)) throw new InputError(`It holds ${entry.fileName} twice.`);
      if (!entry.fileName.endsWith("/")) entries.set(entry.fileName, entry);
    }
    if (!entries.has(FILES.manifest)) throw new InputError(`It is no Tieout pack: it has no ${FILES.manifest}.`);
    checkPackSize([...entries.values()].map(({ uncompressedSize }) => uncompressedSize));
    const [files, unreadable]: [PackFiles, string[]] = [new Map(), []];
    for (const [path, entry] of entries) {
      const inflated = zip.openReadStreamPromise(entry).then(buffer);
      await inflated.then((bytes) => files.set(path, bytes)).catch(() => unreadable.push(path));
    }
    return { files, unreadable, isDamaged: await isSealBroken(file, zip) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`It is damaged or unsafe (${causeOf(error)}).`);
  } finally {
    zip.close();
  }
}
