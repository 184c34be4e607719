// Keys that belong to one data folder, made on first use.
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Store } from "../context";

export function folderSecret(store: Store, name: "action" | "session"): string {
  const file = path.join(/*turbopackIgnore: true*/ store.home, `${name}.key`);
  // Under the store's lock, so that two processes that start together agree on one key.
  return store.write(() => {
    const known = existsSync(file) ? readFileSync(file, "utf8") : "";
    const secret = known || randomBytes(32).toString("base64");
    if (!known) writeFileSync(file, secret, { mode: 0o600 });
    return secret;
  });
}
