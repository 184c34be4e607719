// Writes and reads the history. An event is written in the same transaction as its change.
import { z } from "zod";
import { eventRows, insertEvent } from "@/db/events";
import { type RecordRow, SETTLED, STATUSES } from "@/db/records";
import { sentenceCase } from "@/lib/core/words";
import type { Context } from "../context";

/** Signs what the product does by itself, such as reopening a record. */
export const ENGINE = "Tieout";

const reviewSchema = z.object({
  status: z.enum(STATUSES),
  readingId: z.int(),
  workedAt: z.int().nullable(),
  settledBy: z.string().nullable(),
  settledAt: z.int().nullable(),
  inBulk: z.boolean(),
  flagReason: z.string().nullable(),
  resolution: z.string().nullable(),
  reopenedFrom: z.string().nullable(),
  approvedBy: z.string().nullable().default(null),
  approvedAt: z.int().nullable().default(null),
});

const snapshotSchema = z.object({
  /** What an undo restores. An act without it cannot be undone. */
  before: reviewSchema.optional(),
  /** What had been settled, when the act was done to a settled record. */
  settledAs: z.object({ outcome: z.string(), policyVersion: z.int() }).optional(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

export function snapshotOf(row: RecordRow): Snapshot {
  const { status, outcome, policyVersion } = row;
  const isSettled = SETTLED.some((settled) => settled === status) && outcome !== null;
  return { before: reviewSchema.parse(row), settledAs: isSettled ? { outcome, policyVersion } : undefined };
}

const changeSchema = z.object({ label: z.string(), before: z.string(), after: z.string() });
export type EventChange = z.infer<typeof changeSchema>;

export function statusChange(before: string, after = before): EventChange[] {
  return before === after ? [] : [{ label: "Status", before: sentenceCase(before), after: sentenceCase(after) }];
}

const eventDataSchema = z.looseObject({
  /** From what to what, where the summary does not say. */
  changes: z.array(changeSchema).optional(),
  ...snapshotSchema.shape,
  /** On an undo: the event that it takes back. */
  undoes: z.int().optional(),
  /** The record's version after the act. */
  version: z.int().optional(),
  /** On the product's own reopening or flagging of a settled record: how it stood. */
  was: snapshotSchema.optional(),
  /** The act, and so its undo, is allowed in a closed month. */
  inClosedMonth: z.boolean().optional(),
  /** Set when the act gave the record a new reading. */
  readingId: z.int().optional(),
});
export type EventData = z.infer<typeof eventDataSchema>;

export interface RecordEvent {
  id: number;
  kind: string;
  actor: string;
  at: number;
  summary: string;
  data: EventData;
}

export interface NewEvent {
  kind: string;
  summary: string;
  desk?: string;
  recordId?: number;
  /** The context's actor unless given. */
  actor?: string;
  data?: EventData;
}

export function appendEvent(context: Context, { kind, summary, desk, recordId, actor, data }: NewEvent): number {
  return insertEvent(context.store, {
    workspaceId: context.workspace.id,
    desk: desk ?? null,
    recordId: recordId ?? null,
    kind,
    actor: actor ?? context.actor,
    at: Date.now(),
    summary,
    data: JSON.stringify(data ?? {}),
  });
}

/** Who acts on the whole store, outside any workspace. */
export type Signed = Pick<Context, "store" | "actor">;

export function appendStoreEvent({ store, actor }: Signed, kind: string, summary: string): void {
  insertEvent(store, {
    workspaceId: null,
    desk: null,
    recordId: null,
    kind,
    actor,
    at: Date.now(),
    summary,
    data: "{}",
  });
}

export const parseEventData = (json: string): EventData => eventDataSchema.parse(JSON.parse(json));

/** Oldest first. */
export function eventsOf(context: Context, recordId: number): RecordEvent[] {
  return eventRows(context.store, recordId).map(({ id, kind, actor, at, summary, data }) => ({
    id,
    kind,
    actor,
    at,
    summary,
    data: parseEventData(data),
  }));
}
