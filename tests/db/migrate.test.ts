import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { migrate } from "@/db/migrate";
import { openStore, storeFile } from "@/db/store";
import { ensureWorkspace } from "@/lib/workflow/workspaces";
import { scratchFolder } from "../support/context";

function storeWithWorkspace() {
  const store = openStore(scratchFolder());
  ensureWorkspace(store, "kept");
  return store;
}

function migrationsEndingIn(sql) {
  const folder = path.join(scratchFolder(), "migrations");
  cpSync("db/migrations", folder, { recursive: true });
  const file = path.join(folder, "meta", "_journal.json");
  const journal = JSON.parse(readFileSync(file, "utf8"));
  journal.entries.push({ ...journal.entries[0], tag: "next" });
  writeFileSync(file, JSON.stringify(journal));
  writeFileSync(path.join(folder, "next.sql"), sql);
  return folder;
}

test("every connection writes ahead and syncs in full", () => {
  const { sqlite } = openStore(storeWithWorkspace().home);
  expect([sqlite.pragma("journal_mode", { simple: true }), sqlite.pragma("synchronous", { simple: true })]).toEqual([
    "wal",
    2,
  ]);
});

test("a migration is applied after a backup of what was there", () => {
  const { sqlite, home } = storeWithWorkspace();
  migrate(sqlite, migrationsEndingIn("UPDATE workspaces SET name = 'moved';"));
  const backup = new Database(
    path.join(
      home,
      readdirSync(home).find((name) => name.endsWith(".backup")),
    ),
  );
  expect([backup, sqlite].map((one) => one.prepare("select name from workspaces").pluck().get())).toEqual([
    "kept",
    "moved",
  ]);
});

test("a migration that fails leaves the store as it was", () => {
  const { sqlite, home } = storeWithWorkspace();
  expect(() => migrate(sqlite, migrationsEndingIn("DELETE FROM workspaces; SELECT nonsense;"))).toThrow();
  expect(openStore(home).sqlite.prepare("select name from workspaces").pluck().get()).toBe("kept");
});

test("a store from a newer version is refused untouched", () => {
  const { sqlite, home } = storeWithWorkspace();
  sqlite.pragma("user_version = 999");
  sqlite.close();
  const before = readFileSync(storeFile(home));
  expect(() => openStore(home)).toThrow(/newer Tieout/);
  expect(readFileSync(storeFile(home)).equals(before)).toBe(true);
});
