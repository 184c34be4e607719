// The thread in which a large ledger is parsed and checked. It is built as `dist/read-ledger.js`.
import { parentPort, workerData } from "node:worker_threads";
import { InputError } from "@/lib/core/problem";
import { knownToLedger, LedgerReader, readTable } from "../reader";
import { openLedger } from "../sources";
import { type Message, pack, type Request } from "./messages";

/** Batches. About what one transaction stores, so that the next seldom waits for its rows. */
const MOST_AHEAD = 64;

const { file, options, taken, port }: Request = workerData;
const send = (message: Message) => parentPort?.postMessage(message);

try {
  let sent = 0;
  for (const table of await openLedger(file, knownToLedger(options)))
    for await (const batch of readTable(table, new LedgerReader(table.name, table.header, options))) {
      if ("pieces" in batch) for (const piece of batch.pieces) port.postMessage(pack(piece()));
      send("whole" in batch ? batch : { pieces: batch.pieces.length, share: batch.share });
      Atomics.wait(taken, 0, ++sent - MOST_AHEAD);
    }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  send({ refused: error.message });
}
