// Keys that belong to one data folder, made on first use, and the encrypting of connections' secrets with one.
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Store } from "../context";
import { UnfinishedError } from "../failure";

const CIPHER = "aes-256-gcm";
const keyFile = ({ home }: Store, name: string) => path.join(/*turbopackIgnore: true*/ home, `${name}.key`);

export function folderSecret(store: Store, name: "action" | "session" | "connections"): string {
  const file = keyFile(store, name);
  // Under the store's lock, so that two processes that start together agree on one key.
  return store.write(() => {
    const known = existsSync(file) ? readFileSync(file, "utf8") : "";
    const secret = known || randomBytes(32).toString("base64");
    if (!known) writeFileSync(file, secret, { mode: 0o600, flush: true });
    return secret;
  });
}

export function seal(store: Store, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, Buffer.from(folderSecret(store, "connections"), "base64"), nonce);
  const sealed = Buffer.concat([cipher.update(secret, "utf8"), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64");
}

export function unseal(store: Store, sealed: string): string {
  try {
    const key = Buffer.from(readFileSync(keyFile(store, "connections"), "utf8"), "base64");
    const bytes = Buffer.from(sealed, "base64");
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
    return String(Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]));
  } catch {
    throw new UnfinishedError(
      "Its secret cannot be read with the data folder's connections.key. Put back the key that it was saved with, or set the secret again.",
    );
  }
}
