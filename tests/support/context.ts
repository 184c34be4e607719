// A throw-away store with one workspace, on a clock that a test can move.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { openStore } from "@/db/store";
import { ensureWorkspace } from "@/lib/workflow/workspaces";

export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "tieout-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Another workspace in the same store: far cheaper than a new store for each run of a property. */
export function contextIn(store, name, now = "2026-03-13T08:00:00Z") {
  const context = {
    store,
    workspace: ensureWorkspace(store, name),
    actor: "Ada",
    clock: Date.parse(now),
    now: () => context.clock,
  };
  return context;
}

export function freshContext(now?: string) {
  const store = openStore(scratchFolder());
  // Durability is the business of the fault tests, which use real processes.
  store.sqlite.pragma("synchronous = OFF");
  onTestFinished(() => void store.sqlite.close());
  return contextIn(store, "default", now);
}
