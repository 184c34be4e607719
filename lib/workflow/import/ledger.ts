// Loads ledger files into a workspace, publishes them together, and decides the waiting records again.
import { countWaitingRefunds, importById } from "@/db/imports";
import { storedRows, tuneForImport } from "@/db/ledger";
import { openUnreadRows } from "@/db/ledger-files";
import { headerKey } from "@/lib/core/columns";
import type { Locale } from "@/lib/core/document";
import { UsageError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { alertPolicySchema } from "@/lib/desks/alerts/policy";
import { entriesOf } from "@/lib/desks/policy-differences";
import type { RowWriter } from "@/lib/intake/ledger/admit";
import { readApart } from "@/lib/intake/ledger/apart";
import { FORMATS } from "@/lib/intake/ledger/formats";
import { native, type WORD_MEANINGS } from "@/lib/intake/ledger/formats/native";
import { LedgerKeeper } from "@/lib/intake/ledger/keeper";
import { knownToLedger, type LedgerOptions, LedgerReader, type Piece, readTable } from "@/lib/intake/ledger/reader";
import { type LedgerTable, openLedger } from "@/lib/intake/ledger/sources";
import { listPaths, type NamedPath } from "@/lib/intake/paths";
import { refusalOf } from "@/lib/intake/refusals";
import { withFileOnDisk } from "@/lib/intake/spool";
import { chosenHeaders, rememberColumns, WORDS_SCOPE } from "./column-maps";
import type { Context } from "../context";
import { refreshStale } from "../records/refresh";
import { appendEvent } from "../records/events";
import { traceChange } from "./ledger-change";
import { LEDGER_DESK, type LedgerImport, takesLedger } from "./summary";
import { LedgerDraft } from "./ledger-draft";
import { planFold } from "./ledger-feed";
import { currentPolicy, policyOnPage } from "../supervision/policy";

export { LEDGER_DESK, takesLedger };

const PROGRESS_STEPS = 1000;
/** The pieces that a transaction is offered. Only packed ones pile up, to about what it has time for. */
const [FEWEST_IN_HAND, MOST_IN_HAND] = [10, 200];

export interface LedgerLocale extends Locale {
  /** What the file's own words for a type or a status mean. */
  words?: Record<string, (typeof WORD_MEANINGS)[number]>;
}

const policyOf = (context: Context) =>
  currentPolicy(context, { name: LEDGER_DESK, policySchema: alertPolicySchema }).policy;

export const hasLedger = ({ store, workspace }: Context) => storedRows(store, workspace.id).extent() !== null;

/** Those that a page offers. */
export function networksOnPage(context: Context): string[] {
  const { shown } = policyOnPage(context, { name: LEDGER_DESK, policySchema: alertPolicySchema }, policyOf(context));
  return entriesOf(shown.response_hours).map(([network]) => network);
}

export function checkLedgerMap({ map }: Locale): void {
  const unknown = Object.keys(map ?? {}).find((field) => !FORMATS.some(({ headers }) => Object.hasOwn(headers, field)));
  if (unknown)
    throw new UsageError(
      `--map: a ledger has no field "${unknown}". Its fields are ${Object.keys(native.headers).join(", ")}.`,
    );
}

export function ledgerOptions(context: Context, locale: LedgerLocale): LedgerOptions {
  checkLedgerMap(locale);
  const policy = policyOf(context);
  const chosen = Object.fromEntries(
    FORMATS.map(({ name }) => [name, chosenHeaders(context, `ledger:${name}`, locale.map)]),
  );
  const remembered = Object.entries(chosenHeaders(context, WORDS_SCOPE)).flatMap(([meaning, words]) =>
    words.map((word) => [word, meaning] as const),
  );
  const given = Object.entries(locale.words ?? {}).map(([word, meaning]) => [headerKey(word), meaning] as const);
  return {
    words: new Map([...remembered, ...given]),
    locale,
    currency: policy.settlement_currencies[0],
    dayZone: policy.timezone,
    chosen,
  };
}

async function writeTable(
  draft: LedgerDraft,
  table: LedgerTable,
  options: LedgerOptions,
  advance: (share: number) => void,
) {
  const reader = new LedgerReader(table.name, table.header, options);
  const keeper = new LedgerKeeper(reader);
  const keep = (piece: Piece, writer: RowWriter) => keeper.keep(piece(), writer);
  let waiting: Piece[] = [];
  let inHand = FEWEST_IN_HAND;
  for await (const batch of table.large ? readApart(table.large, options) : readTable(table, reader)) {
    if ("whole" in batch) {
      while (waiting.length > 0) waiting = await draft.writeBatch(waiting, keep);
      await draft.writeAll(keeper.twins(), (twins, writer) => keeper.join(twins, writer));
      const kept = keeper.finish(batch.whole);
      await draft.noteFile(kept.facts);
      return { ...kept, columns: { scope: `ledger:${reader.format.name}`, map: batch.whole.mapUsed } };
    }
    waiting.push(...batch.pieces);
    for (; waiting.length >= inHand; inHand = table.large ? Math.min(2 * inHand, MOST_IN_HAND) : inHand)
      waiting = await draft.writeBatch(waiting, keep);
    advance(batch.share);
  }
  throw new Error(`The reading of ${table.name} stopped before its end.`);
}

/** A file that is refused adds nothing; a kill, a full disk or the signal publishes nothing at all. */
export async function importLedger(
  context: Context,
  paths: readonly (string | NamedPath)[],
  locale: LedgerLocale,
  onProgress?: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<LedgerImport> {
  const options = ledgerOptions(context, locale);
  const { files, refused } = listPaths(paths);
  const result: LedgerImport = { files: [], refused, warnings: [] };
  const used: { scope: string; map: Locale["map"] }[] = [];
  let bearsOnRecords = false;
  const draft = await LedgerDraft.open(context, signal);

  const restoreSettings = tuneForImport(context.store);

  const importTable = async (table: LedgerTable, filesDone: number) => {
    const takeBack = draft.savepoint();
    try {
      const unread = openUnreadRows(context.store, context.workspace.id, draft.id);
      const read = await writeTable(draft, table, { ...options, unread }, (share) => {
        signal?.throwIfAborted();
        onProgress?.(Math.floor(((filesDone + share) / files.length) * PROGRESS_STEPS), PROGRESS_STEPS);
      });
      result.files.push(read.summary);
      // A file with no new row may still show that a refund has gone, or answer for a refused row.
      bearsOnRecords ||= read.facts.totals || read.facts.unread.length + read.facts.answers.length > 0;
      result.refused.push(...read.refused);
      result.warnings.push(...(table.warnings ?? []), ...read.warnings);
      used.push(read.columns);
    } catch (error) {
      result.refused.push(refusalOf(table.name, error));
      await takeBack();
    }
  };

  try {
    for (const [filesDone, file] of files.entries()) {
      await withFileOnDisk(file, async (onDisk) => {
        for (const table of await openLedger(onDisk, knownToLedger(options))) await importTable(table, filesDone);
      }).catch((error) => result.refused.push(refusalOf(file.name, error)));
    }
    signal?.throwIfAborted();
    const waiting = countWaitingRefunds(context.store, draft.id);
    if (waiting > 0)
      result.warnings.push(
        `${counted(waiting, "refund")} for a charge that is not in the ledger. Each counts once its charge is imported.`,
      );
    const own = importById(context.store, draft.id);
    const markAffected = own && traceChange(context, own, false);
    const fold = own && planFold(context, own, result);
    draft.publish(result, () => {
      markAffected?.();
      if (fold?.()) return;
      for (const { scope, map } of used) rememberColumns(context, scope, map);
      for (const [word, meaning] of Object.entries(locale.words ?? {}))
        rememberColumns(context, WORDS_SCOPE, { [meaning]: headerKey(word) });
      if (!draft.hasRows && !bearsOnRecords) return;
      const summary = `Imported ${result.files.map(({ name }) => name).join(", ")}, as import ${draft.id}.`;
      appendEvent(context, { kind: "imported", desk: LEDGER_DESK, summary });
    });
  } catch (error) {
    draft.abandon();
    throw error;
  } finally {
    restoreSettings();
  }
  await refreshStale(context, LEDGER_DESK);
  return result;
}
