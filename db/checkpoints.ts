// Keeps the copying of the write-ahead log out of a person's way.
import type { Store } from "./store";

const EVERY_MS = 3000;

/**
 * SQLite leaves the copying to whichever writer finds the log long, so a confirm would pay for an import's pages. A
 * server copies only between requests, and only while no other process writes: one that does copies for itself.
 */
export function checkpointWhenQuiet({ sqlite }: Store): void {
  sqlite.pragma("wal_autocheckpoint = 0");
  let seen: unknown;
  setInterval(() => {
    try {
      const othersWrites = sqlite.pragma("data_version", { simple: true });
      if (othersWrites === seen) sqlite.pragma("wal_checkpoint(PASSIVE)");
      seen = othersWrites;
    } catch {
      // On a full disk the log keeps everything, and the next write names the cause.
    }
  }, EVERY_MS).unref();
}
