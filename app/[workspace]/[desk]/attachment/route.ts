// Takes a file for a record, and gives it back.
import { z } from "zod";
import { route } from "@/actions/gate";
import { deskSchema } from "@/actions/gate/desk";
import { download, parseForm } from "@/app/download";
import { attach, openAttachment } from "@/lib/workflow/supervision/attachments";

const onRecordSchema = z.object({ desk: deskSchema, record: z.string() });
const whole = z.coerce.number().int().min(0);

export const GET = route("viewer", (context, { url }, params) => {
  const { desk, record, id } = parseForm(onRecordSchema.extend({ id: whole }), new URL(url).search, params);
  const { name, type, bytes } = openAttachment(context, desk.name, record, id);
  return download(name, type, bytes);
});

export const POST = route("analyst", async (context, { url, body }, params) => {
  const schema = onRecordSchema.extend({ name: z.string(), size: whole });
  const { desk, record, name, size } = parseForm(schema, new URL(url).search, params);
  await attach(context, desk.name, record, { name, size, body });
  return Response.json({ id: record, name });
});
