// Finds Dovecot, which Debian keeps in a folder that an ordinary user's PATH lacks.
import { existsSync } from "node:fs";
import path from "node:path";

export function findDovecot() {
  const folders = [...(process.env.PATH ?? "").split(path.delimiter), "/usr/sbin", "/usr/local/sbin"].filter(Boolean);
  return folders.map((folder) => path.join(folder, "dovecot")).find((file) => existsSync(file));
}
