// From the paths that a user gives to the files that they mean.
import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { findCardNumbers, maskFound } from "@/lib/core/card-number";
import { InputError, type Refusal } from "@/lib/core/problem";
import { checkSize } from "./limits";
import { refusalOf } from "./refusals";

export interface InputFile {
  name: string;
  bytes: Uint8Array;
}

export interface NamedPath {
  name: string;
  path: string;
}

export const STANDARD_INPUT = "-";
// What file managers and open spreadsheets leave in a folder.
const LITTER = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$)/i;

export const isLitter = (name: string) => LITTER.test(name);

/** In a name, an underscore parts words and starts no id. */
export function maskName(name: string): string {
  return maskFound(name, findCardNumbers(name.replace(/(?<!\d)_/g, " ")));
}

/** A folder gives its own files, in name order. */
export function listPaths(paths: readonly (string | NamedPath)[]): { files: NamedPath[]; refused: Refusal[] } {
  const files: NamedPath[] = [];
  const refused: Refusal[] = [];
  const visit = (given: string, insideFolder: boolean) => {
    try {
      if (!statSync(given).isDirectory()) return void files.push({ name: maskName(path.basename(given)), path: given });
      if (insideFolder) throw new InputError("A folder inside a folder is not opened. Give its own path.");
      const names = readdirSync(given).filter((name) => !isLitter(name));
      if (names.length === 0) throw new InputError("The folder holds no files.");
      for (const name of names.sort()) visit(path.join(given, name), true);
    } catch (error) {
      refused.push(refusalOf(maskName(given), error));
    }
  };
  for (const given of paths) {
    if (typeof given !== "string") files.push({ ...given, name: maskName(given.name) });
    else if (given === STANDARD_INPUT) files.push({ name: "stdin", path: given });
    else visit(given, false);
  }
  return { files, refused };
}

/** Null for a pipe, which has no size and can be read only once. */
export function sizeOf(file: string): number | null {
  const stats = file === STANDARD_INPUT ? null : statSync(file);
  return stats?.isFile() ? stats.size : null;
}

export function openPipe(file: string): AsyncIterable<Uint8Array> {
  return file === STANDARD_INPUT ? process.stdin : createReadStream(file);
}

async function readWhole(file: string): Promise<Uint8Array> {
  const size = sizeOf(file);
  if (size !== null) {
    checkSize(size, "table");
    return readFileSync(file);
  }
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of openPipe(file)) {
    checkSize((length += chunk.length), "table");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readPaths(
  paths: readonly (string | NamedPath)[],
): Promise<{ files: InputFile[]; refused: Refusal[] }> {
  const { files: listed, refused } = listPaths(paths);
  const files: InputFile[] = [];
  for (const { name, path: file } of listed) {
    try {
      files.push({ name, bytes: await readWhole(file) });
    } catch (error) {
      refused.push(refusalOf(name, error));
    }
  }
  return { files, refused };
}
