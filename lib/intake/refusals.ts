// Turns a file's fault into a refusal that names it, so that the other files are kept.
import { InputError, type Refusal } from "@/lib/core/problem";

const DENIED = "Permission to read it was denied.";
const MISSING = "There is no such file or folder.";
const FILE_FAULTS = new Map([
  ["ENOENT", MISSING],
  ["ENOTDIR", MISSING],
  ["ENAMETOOLONG", MISSING],
  ["EACCES", DENIED],
  ["EPERM", DENIED],
  ["ELOOP", "It is a link that leads back to itself."],
]);

/** Throws again whatever is not the file's own fault, such as a full disk. */
export function refusalOf(where: string, error: unknown): Refusal {
  if (error instanceof InputError) return { where, cause: error.message };
  const cause = error instanceof Error && "code" in error ? FILE_FAULTS.get(String(error.code)) : undefined;
  if (cause === undefined) throw error;
  return { where, cause };
}
