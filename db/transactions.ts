// Transactions, and fair turns at SQLite's one write lock.
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";

export const BUSY_TIMEOUT_MS = 30_000;

export interface Transactions {
  /** One `BEGIN IMMEDIATE` transaction; inside another it is a savepoint. The work must be synchronous. */
  write<T>(work: () => T): T;
  /** A write that is always rolled back, to see what it would do. */
  rehearse<T>(work: () => T): T;
  /** Sees the store as it was at one moment, and holds no lock. */
  read<T>(work: () => T): T;
}

/** Between the batches of long work. Long enough for a writer that asks every millisecond. */
export const letOthersWrite = () => sleep(3);

/** SQLite's own wait backs off to a try every 100 ms, and so would miss the short gaps that long work leaves. */
function takeWriteLock(sqlite: Database.Database): void {
  const giveUpAt = Date.now() + BUSY_TIMEOUT_MS;
  sqlite.exec("PRAGMA busy_timeout = 1");
  try {
    while (!sqlite.inTransaction) {
      try {
        sqlite.exec("BEGIN IMMEDIATE");
      } catch (error) {
        const isBusy = error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
        if (!isBusy || Date.now() > giveUpAt) throw error;
      }
    }
  } finally {
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}

export function transactionsOn(sqlite: Database.Database): Transactions {
  function locked<T>(work: () => T): T {
    takeWriteLock(sqlite);
    try {
      return work();
    } finally {
      if (sqlite.inTransaction) sqlite.exec("ROLLBACK");
    }
  }
  function committed<T>(work: () => T): T {
    const result = work();
    sqlite.exec("COMMIT");
    return result;
  }
  return {
    write: (work) => (sqlite.inTransaction ? sqlite.transaction(work)() : locked(() => committed(work))),
    rehearse: locked,
    read: (work) => sqlite.transaction(work).deferred(),
  };
}
