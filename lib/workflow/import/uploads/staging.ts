// Uploaded files while they wait between their preview and their import.
import { createHash, randomUUID } from "node:crypto";
import { createReadStream, existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { HOUR } from "@/lib/core/calendar";
import { InputError } from "@/lib/core/problem";
import { checkSize } from "@/lib/intake/limits";
import { maskName, type NamedPath } from "@/lib/intake/paths";
import { spool } from "@/lib/intake/spool";
import type { Context } from "../../context";

// An upload is not masked yet, so it is not kept for long.
const KEPT_MS = 2 * HOUR;

export const uploadSchema = z.object({
  id: z.uuid(),
  name: z.string().min(1).max(255),
  /** What the user says it is. Unless given, its header decides. */
  holds: z.enum(["ledger", "documents"]).optional(),
});
export type Upload = z.infer<typeof uploadSchema>;

const folderOf = ({ store }: Context) => path.join(/*turbopackIgnore: true*/ store.home, "uploads");
const pathOf = (context: Context, id: string) =>
  path.join(/*turbopackIgnore: true*/ folderOf(context), `${context.workspace.id}-${id}`);

export function sweepUploads(context: Context): void {
  const folder = folderOf(context);
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const file = path.join(/*turbopackIgnore: true*/ folder, name);
    if ((statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) < Date.now() - KEPT_MS) rmSync(file, { force: true });
  }
}

export async function* chunksOf(body: ReadableStream<Uint8Array> | null): AsyncGenerator<Uint8Array> {
  const reader = body?.getReader();
  while (reader) {
    // A connection that breaks leaves the file short, which its length then shows.
    const next = await reader.read().catch(() => null);
    if (!next || next.done) return;
    yield next.value;
  }
}

/** `size` is the length that the sender declares. A file that arrives with any other is not kept. */
export async function stageUpload(
  context: Context,
  name: string,
  size: number,
  body: ReadableStream<Uint8Array> | null,
): Promise<Upload> {
  checkSize(size, "ledger");
  mkdirSync(folderOf(context), { recursive: true, mode: 0o700 });
  const upload = { id: randomUUID(), name: maskName(name.replace(/^.*[\\/]/s, "").slice(-255)) || "upload" };
  try {
    const received = await spool(chunksOf(body), pathOf(context, upload.id));
    if (received !== size)
      throw new InputError(`${received} of its ${size} bytes arrived, so it was not kept. Send it again.`);
    return upload;
  } catch (error) {
    discardUploads(context, [upload]);
    throw error;
  }
}

export function stagedFile(context: Context, { id, name }: Upload): NamedPath {
  const file = pathOf(context, id);
  if (!existsSync(file))
    throw new InputError(`The upload of ${name} has been imported or has expired. Add the file again.`);
  return { name, path: file };
}

export async function digestOfUpload(context: Context, upload: Upload): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(stagedFile(context, upload).path)) hash.update(chunk);
  return hash.digest("hex");
}

export function discardUploads(context: Context, uploads: readonly Upload[]): void {
  for (const { id } of uploads) rmSync(pathOf(context, id), { force: true });
}
