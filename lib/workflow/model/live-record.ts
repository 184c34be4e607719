// One live record as a model's reading meets it: whether it may be read, and how the result is kept.
import { recordById, type RecordRow } from "@/db/records";
import { type Reading, readingSchema } from "@/lib/desks/desk";
import { beforeAsking, showUnread, unread } from "@/lib/desks/opinion";
import type { Context } from "../context";
import { appendReading } from "../records/append-reading";
import { sourceOf } from "../records/readings";

export const ownerOf = (recordId: number) => `record:${recordId}`;

/** Null when a model may read it. */
export function whyNotRead(context: Context, row: RecordRow): string | null {
  if (row.parentId !== null) return "This item has no document of its own.";
  if (row.status !== "waiting" && row.status !== "flagged") return `This record is ${row.status}.`;
  const { reader } = sourceOf(context, row.readingId);
  if (reader === "person") return "A person has corrected this record, and that outranks a model.";
  return reader === "model" ? "The model has read this record." : null;
}

export const rulesReading = (row: RecordRow) => beforeAsking(readingSchema.parse(JSON.parse(row.reading)));

/** False, with nothing written, when a person acted on the record while the model was reading. */
function keep(context: Context, row: RecordRow, change: Parameters<typeof appendReading>[3]): boolean {
  return context.store.write(() => {
    const now = recordById(context.store, row.id);
    if (now.readingId !== row.readingId || whyNotRead(context, now)) return false;
    appendReading(context, row.desk, row.id, change);
    return true;
  });
}

export function keepReading(context: Context, row: RecordRow, reading: Reading, model: string): boolean {
  const first = reading.second?.reader === "rules" ? "comes first" : "stands beside the rules'";
  const summary = `Read by the model ${model}.${reading.second ? ` Its reading differs, and ${first}.` : ""}`;
  return keep(context, row, { reader: "model", reading, summary });
}

export function keepFailure(context: Context, row: RecordRow, why: string): void {
  keep(context, row, { reader: "rules", reading: unread(rulesReading(row), why), summary: showUnread(why) });
}
