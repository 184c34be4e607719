// `tieout import ledger`.
import { z } from "zod";
import { describeCounts } from "@/lib/intake/ledger/summary";
import { importLedger } from "@/lib/workflow/import-ledger";
import {
  commonOptionsSchema,
  openContext,
  parseLocale,
  parseOptions,
  showProgress,
  tell,
  tellRefusals,
} from "./terminal";

const optionsSchema = commonOptionsSchema.extend({ json: z.boolean().default(false) });

export async function importCommand(paths: string[], options: unknown): Promise<void> {
  const { workspace, json } = parseOptions(optionsSchema, options);
  const locale = parseLocale(options);
  const context = await openContext(workspace, { create: true });
  const progress = showProgress("Importing");
  const result = await importLedger(context, paths, locale, progress.update).finally(progress.stop);
  const lines = json
    ? [JSON.stringify(result)]
    : result.files.map((file) => `${file.name} (${file.format}): ${describeCounts(file)}.`);
  for (const line of lines) process.stdout.write(`${line.replace(/\p{Cc}/gu, " ")}\n`);
  for (const warning of result.warnings) tell(`warning: ${warning}`);
  tellRefusals(result.refused);
}
