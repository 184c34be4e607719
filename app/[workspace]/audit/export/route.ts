// The audit's lines, as a file.
import { route } from "@/actions/gate";
import { downloadRows, formatSchema, parseForm } from "@/app/download";
import { todayIn } from "@/lib/workflow/context";
import { auditFilterSchema, exportAudit } from "@/lib/workflow/supervision/audit";

const requestSchema = auditFilterSchema.extend({ format: formatSchema });

export const POST = route<{ workspace: string }>("analyst", async (context, request) => {
  const { format, ...query } = parseForm(requestSchema, await request.text());
  const name = `${context.workspace.name}-audit-${todayIn(context)}`;
  return downloadRows(name, format, [exportAudit(context, query, context.runsServer)]);
});
