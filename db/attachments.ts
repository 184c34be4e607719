// The files that people have attached to records.
import { eq, getTableColumns } from "drizzle-orm";
import { attachments } from "./schema/supervision";
import { prepared, slot, type Store } from "./store";

export type AttachmentRow = Omit<typeof attachments.$inferSelect, "bytes">;

const queries = prepared((db) => {
  const { bytes, ...listed } = getTableColumns(attachments);
  const ofRecord = eq(attachments.recordId, slot("recordId"));
  return {
    ofRecord: db.select(listed).from(attachments).where(ofRecord).orderBy(attachments.id).prepare(),
    bytes: db
      .select({ bytes })
      .from(attachments)
      .where(eq(attachments.id, slot("id")))
      .prepare(),
  };
});

/** Oldest first. */
export const attachmentRows = (store: Store, recordId: number): AttachmentRow[] =>
  queries(store).ofRecord.all({ recordId });

export const attachmentBytes = (store: Store, id: number) => queries(store).bytes.get({ id })?.bytes ?? Buffer.alloc(0);

export function insertAttachment({ db }: Store, row: typeof attachments.$inferInsert): void {
  db.insert(attachments).values(row).run();
}

export function deleteAttachment({ db }: Store, id: number): void {
  db.delete(attachments).where(eq(attachments.id, id)).run();
}
