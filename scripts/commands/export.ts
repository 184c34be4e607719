// `tieout export` and `tieout audit`.
import { z } from "zod";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { exportQuerySchema, exportRecords, formatExport } from "@/lib/workflow/records/export";
import { auditFilterSchema, exportAudit } from "@/lib/workflow/supervision/audit";
import { commonOptionsSchema, openContext, parseOptions } from "./terminal";

const formatted = commonOptionsSchema.extend({ format: z.enum(["csv", "json"]) });
const optionsSchema = formatted.extend(exportQuerySchema.shape);
const auditOptionsSchema = formatted.extend({ ...auditFilterSchema.shape, search: z.string().optional() });

export async function exportCommand(desk: string, options: unknown): Promise<void> {
  liveDesk(desk);
  const { workspace, format, ...query } = parseOptions(optionsSchema, options);
  process.stdout.write(formatExport(await exportRecords(await openContext(workspace), desk, query), format));
}

export async function auditCommand(options: unknown): Promise<void> {
  const { workspace, format, search, ...query } = parseOptions(auditOptionsSchema, options);
  if (query.desk !== undefined) liveDesk(query.desk);
  process.stdout.write(formatExport(exportAudit(await openContext(workspace), { ...query, q: search }, true), format));
}
