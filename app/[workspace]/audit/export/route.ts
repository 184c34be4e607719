// The audit's lines, as a file.
import { route } from "@/actions/gate";
import { downloadRows, formatSchema, parseForm } from "@/app/download";
import { dateAt } from "@/lib/core/calendar";
import { auditFilterSchema, exportAudit } from "@/lib/workflow/supervision/audit";

const requestSchema = auditFilterSchema.extend({ format: formatSchema });

export const POST = route<{ workspace: string }>("analyst", async (context, request) => {
  const { format, ...query } = parseForm(requestSchema, await request.text());
  const name = `${context.workspace.name}-audit-${dateAt(Date.now(), "UTC")}`;
  return downloadRows(name, format, exportAudit(context, query, context.runsServer));
});
