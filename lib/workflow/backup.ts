// Backs the store up, and restores it. Both are kept in its history.
import { backUp, restore } from "@/db/backup";
import { openStore } from "@/db/store";
import { appendStoreEvent, type Signed } from "./events";

export function backUpStore(by: Signed, file: string): void {
  backUp(by.store, file);
  appendStoreEvent(by, "backup", `Backed up the store to ${file}.`);
}

/** Gives the name under which the earlier store is kept, if there was one. */
export function restoreStore(home: string, file: string, actor: string): string | null {
  const kept = restore(home, file);
  const store = openStore(home);
  appendStoreEvent({ store, actor }, "backup", `Restored the store from ${file}.`);
  store.sqlite.close();
  return kept;
}
