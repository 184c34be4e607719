// Transactions, and fair turns at SQLite's one write lock.
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { Knock } from "./knock";
import { logKeeper } from "./long-log";

export const BUSY_TIMEOUT_MS = 30_000;
const NEVER_WOKEN = new Int32Array(new SharedArrayBuffer(4));

export interface Transactions {
  /** One `BEGIN IMMEDIATE` transaction; inside another it is a savepoint. The work must be synchronous. */
  write<T>(work: () => T): T;
  /** A write that is always rolled back, to see what it would do. */
  rehearse<T>(work: () => T): T;
  /** Sees the store as it was at one moment, and holds no lock. */
  read<T>(work: () => T): T;
  /** For long work inside a write. Gives a check of whether to stop: the time is up, or the server waits for the lock. */
  turn(milliseconds: number): () => boolean;
  /** For the server, on which people wait: other processes then end their turns early, and let it in before them. */
  goFirst(): void;
  /** Whether this is the server, or a server has written in the last two minutes. */
  isInUse(): boolean;
}

/** Between the batches of long work. Long enough for a writer that asks every millisecond. */
export const letOthersWrite = () => sleep(3);

/** SQLite's own wait backs off to a try every 100 ms, and so would miss the short gaps that long work leaves. */
function takeWriteLock(sqlite: Database.Database, knock: Knock): void {
  const giveUpAt = Date.now() + BUSY_TIMEOUT_MS;
  let takeBack: (() => void) | undefined;
  while (knock.isHeard && Date.now() < giveUpAt) Atomics.wait(NEVER_WOKEN, 0, 0, 1);
  sqlite.exec("PRAGMA busy_timeout = 1");
  try {
    while (!sqlite.inTransaction) {
      try {
        sqlite.exec("BEGIN IMMEDIATE");
      } catch (error) {
        const isBusy = error instanceof Database.SqliteError && error.code.startsWith("SQLITE_BUSY");
        if (!isBusy || Date.now() > giveUpAt) throw error;
        if (knock.goesFirst) takeBack ??= knock.make();
      }
    }
  } finally {
    takeBack?.();
    sqlite.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}

export function transactionsOn(sqlite: Database.Database): Transactions {
  const knock = new Knock(sqlite.name);
  const keepLogShort = logKeeper(sqlite, BUSY_TIMEOUT_MS);
  function locked<T>(work: () => T): T {
    takeWriteLock(sqlite, knock);
    try {
      return work();
    } finally {
      if (sqlite.inTransaction) sqlite.exec("ROLLBACK");
    }
  }
  function committed<T>(work: () => T): T {
    const result = work();
    sqlite.exec("COMMIT");
    if (knock.goesFirst) knock.noteWrite();
    else keepLogShort();
    return result;
  }
  return {
    write: (work) => (sqlite.inTransaction ? sqlite.transaction(work)() : locked(() => committed(work))),
    rehearse: locked,
    read: (work) => sqlite.transaction(work).deferred(),
    turn(milliseconds) {
      const endsAt = performance.now() + milliseconds;
      return () => performance.now() >= endsAt || knock.isHeard;
    },
    isInUse: () => knock.isInUse,
    goFirst: () => void (knock.goesFirst = true),
  };
}
