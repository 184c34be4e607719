// `tieout import ledger`, `list` and `undo`.
import { z } from "zod";
import { formatInstant } from "@/lib/core/calendar";
import { UsageError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { DESKS } from "@/lib/desks/registry";
import { WORD_MEANINGS } from "@/lib/intake/ledger/formats/native";
import { describeCounts } from "@/lib/intake/ledger/summary";
import { refreshStale } from "@/lib/workflow/records/refresh";
import { importHistory } from "@/lib/workflow/import/history";
import { describeFates, namesIn } from "@/lib/workflow/import/summary";
import { previewUndo, undoImport } from "@/lib/workflow/import/undo";
import { checkLedgerMap, importLedger } from "@/lib/workflow/import/ledger";
import {
  commonOptionsSchema,
  giveWay,
  openContext,
  parseLocale,
  parseOptions,
  printTable,
  showProgress,
  tell,
  tellRefusals,
} from "./terminal";

const wordSchema = z
  .string()
  .transform((pair) => [
    pair.slice(0, Math.max(0, pair.lastIndexOf("="))),
    pair
      .slice(pair.lastIndexOf("=") + 1)
      .trim()
      .toLowerCase(),
  ])
  .pipe(
    z.tuple([
      z.string().regex(/[\p{L}\d]/u, "write it as WORD=meaning, such as RETURN=refund"),
      z.enum(WORD_MEANINGS, `a word can mean ${WORD_MEANINGS.join(", ")}`),
    ]),
  );
const optionsSchema = commonOptionsSchema.extend({
  json: z.boolean().default(false),
  word: z.array(wordSchema).default([]),
});

export async function importCommand(paths: string[], options: unknown): Promise<void> {
  const { workspace, json, word } = parseOptions(optionsSchema, options);
  const locale = { ...parseLocale(options), words: Object.fromEntries(word) };
  checkLedgerMap(locale);
  const context = await openContext(workspace, { create: true });
  giveWay();
  const progress = showProgress("Importing");
  const result = await importLedger(context, paths, locale, progress.update).finally(progress.stop);
  const lines = json
    ? [JSON.stringify(result)]
    : result.files.map((file) => `${file.name} (${file.format}): ${describeCounts(file)}.`);
  for (const line of lines) process.stdout.write(`${line.replace(/\p{Cc}/gu, " ")}\n`);
  for (const warning of result.warnings) tell(`warning: ${warning}`);
  tellRefusals(result.refused);
}

export async function listCommand(options: unknown): Promise<void> {
  const { workspace, json } = parseOptions(optionsSchema, options);
  const lines = importHistory(await openContext(workspace))
    .reverse()
    .map(({ id, target, actor, at, undone, result }) => ({
      ...{ id, target, at: formatInstant(at), actor, undone, files: namesIn(result) },
      summary: "files" in result ? result.files.map((file) => describeCounts(file)).join("; ") : describeFates(result),
    }));
  if (json) return void process.stdout.write(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  printTable(
    ["Id", "When", "Into", "Files", "Result"],
    lines.map(({ id, at, target, files, summary, undone }) => [
      ...[String(id), at, target, files.length > 2 ? counted(files.length, "file") : files.join(", ")],
      undone ? `undone (${summary})` : summary,
    ]),
  );
}

const undoOptionsSchema = commonOptionsSchema.extend({ dryRun: z.boolean().default(false) });

export async function undoCommand(given: string | undefined, options: unknown): Promise<void> {
  const { workspace, dryRun } = parseOptions(undoOptionsSchema, options);
  if (given !== undefined && !/^\d{1,15}$/.test(given))
    throw new UsageError(`"${given}" is no import's id. See tieout import list.`);
  const id = given === undefined ? undefined : Number(given);
  const context = await openContext(workspace);
  for (const { name } of DESKS) await refreshStale(context, name);
  const { changes, kept, whole } = previewUndo(context, id);
  for (const change of changes) tell(`${change.id}: ${change.note}`);
  if (!whole) tell("There is more than can be listed.");
  if (kept > 0) tell(`${kept} stay, because another import has them too.`);
  if (dryRun) return tell("Nothing was changed.");
  const { names, desk } = await undoImport(context, id);
  await refreshStale(context, desk);
  tell(`Undid the import of ${names}.`);
}
