// Opens the SQLite store with the settings that keep every acknowledged write.
import { mkdirSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { type SQL, sql } from "drizzle-orm";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { LONGEST_LOG } from "./long-log";
import { migrate } from "./migrate";
import { BUSY_TIMEOUT_MS, type Transactions, transactionsOn } from "./transactions";

export interface Store extends Transactions {
  db: BetterSQLite3Database;
  sqlite: Database.Database;
  /** The data folder. */
  home: string;
}

export function storeFile(home: string): string {
  return path.join(/*turbopackIgnore: true*/ home, "tieout.db");
}

export function openStore(home: string): Store {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const sqlite = new Database(storeFile(home), { timeout: BUSY_TIMEOUT_MS });
  try {
    migrate(sqlite);
    sqlite.pragma("journal_mode = WAL");
    sqlite.pragma("synchronous = FULL");
    sqlite.pragma("foreign_keys = ON");
    sqlite.pragma("cache_size = -100000");
    // Ten times the default, so that a run of batches does not copy the same index pages after each one.
    sqlite.pragma("wal_autocheckpoint = 10000");
    sqlite.pragma(`journal_size_limit = ${LONGEST_LOG}`);
  } catch (error) {
    sqlite.close();
    throw error;
  }
  return { db: drizzle(sqlite), sqlite, home, ...transactionsOn(sqlite) };
}

/** Builds a query once for each store: an unprepared drizzle query costs ten times as much. */
export function prepared<T>(build: (db: BetterSQLite3Database, sqlite: Database.Database) => T): (store: Store) => T {
  const built = new WeakMap<Store, T>();
  return (store) => {
    const query = built.get(store) ?? build(store.db, store.sqlite);
    built.set(store, query);
    return query;
  };
}

/** A named parameter of a prepared query, in the form that drizzle takes anywhere. */
export function slot(name: string): SQL {
  return sql`${sql.placeholder(name)}`;
}
