// Files attached to a record, such as a signed ticket. Each is kept in the store with its hash.
import { readFileSync } from "node:fs";
import {
  attachmentBytes,
  type AttachmentRow,
  attachmentRows,
  deleteAttachment,
  insertAttachment,
} from "@/db/attachments";
import { isSamePerson } from "@/lib/core/names";
import { InputError } from "@/lib/core/problem";
import { checkAttachment } from "@/lib/intake/attachment";
import { checkSize } from "@/lib/intake/limits";
import { maskName } from "@/lib/intake/paths";
import type { Context } from "../context";
import { liveDesk } from "../desks/registry";
import { discardUploads, stagedFile, stageUpload } from "../import/uploads/staging";
import { refuseIfClosed } from "../months/closed";
import { sha256 } from "../months/format";
import { requireRow } from "../records/act";
import { appendEvent } from "../records/events";
import { scopeOf } from "../records/scope";

const MOST_ON_A_RECORD = 20;

export type Attachment = AttachmentRow;

export const attachmentsOf = ({ store }: Context, recordId: number): Attachment[] => attachmentRows(store, recordId);

export interface SentFile {
  name: string;
  /** As the sender declares it. */
  size: number;
  body: ReadableStream<Uint8Array> | null;
}

async function receive(context: Context, { name, size, body }: SentFile) {
  checkSize(size, "attachment");
  const upload = await stageUpload(context, name, size, body);
  try {
    const bytes = readFileSync(stagedFile(context, upload).path);
    const type = await checkAttachment(upload.name, bytes);
    return { name: upload.name.replace(/\p{C}/gu, ""), type, size, sha256: sha256(bytes), bytes };
  } finally {
    discardUploads(context, [upload]);
  }
}

export async function attach(context: Context, desk: string, id: string, sent: SentFile): Promise<void> {
  const { store, actor } = context;
  requireRow(context, desk, id);
  const file = await receive(context, sent).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`${maskName(sent.name)}: ${error.message}`) : error;
  });
  store.write(() => {
    const recordId = requireRow(context, desk, id).id;
    const held = attachmentRows(store, recordId);
    const twin = held.find((other) => other.sha256 === file.sha256);
    if (twin) throw new InputError(`${file.name} is attached already, as ${twin.name}.`);
    if (held.length >= MOST_ON_A_RECORD)
      throw new InputError(`${file.name}: a record has at most ${MOST_ON_A_RECORD} attachments.`);
    insertAttachment(store, { ...file, recordId, actor, at: Date.now() });
    const summary = `Attached ${file.name}, with SHA-256 ${file.sha256}.`;
    appendEvent(context, { kind: "attachment", summary, desk, recordId });
  });
}

function requireAttachment(context: Context, desk: string, id: string, attachmentId: number): Attachment {
  const found = attachmentsOf(context, requireRow(context, desk, id).id).find((one) => one.id === attachmentId);
  if (!found) throw new InputError(`${id} has no such attachment. It may have been removed.`);
  return found;
}

export function contentOf({ store }: Context, attachment: Attachment): Buffer {
  const bytes = attachmentBytes(store, attachment.id);
  if (sha256(bytes) !== attachment.sha256)
    throw new InputError(`${attachment.name} has been altered or damaged in the store: its hash no longer fits.`);
  return bytes;
}

export function openAttachment(context: Context, desk: string, id: string, attachmentId: number) {
  const attachment = requireAttachment(context, desk, id, attachmentId);
  return { ...attachment, bytes: contentOf(context, attachment) };
}

/** The file goes, since a wrong one may be someone else's. Its name and hash stay in the history. */
export function removeAttachment(
  context: Context,
  desk: string,
  id: string,
  attachmentId: number,
  bySupervisor: boolean,
): void {
  context.store.write(() => {
    const { name, actor, recordId, sha256: hash } = requireAttachment(context, desk, id, attachmentId);
    refuseIfClosed(context, scopeOf(context, liveDesk(desk)).record(recordId));
    if (!bySupervisor && !isSamePerson(actor, context.actor))
      throw new InputError(`Only ${actor}, who attached ${name}, or a supervisor can remove it.`);
    deleteAttachment(context.store, attachmentId);
    appendEvent(context, { kind: "attachment", summary: `Removed ${name}, with SHA-256 ${hash}.`, desk, recordId });
  });
}
