// A workspace's connections, driven in this process as the server's tender drives them.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { addConnection, changeConnection, requireConnection } from "@/lib/workflow/connections/connections";
import { healthOf } from "@/lib/workflow/connections/health";
import { receive } from "@/lib/workflow/connections/receive";
import { pullNow, sendNow } from "@/lib/workflow/connections/tend";
import { freshContext } from "../../support/context";
import { signed } from "./providers";

export const contextNow = () => Object.assign(freshContext(), { now: () => Date.now() });

export function connect(context, kind, settings = {}, secret = undefined, name = kind) {
  const { row, madeSecret } = addConnection(context, kind, name, { settings, secret, wordFor: String });
  const post = async (init) =>
    (await receive(context.store, row.handle, new Request("http://127.0.0.1/", init))).status;
  return {
    ...{ row, madeSecret, post },
    sign: (event, options) => post(signed(kind, event, options)),
    pull: () => pullNow(context, row),
    send: () => sendNow(context, row),
    change: (settings, secret) => changeConnection(context, row.family, name, { settings, secret, wordFor: String }),
    health: () => healthOf(context.store, requireConnection(context, row.family, name)),
  };
}

/** The files of a data folder that hold this text. */
export function filesWith(home, text) {
  const files = readdirSync(home, { recursive: true }).map((name) => path.join(home, name));
  return files.filter((file) => statSync(file).isFile() && readFileSync(file).includes(text));
}
