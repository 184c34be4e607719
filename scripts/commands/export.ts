// `tieout export` and `tieout audit`.
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { exportBatches, exportQuerySchema } from "@/lib/workflow/records/export";
import { type Batches, exportFile } from "@/lib/workflow/records/export-file";
import { auditFilterSchema, exportAudit } from "@/lib/workflow/supervision/audit";
import { commonOptionsSchema, openContext, parseOptions } from "./terminal";

const formatted = commonOptionsSchema.extend({ format: z.enum(["csv", "json"]) });
const optionsSchema = formatted.extend(exportQuerySchema.shape);
const auditOptionsSchema = formatted.extend({ ...auditFilterSchema.shape, search: z.string().optional() });

async function print(batches: Batches, format: "csv" | "json"): Promise<void> {
  await pipeline((await exportFile(batches, format)).bytes, process.stdout, { end: false });
}

export async function exportCommand(desk: string, options: unknown): Promise<void> {
  liveDesk(desk);
  const { workspace, format, ...query } = parseOptions(optionsSchema, options);
  await print(exportBatches(await openContext(workspace), desk, query), format);
}

export async function auditCommand(options: unknown): Promise<void> {
  const { workspace, format, search, ...query } = parseOptions(auditOptionsSchema, options);
  if (query.desk !== undefined) liveDesk(query.desk);
  await print([exportAudit(await openContext(workspace), { ...query, q: search }, true)], format);
}
