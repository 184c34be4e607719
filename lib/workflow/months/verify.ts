// Checks a pack with nothing but the pack: its hashes first, and then every decision in it.
import { InputError } from "@/lib/core/problem";
import type { OnProgress } from "../records/refresh";
import { type About, FILES, manifestSchema, PACK_FORMAT, type PackFiles, sha256 } from "./format";
import { openPack, parseJson } from "./open-pack";
import { replayDifferences } from "./replay";
import { type Total, totalsOf } from "./totals";
import { unzip } from "./zip";

export interface Verdict {
  /** The hash of the manifest, which has the hash of every other file. */
  fingerprint: string;
  /** What differs or is damaged; empty for a sound pack. */
  faults: string[];
  /** Null where the pack is too damaged to be read. */
  month: { about: About; records: number; totals: Total[] } | null;
}

function hashFaults(files: PackFiles, unreadable: string[]): string[] {
  const { tieout_pack: format, sha256: listed } = parseJson(files, FILES.manifest, manifestSchema);
  if (format > PACK_FORMAT)
    throw new InputError(`It was made by a newer Tieout (pack format ${format}). Upgrade Tieout.`);
  const changed = Object.entries(listed).flatMap(([path, hash]) => {
    const bytes = files.get(path);
    if (!bytes) return unreadable.includes(path) ? [] : `${path} is missing.`;
    return sha256(bytes) === hash ? [] : `${path} has been altered: its hash is not the manifest's.`;
  });
  const added = [...files.keys()].filter((path) => path !== FILES.manifest && !Object.hasOwn(listed, path));
  return [
    ...unreadable.map((path) => `${path} is damaged, and cannot be unpacked.`),
    ...changed,
    ...added.map((path) => `${path} has been added: the manifest does not list it.`),
  ];
}

export function verifyFiles(files: PackFiles, unreadable: string[] = [], onProgress?: OnProgress): Verdict {
  const faults = hashFaults(files, unreadable);
  const fingerprint = sha256(files.get(FILES.manifest) ?? Buffer.alloc(0));
  try {
    const pack = openPack(files);
    const month = { about: pack.about, records: pack.records.length, totals: totalsOf(pack.desk, pack.records) };
    return { fingerprint, faults: [...faults, ...replayDifferences(pack, files, onProgress)], month };
  } catch (error) {
    // A pack may come from anyone, and one that has been tampered with can make the engine itself fail.
    const cause = error instanceof Error ? error.message : String(error);
    return { fingerprint, faults: [...faults, `Its records cannot be decided again. ${cause}`], month: null };
  }
}

export async function verifyPack(file: string, onProgress?: OnProgress): Promise<Verdict> {
  try {
    const { files, unreadable, isDamaged } = await unzip(file);
    if (unreadable.includes(FILES.manifest)) throw new InputError(`Its ${FILES.manifest} is damaged.`);
    const verdict = verifyFiles(files, unreadable, onProgress);
    if (isDamaged) verdict.faults.push("The ZIP file has been altered or damaged since it was written.");
    return verdict;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}
