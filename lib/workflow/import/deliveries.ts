// Takes in what a feed delivers, along the same path as an upload.
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "../context";
import { UnfinishedError } from "../failure";
import { isUnderWay, jobStatus } from "../jobs/jobs";
import type { Batch, Choices } from "./uploads/batch";
import { digestOfUpload, stageUpload, type Upload } from "./uploads/staging";
import { startImport, takeIn, type TakenIn, takenInSchema } from "./uploads/take-in";

/** Documents up to this size are worked in the server itself; a job's process takes longer to start than they do. */
const MOST_BYTES_INLINE = 128 * 1024;
const POLL_MS = 100;

export interface Delivery {
  desk: string;
  holds: "ledger" | "documents";
  name: string | undefined;
  /** For a delivery with no name, such as `.csv`. */
  extension: string;
  size: number;
  body: ReadableStream<Uint8Array> | null;
  choices: Choices;
}

/** A document with no id of its own takes its file's name, which must be the same for a repeat and differ otherwise. */
async function nameByContent(context: Context, upload: Upload): Promise<string> {
  return `delivery-${(await digestOfUpload(context, upload)).slice(0, 12)}`;
}

async function takeInByJob(context: Context, batch: Batch): Promise<TakenIn> {
  const id = startImport(context, batch);
  while (isUnderWay(jobStatus(context, id))) await sleep(POLL_MS);
  const { state, result, error } = jobStatus(context, id);
  // A file's own faults come back in the result, so this is never the sender's, and the feed should send it again.
  if (state !== "done") throw new UnfinishedError(error ?? "The import was stopped.");
  return takenInSchema.parse(result);
}

export async function deliver(
  context: Context,
  { desk, holds, name, extension, size, body, choices }: Delivery,
): Promise<TakenIn> {
  const upload = await stageUpload(context, name ?? "", size, body);
  const named = { ...upload, holds, name: name ? upload.name : (await nameByContent(context, upload)) + extension };
  const batch = { desk, uploads: [named], choices, fromFeed: true };
  return holds === "documents" && size <= MOST_BYTES_INLINE ? takeIn(context, batch) : takeInByJob(context, batch);
}
