// Starts the write-ahead log afresh once it is long. SQLite does so only in a pause, and two busy writers leave none.
import { statSync } from "node:fs";
import type Database from "better-sqlite3";

export const LONGEST_LOG = 256 * 1024 * 1024;
const TRY_EVERY_MS = 2000;
const WAIT_FOR_READERS_MS = 20;

/** Call what it gives after a commit. */
export function logKeeper(sqlite: Database.Database, busyTimeout: number): () => void {
  let triedAt = 0;
  return () => {
    if (Date.now() - triedAt < TRY_EVERY_MS) return;
    if ((statSync(`${sqlite.name}-wal`, { throwIfNoEntry: false })?.size ?? 0) <= LONGEST_LOG) return;
    try {
      // The first two let others write meanwhile, and leave little for the third, which does not.
      sqlite.exec(`PRAGMA busy_timeout = ${WAIT_FOR_READERS_MS};
        PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(RESTART)`);
    } catch {
      // The commit stands. On a full disk the next write names the cause.
    }
    sqlite.exec(`PRAGMA busy_timeout = ${busyTimeout}`);
    triedAt = Date.now();
  };
}
