// Says in plain words why something could not finish.

/** A job that ended without its result. Its message is already in plain words. */
export class UnfinishedError extends Error {}

const CAUSES: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, "The disk is full. Free some space and try again; nothing is half done."],
  [/^SQLITE_IOERR/, "The store could not be written: the disk may be full or failing. Nothing is half done."],
  [/^SQLITE_(BUSY|LOCKED)/, "Another program has held the store for too long. Try again when it has finished."],
  [
    /^SQLITE_(NOTADB|CORRUPT)/,
    "The store's file is damaged or is not a Tieout store. Bring back a backup with `tieout restore`.",
  ],
  [/^SQLITE_(CANTOPEN|READONLY)/, "The store cannot be opened for writing. Check TIEOUT_HOME and its permissions."],
];
const UNBUILT = /Could not locate the bindings file|NODE_MODULE_VERSION/;

/** Null for a fault that is not the store's or the disk's. */
export function knownFailure(error: unknown): string | null {
  if (!(error instanceof Error)) return null;
  if (error instanceof UnfinishedError) return error.message;
  if (UNBUILT.test(error.message)) {
    return "SQLite's native module is not built for this Node.js. Run `npm rebuild better-sqlite3 --ignore-scripts=false` where Tieout is installed.";
  }
  const code = "code" in error ? String(error.code) : "";
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? knownFailure(error.cause);
}

export function explainFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // A failed query's own message lists its parameters; its cause names the fault.
  return knownFailure(error) ?? (error.cause instanceof Error && "code" in error.cause ? error.cause : error).message;
}
