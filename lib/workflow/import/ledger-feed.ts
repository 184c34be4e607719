// Keeps a feed's day as one import. Every look-up passes each import, and a busy shop would add thousands a day.
import { importById, type ImportRow, latestImportBy, updateImport } from "@/db/imports";
import { LEDGER } from "@/db/ledger";
import { foldImport } from "@/db/ledger-fold";
import { dateAt } from "@/lib/core/calendar";
import { FORMATS } from "@/lib/intake/ledger/formats";
import { type LedgerFileSummary, summedFiles } from "@/lib/intake/ledger/summary";
import type { Context } from "../context";
import { type LedgerImport, ledgerImportSchema } from "./summary";

function cleanFeedFile({ files: [file, other], refused }: LedgerImport): LedgerFileSummary | undefined {
  const isFeed = FORMATS.some(({ title, isFeed }) => isFeed && title === file?.format);
  return isFeed && !other && refused.length === 0 ? file : undefined;
}

/** Call it before `own` is published, and what it gives inside that write. That says whether `own` was folded away. */
export function planFold({ store, workspace, actor }: Context, own: ImportRow, result: LedgerImport): () => boolean {
  const file = cleanFeedFile(result);
  const earlierId = file && latestImportBy(store, workspace.id, LEDGER, actor)?.id;
  return () => {
    const earlier = earlierId ? importById(store, earlierId) : undefined;
    if (!file || earlier?.state !== "published" || dateAt(earlier.at, "UTC") !== dateAt(own.at, "UTC")) return false;
    const held = cleanFeedFile(ledgerImportSchema.parse(JSON.parse(earlier.summary ?? "null")));
    if (!held) return false;
    foldImport(store, own, earlier.id);
    // In a feed a refund often comes before its charge, which is worth no lasting warning.
    const summary: LedgerImport = { files: [summedFiles(held, file)], refused: [], warnings: [] };
    updateImport(store, earlier.id, { summary: JSON.stringify(summary) });
    return true;
  };
}
