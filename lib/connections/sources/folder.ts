// A folder that another system drops files into. Nothing in it is moved or deleted.
import { createHash } from "node:crypto";
import { lstatSync, openAsBlob, readdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { compareText } from "@/lib/core/collections";
import { counted } from "@/lib/core/words";
import { checkSize } from "@/lib/intake/limits";
import { isLitter } from "@/lib/intake/paths";
import { refusalOf } from "@/lib/intake/refusals";
import { SCHEMAS, settingsOf } from "../settings";
import type { Endpoint, Session } from "./source";

/** What copying programs call a file until it is whole. */
const UNFINISHED = /\.(?:tmp|temp|part|partial|filepart|crdownload|lock)$/i;

interface Seen {
  name: string;
  /** A file's name may hold a card number, so only its hash is kept. */
  subject: string;
  key: string;
  size: number;
  modifiedAt: number;
}

/** Only a plain file: a link could lead anywhere on the server. An empty one has not been written yet. */
function look(folder: string, name: string): Seen[] {
  const stats = lstatSync(path.join(folder, name), { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return [];
  const subject = createHash("sha256").update(name).digest("base64url");
  const { size, mtimeMs: modifiedAt, ctimeMs } = stats;
  return [{ name, subject, size, modifiedAt, key: `${subject} ${size} ${modifiedAt} ${ctimeMs}` }];
}

export function openFolder(endpoint: Endpoint): Session {
  const { path: folder, settle } = settingsOf(SCHEMAS.folder, endpoint);
  function list(): Seen[] {
    try {
      return readdirSync(folder)
        .filter((name) => !isLitter(name) && !UNFINISHED.test(name))
        .flatMap((name) => look(folder, name));
    } catch (error) {
      throw new Error(`${folder} cannot be read. ${refusalOf(folder, error).cause}`);
    }
  }
  const listed = new Map(list().map((file) => [file.key, file]));
  const isUnchanged = ({ name, key }: Seen) => look(folder, name)[0]?.key === key;

  return {
    test: async () => `${folder} holds ${counted(listed.size, "file")}.`,
    // Two looks, and no clock: a share's clock may differ from this one, and a copy may keep its original's date.
    async *pages(_, isKnown) {
      const fresh = [...listed.values()].filter(({ key }) => !isKnown(key));
      if (fresh.length > 0) await sleep(settle * 1000);
      const whole = fresh
        .filter(isUnchanged)
        .sort((a, b) => a.modifiedAt - b.modifiedAt || compareText(a.name, b.name));
      yield { found: whole.map(({ key, name, subject }) => ({ key, label: name, subject })) };
    },
    async fetch(key) {
      const file = listed.get(key);
      if (!file || !isUnchanged(file))
        return list().some(({ subject }) => key.startsWith(subject)) ? "replaced" : "gone";
      checkSize(file.size, "ledger");
      // Reading this blob fails if the file changes meanwhile.
      return { name: file.name, content: await openAsBlob(path.join(folder, file.name)) };
    },
  };
}
