// Copies the store to one file, and brings such a copy back.
import { chmodSync, closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import { InputError, UsageError } from "@/lib/core/problem";
import { migrate } from "./migrate";
import { type Store, storeFile } from "./store";

const codeOf = (error: unknown) => (error instanceof Database.SqliteError ? error.code : "");

/** One consistent state of the store, read without stopping any writer. The file appears only when it is whole. */
function copyTo(sqlite: Database.Database, file: string, check?: (copy: string) => void): void {
  const partial = `${file}.${process.pid}.partial`;
  try {
    sqlite.prepare("VACUUM INTO ?").run(partial);
    chmodSync(partial, 0o600);
    check?.(partial);
    const written = openSync(partial, "r+");
    fsyncSync(written);
    closeSync(written);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
}

export function backUp({ sqlite }: Store, file: string): void {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Choose a new name, so that no backup is lost.`);
  try {
    copyTo(sqlite, file);
  } catch (error) {
    throw codeOf(error) === "SQLITE_CANTOPEN" ? new UsageError(`${file} cannot be written. Check its folder.`) : error;
  }
}

function openBackup(file: string): Database.Database {
  let sqlite: Database.Database | undefined;
  try {
    sqlite = new Database(file, { readonly: true, fileMustExist: true });
    const verdict = sqlite.pragma("integrity_check", { simple: true });
    if (verdict !== "ok") throw new Error("it is damaged");
    sqlite.prepare("SELECT name, filled_at FROM workspaces").all();
    return sqlite;
  } catch (error) {
    sqlite?.close();
    throw new InputError(
      `${file} is not a whole Tieout backup (${error instanceof Error ? error.message : error}). Nothing was restored.`,
    );
  }
}

/** SQLite leaves write-ahead mode only for the store's sole connection, and folds the log into the file as it does. */
function requireClosed(file: string): void {
  const sqlite = new Database(file, { timeout: 0 });
  try {
    sqlite.pragma("journal_mode = DELETE");
  } catch (error) {
    if (codeOf(error).startsWith("SQLITE_BUSY"))
      throw new UsageError("The store is open. Stop the server and any other tieout command, then restore.");
    // A damaged store is the very reason to restore.
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error))) throw error;
  } finally {
    sqlite.close();
  }
}

/** Gives the name under which the store that was there is kept; null when there was none. */
export function restore(home: string, backupFile: string): string | null {
  const file = storeFile(home);
  const kept = existsSync(file) ? `${file}.before-restore-${Date.now()}` : null;
  const backup = openBackup(backupFile);
  try {
    if (kept) requireClosed(file);
    mkdirSync(home, { recursive: true, mode: 0o700 });
    copyTo(backup, file, (copy) => {
      const restored = new Database(copy);
      try {
        migrate(restored);
      } finally {
        restored.close();
      }
      if (!kept) return;
      // The copy may have taken a while.
      requireClosed(file);
      for (const end of ["", "-wal", "-shm"]) if (existsSync(file + end)) renameSync(file + end, kept + end);
    });
  } finally {
    backup.close();
  }
  return kept;
}
