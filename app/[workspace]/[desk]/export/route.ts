// A desk's records, or one of its own lists, as a file.
import { route } from "@/actions/gate";
import { deskSchema } from "@/actions/gate/desk";
import { downloadRows, formatSchema, parseForm } from "@/app/download";
import { todayIn } from "@/lib/workflow/context";
import { exportBatches, exportQuerySchema } from "@/lib/workflow/records/export";

const requestSchema = exportQuerySchema.extend({ desk: deskSchema, format: formatSchema });

export const POST = route("analyst", async (context, request, params) => {
  const { desk, format, ...query } = parseForm(requestSchema, await request.text(), { desk: params.desk });
  const name = [context.workspace.name, desk.name, query.list ?? "records", todayIn(context)].join("-");
  return downloadRows(name, format, exportBatches(context, desk.name, query));
});
