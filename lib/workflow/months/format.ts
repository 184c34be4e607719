// What a month's pack holds. A later Tieout must still read it, so a new field needs a default.
import { createHash } from "node:crypto";
import { z } from "zod";
import { STATUSES } from "@/db/records";
import { instantSchema, monthSchema } from "@/lib/core/calendar";
import { sourceDocumentSchema } from "@/lib/core/document";
import { outcomeSchema, readingSchema } from "@/lib/desks/desk";
import { resolutionSchema } from "@/lib/desks/resolution";

export const PACK_FORMAT = 1;

export const FILES = {
  manifest: "manifest.json",
  summary: "summary.html",
  about: "month.json",
  records: "records.csv",
  voided: "voided.csv",
  adjustments: "adjustments.csv",
  ledger: "ledger.csv",
  events: "events.csv",
  entries: "replay/records.jsonl",
  history: "replay/history.jsonl",
  answers: "replay/books.jsonl",
};
export const policyFile = (version: number) => `policy/version-${version}.json`;

/** By path. */
export type PackFiles = Map<string, Buffer>;

export const sha256 = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

export const manifestSchema = z.object({ tieout_pack: z.int(), sha256: z.record(z.string(), z.string()) });

export const aboutSchema = z.object({
  workspace: z.string(),
  desk: z.string(),
  month: monthSchema,
  closed_by: z.string(),
  closed_at: z.iso.datetime(),
  /** The fingerprints of this month's earlier packs. */
  replaces: z.array(z.string()),
  /** The one in force at closing. The pack has every version up to it. */
  policy_version: z.int().positive(),
  /** The workspace's clock at closing. */
  now: instantSchema,
  tieout_version: z.string(),
});
export type About = z.infer<typeof aboutSchema>;

export const policyFileSchema = z.object({ saved_by: z.string(), saved_at: z.string(), policy: z.unknown() });

const sourceSchema = sourceDocumentSchema.omit({ text: true }).extend({
  file: z.string(),
  sha256: z.string(),
  /** What the reader was told besides the text, as JSON. */
  hints: z.string(),
  /** The rules, reading the document at closing, gave this record's very facts. */
  asRead: z.boolean(),
});

export const entrySchema = z.object({
  id: z.int(),
  key: z.string(),
  parentId: z.int().nullable(),
  status: z.enum(STATUSES),
  group: z.string().nullable(),
  party: z.string().nullable(),
  sequence: z.string(),
  policyVersion: z.int(),
  workedAt: instantSchema.nullable(),
  settledBy: z.string().nullable(),
  settledAt: instantSchema.nullable(),
  approvedBy: z.string().nullable(),
  approvedAt: instantSchema.nullable(),
  inBulk: z.boolean(),
  flagReason: z.string().nullable(),
  resolution: resolutionSchema.nullable(),
  /** Null on a companion, which has that of the record that raised it. */
  reading: readingSchema.nullable(),
  outcome: outcomeSchema.nullable(),
  carry: z.unknown(),
  /** Null on a companion, and on history from outside the month. */
  source: sourceSchema.nullable(),
  attachments: z.array(z.object({ file: z.string(), sha256: z.string() })),
});
export type PackedEntry = z.infer<typeof entrySchema>;

/** One thing that the engine asked of the ledger, the desk's book or what the desk keeps. */
export const answerSchema = z.object({ asked: z.array(z.unknown()), answer: z.unknown() });
export type Answer = z.infer<typeof answerSchema>;
