// A file as a download. Whatever it holds, the browser saves it and never runs it in the dashboard's origin.
import { type Readable } from "node:stream";
import { z } from "zod";
import { InputError } from "@/lib/core/problem";
import { type Batches, exportFile } from "@/lib/workflow/records/export-file";

export function download(name: string, type: string, body: string | Buffer | ReadableStream): Response {
  const plain = name.replace(/[^\w .-]/g, "_");
  const escaped = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  return new Response(Buffer.isBuffer(body) ? new Uint8Array(body) : body, {
    headers: {
      "content-type": type,
      "content-disposition": `attachment; filename="${plain}"${plain === name ? "" : `; filename*=UTF-8''${escaped}`}`,
      "cache-control": "private, no-store",
    },
  });
}

export const formatSchema = z.enum(["csv", "json"]);
const TYPES = { csv: "text/csv", json: "application/json" };

function webStreamOf(bytes: Readable): ReadableStream<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      const { done, value } = await chunks.next();
      return done ? stream.close() : stream.enqueue(value);
    },
    cancel: () => void bytes.destroy(),
  });
}

export async function downloadRows(
  name: string,
  format: z.infer<typeof formatSchema>,
  rows: Batches,
): Promise<Response> {
  const { count, bytes } = await exportFile(rows, format);
  if (count > 0) return download(`${name}.${format}`, `${TYPES[format]}; charset=utf-8`, webStreamOf(bytes));
  bytes.destroy();
  throw new InputError("No record fits these choices, so there is nothing to export.");
}

/** A form's or an address's values. An empty one counts as not given. */
export function parseForm<Form>(schema: z.ZodType<Form>, text: string, more: object = {}): Form {
  const given = [...new URLSearchParams(text)].filter(([, value]) => value !== "");
  const parsed = schema.safeParse({ ...Object.fromEntries(given), ...more });
  if (!parsed.success) throw new InputError(z.prettifyError(parsed.error));
  return parsed.data;
}
