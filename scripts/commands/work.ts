// `tieout work`.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { setSchema } from "@/lib/core/document";
import { InputError, UsageError } from "@/lib/core/problem";
import { readDocuments } from "@/lib/intake/documents";
import { readPaths } from "@/lib/intake/paths";
import { whyNoModel } from "@/lib/model/settings";
import { rememberColumns, withRememberedColumns } from "@/lib/workflow/import/column-maps";
import type { Context } from "@/lib/workflow/context";
import { parseDeskRecords, parseJsonFile, writtenInstantSchema } from "@/lib/workflow/import/desk-records";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { describeFates } from "@/lib/workflow/import/summary";
import { checkSet } from "@/lib/workflow/records/read";
import { currentPolicy, parsePolicy } from "@/lib/workflow/supervision/policy";
import { savePolicy } from "@/lib/workflow/supervision/policy-change";
import { replayRules } from "@/lib/workflow/supervision/replay-rules";
import { loadSettings } from "@/lib/workflow/settings";
import { workDocuments } from "@/lib/workflow/import/documents";
import { printRecords } from "./print-records";
import {
  commonOptionsSchema,
  giveWay,
  openContext,
  pairsSchema,
  parseLocale,
  parseOptions,
  showProgress,
  tell,
  tellRefusals,
} from "./terminal";

const optionsSchema = commonOptionsSchema.extend({
  json: z.boolean().default(false),
  reader: z.enum(["rules", "floor-first", "model"]).optional(),
  policy: z.string().optional(),
  set: pairsSchema("write it as field=value, such as branch=Quay").pipe(setSchema).optional(),
  network: z.string().trim().toUpperCase().optional(),
  at: writtenInstantSchema.optional(),
  deskRecords: z.string().optional(),
});

/** A file that an option names is part of the usage: if it is wrong, nothing is worked. */
function optionFile<Value>(
  flag: string,
  file: string | undefined,
  parse: (name: string, text: string) => Value,
): Value | undefined {
  if (file === undefined) return undefined;
  try {
    return parse(file, readFileSync(file, "utf8"));
  } catch (error) {
    if (error instanceof InputError) throw new UsageError(`${flag}: ${error.message}`);
    if (error instanceof Error && "code" in error)
      throw new UsageError(`${flag}: ${file} cannot be read (${error.code}).`);
    throw error;
  }
}

async function askModel(
  context: Context,
  desk: string,
  recordIds: number[],
  reader: "floor-first" | "model",
): Promise<void> {
  const { readWithModel } = await import("@/lib/workflow/model/reading");
  const progress = showProgress("Reading with the model");
  const { read, failed, stopped } = await readWithModel(context, desk, recordIds, {
    reader,
    onProgress: progress.update,
  }).finally(progress.stop);
  if (read + failed > 0) tell(`The model read ${read}; ${failed} gave no reading and are kept as unsure.`);
  if (stopped) tell(`warning: the model stopped early, and the rest keep what the rules read. ${stopped}`);
}

function adoptPolicy(context: Context, desk: string, policy: unknown): void {
  for (const { summary, overruled } of replayRules(context, desk, policy)) {
    tell(summary);
    for (const { id, suggested, decided, note } of overruled.slice(0, 10))
      tell(`  ${id}: ${suggested}, and a person decided ${decided ?? "to void it"}. ${note}`);
  }
  savePolicy(context, desk, policy);
}

export async function work(deskName: string, paths: string[], given: unknown): Promise<void> {
  const { desk } = liveDesk(deskName);
  const options = parseOptions(optionsSchema, given);
  const locale = parseLocale(given);
  checkSet(desk, options.set);
  giveWay();
  const settings = loadSettings();
  const reader = options.reader ?? (settings.PROVIDER ? "floor-first" : "rules");
  const noModel = reader === "rules" ? null : whyNoModel(settings);
  if (noModel) throw new UsageError(`--reader ${reader} needs a model. ${noModel}`);
  const newPolicy = optionFile("--policy", options.policy, (name, text) =>
    parsePolicy(desk, parseJsonFile(name, text)),
  );
  const deskRecords = optionFile("--desk-records", options.deskRecords, parseDeskRecords);

  const context = await openContext(options.workspace, { create: true });
  const told = { ...locale, deskRecords, set: options.set, network: options.network, workedAt: options.at };
  const hints = withRememberedColumns(context, deskName, told);
  const found = await readPaths(paths);
  const { documents, rows, refused, warnings } = await readDocuments(
    found.files,
    desk,
    hints,
    newPolicy ?? currentPolicy(context, desk).policy,
  );
  if (newPolicy !== undefined) adoptPolicy(context, deskName, newPolicy);
  const progress = showProgress("Working");
  const batch = { names: found.files.map(({ name }) => name), refused: [...found.refused, ...refused], warnings, rows };
  if (documents.length + rows.length === 0) {
    for (const warning of warnings) tell(`warning: ${warning}`);
    tellRefusals(batch.refused);
    return tell("0 new.");
  }
  const worked = await workDocuments(context, deskName, documents, hints, progress.update, batch).finally(
    progress.stop,
  );
  if (locale.map) rememberColumns(context, deskName, locale.map);
  if (reader !== "rules") await askModel(context, deskName, worked.recordIds, reader);

  const unsure = printRecords(context, desk, worked.recordIds, options.json);
  for (const warning of [...warnings, ...worked.warnings.filter((one) => !warnings.includes(one))])
    tell(`warning: ${warning}`);
  for (const { where, cause } of worked.skipped.slice(0, 10)) tell(`no record: ${where}: ${cause}`);
  for (const { id, fate, note } of worked.changes) tell(`${fate === "added" ? "new" : fate}: ${id}: ${note}`);
  tellRefusals(batch.refused);
  tell(`${describeFates(worked)}${unsure > 0 ? `, ${unsure} unsure` : ""}.`);
}
