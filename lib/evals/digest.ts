// A short fingerprint of any data.
import { createHash } from "node:crypto";

export function digest(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 16);
}
