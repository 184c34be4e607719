// Stores what a source has found or been sent. It is worked afterwards, so nothing is acknowledged that a kill could lose.
import { createHash } from "node:crypto";
import { connectionByHandle, updateConnection } from "@/db/connections";
import { hasDelivery, insertDelivery } from "@/db/deliveries";
import { LISTENERS } from "@/lib/connections/sources/listeners";
import type { Delivered, Listener, Posted } from "@/lib/connections/sources/source";
import { maskCardNumbers } from "@/lib/core/card-number";
import { InputError } from "@/lib/core/problem";
import { parseJson } from "@/lib/intake/json";
import { maskName } from "@/lib/intake/paths";
import type { Store } from "../context";
import { UnfinishedError } from "../failure";
import { chunksOf } from "../import/uploads/staging";
import { endpointOf } from "./connections";
import { noteFailure, noteSuccess } from "./health";

const MOST_BYTES = 1024 * 1024;
const LONGEST_LABEL = 200;

/** Inside a write. */
export function keepDeliveries(store: Store, connectionId: number, found: Delivered[]): void {
  for (const { label, subject, ...one } of found) {
    if (hasDelivery(store, connectionId, one.key)) continue;
    const shown = maskName(label).replace(/\s+/g, " ").slice(0, LONGEST_LABEL);
    insertDelivery(store, {
      ...one,
      connectionId,
      label: shown,
      subject: subject || null,
      state: "waiting",
      at: Date.now(),
    });
    updateConnection(store, connectionId, { arrivedAt: Date.now() });
  }
}

/** Null once it is over the limit. */
async function bytesOf({ body }: Request): Promise<Buffer | null> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of chunksOf(body)) {
    if ((length += chunk.length) > MOST_BYTES) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** What is signed but is no JSON is kept too, so that it is refused in plain sight. */
function deliveredIn(listener: Listener, { body, headers }: Posted): Delivered[] {
  const digest = createHash("sha256").update(body).digest("base64url");
  try {
    return listener.read(parseJson(String(body)), headers).map((one) => ({ ...one, key: one.key || digest }));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ key: digest, label: "A signed message", holds: "documents", body: maskCardNumbers(String(body)) }];
  }
}

export async function receive(
  store: Store,
  handle: string,
  request: Request,
): Promise<{ status: number; message: string }> {
  const row = connectionByHandle(store, handle);
  const listener = row && LISTENERS[row.kind];
  if (!row || !listener) return { status: 404, message: "No source has this address." };
  if (row.secret === null) return { status: 401, message: "This source has not been given its signing secret yet." };
  const body = await bytesOf(request);
  if (!body) return { status: 413, message: "A webhook is at most 1 MB." };
  const posted = { body, headers: request.headers };
  let secret: string;
  try {
    ({ secret } = endpointOf(store, row));
  } catch (error) {
    if (error instanceof UnfinishedError) noteFailure(store, row, error.message);
    throw new UnfinishedError("This source cannot check signatures at present.");
  }
  if (!(await listener.isSigned(posted, secret)))
    return { status: 400, message: "The signature is missing or wrong, or its time is more than five minutes off." };

  const found = deliveredIn(listener, posted);
  store.write(() => {
    keepDeliveries(store, row.id, found);
    noteSuccess(store, row.id);
  });
  return { status: 200, message: found.length > 0 ? "Stored." : "Passed over: no desk needs this type of event." };
}
