// Reads a large ledger on another thread, while this one stores the rows.
import { on } from "node:events";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { InputError } from "@/lib/core/problem";
import { packagePath } from "@/lib/package-root";
import type { NamedPath } from "../../paths";
import type { LedgerOptions, ReadBatch } from "../reader";
import { type Message, type Request, unpack } from "./messages";

export async function* readApart(file: NamedPath, options: LedgerOptions): AsyncGenerator<ReadBatch> {
  const taken = new Int32Array(new SharedArrayBuffer(4));
  const { port1, port2 } = new MessageChannel();
  const next = () => unpack(receiveMessageOnPort(port1)?.message);
  const workerData: Request = { file, options, taken, port: port2 };
  const resourceLimits = { maxYoungGenerationSizeMb: 16 };
  const worker = new Worker(packagePath("dist", "read-ledger.js"), {
    workerData,
    resourceLimits,
    execArgv: [],
    transferList: [port2],
  });
  try {
    for await (const event of on(worker, "message", { close: ["exit"] })) {
      const message: Message = event[0];
      if ("refused" in message) throw new InputError(message.refused);
      Atomics.add(taken, 0, 1);
      Atomics.notify(taken, 0);
      yield "whole" in message
        ? message
        : { pieces: Array.from({ length: message.pieces }, () => next), share: message.share };
    }
  } finally {
    port1.close();
    await worker.terminate();
  }
}
