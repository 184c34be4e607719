// Has a model read records that the rules have already read and stored, so that no fault can lose one.
import pLimit from "p-limit";
import { storedLedger } from "@/db/ledger";
import { recordById, type RecordRow } from "@/db/records";
import { seated, stillDoubted } from "@/lib/desks/opinion";
import { consult } from "@/lib/evals/consult";
import type { Run } from "@/lib/evals/run";
import { connect, type Provider, ProviderStop } from "@/lib/model/provider";
import type { ProviderSettings } from "@/lib/model/settings";
import type { Context } from "../context";
import { type Standing, standingOf } from "../evals/earned";
import { measuredDesk } from "../evals/measured";
import { ask } from "./ask";
import { keepFailure, keepReading, ownerOf, rulesReading, whyNotRead } from "./live-record";
import { currentPolicy } from "../supervision/policy";
import { sourceOf } from "../records/readings";
import { loadSettings } from "../settings";

/** About 10,000 tokens. A longer text is no single document, and would be dear to send. */
const LONGEST_DOCUMENT = 40_000;

export interface ModelReadingOptions {
  reader: "floor-first" | "model";
  onProgress?(done: number, total: number): void;
  signal?: AbortSignal;
  /** The process's own unless given. */
  settings?: ProviderSettings;
}

export interface ModelReadingResult {
  read: number;
  failed: number;
  /** Why the rest were not sent. They keep the rules' reading. */
  stopped: string | null;
}

interface Sitting extends Standing {
  provider: Provider;
  onlyDoubts: boolean;
  signal?: AbortSignal;
}

/** A run that asked only about unsure records has shown nothing of the others. */
function comesFirst({ outcome, code, mark }: RecordRow, earned: Run | null): boolean {
  if (outcome !== null && code === null) return true;
  return earned !== null && (mark === "unsure" || earned.arm === "model-read");
}

/** Null when there was nothing to ask, or the record has moved on. */
async function readRecord(context: Context, row: RecordRow, { provider, onlyDoubts, earned, barred, signal }: Sitting) {
  const { desk, reader } = measuredDesk(row.desk);
  const { policy } = currentPolicy(context, desk);
  const { document, hints } = sourceOf(context, row.readingId);
  if (document.text.length > LONGEST_DOCUMENT) {
    keepFailure(context, row, `A document of more than ${LONGEST_DOCUMENT} characters is not sent.`);
    return "failed";
  }
  const books = { ledger: storedLedger(context.store, context.workspace.id), now: context.now() };
  const subject = { document, hints, reading: rulesReading(row) };
  const consulted = await consult({ reader, policy, books, onlyDoubts }, subject, async (slot, question) => {
    const asked = await ask(context, provider, question, { owner: ownerOf(row.id), slot, signal, retryUnusable: true });
    return asked.verdict;
  });
  if (consulted?.failure) {
    keepFailure(context, row, consulted.failure.why);
    return "failed";
  }
  if (!consulted?.opinion) return null;
  const heard = seated({ desk, policy }, consulted.opinion, comesFirst(row, earned));
  const reading = barred && row.mark === "unsure" ? stillDoubted(heard, subject.reading, barred.id) : heard;
  return keepReading(context, row, reading, provider.settings.MODEL ?? "") ? "read" : null;
}

/** Repeatable: a record that a model has read is passed over, and a stored reply is not bought again. */
export async function readWithModel(
  context: Context,
  deskName: string,
  recordIds: readonly number[],
  { reader, onProgress, signal, settings = loadSettings() }: ModelReadingOptions,
): Promise<ModelReadingResult> {
  const provider = await connect(settings);
  const chosen = [...new Set(recordIds)].filter((id) => {
    const row = recordById(context.store, id);
    return row.desk === deskName && (reader === "model" || row.mark === "unsure") && !whyNotRead(context, row);
  });
  const sitting = {
    provider,
    onlyDoubts: reader === "floor-first",
    ...standingOf(context, deskName, settings),
    signal,
  };
  const result: ModelReadingResult = { read: 0, failed: 0, stopped: null };
  let done = 0;
  onProgress?.(done, chosen.length);
  await pLimit(settings.EVAL_WORKERS).map(chosen, async (id) => {
    if (result.stopped !== null) return;
    const row = recordById(context.store, id);
    try {
      const ending = whyNotRead(context, row) ? null : await readRecord(context, row, sitting);
      if (ending) result[ending]++;
    } catch (error) {
      result.stopped ??= error instanceof ProviderStop ? error.message : "Stopped before every record was read.";
      if (signal?.aborted) return;
      if (!(error instanceof ProviderStop)) throw error;
      keepFailure(context, row, error.message);
      result.failed++;
    }
    onProgress?.(++done, chosen.length);
  });
  return result;
}
