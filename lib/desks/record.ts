// What a document was read to say, and what was decided of it.
import { z } from "zod";
import { calendarDateSchema, instantSchema } from "@/lib/core/calendar";
import { moneySchema } from "@/lib/core/money";
import { spanSchema } from "@/lib/core/span";

export const readingSchema = z.object({
  /** The record's id. */
  id: z.string(),
  facts: z.unknown(),
  /** Where each field stands in the text, by the field's name. Other keys mark evidence that is no field. */
  spans: z.record(z.string(), spanSchema),
  /** Why a person should read the document before the record is trusted. `field` is the field whose correction settles it. */
  doubts: z.array(z.object({ text: z.string(), field: z.string().optional() })),
  warnings: z.array(z.string()),
  /** Sentences from which nothing was taken. */
  passedOver: z.array(spanSchema),
  /** Where the rules and a model differ: the reader that comes second, and the correction that gives its reading. */
  second: z.object({ reader: z.enum(["rules", "model"]), changes: z.record(z.string(), z.string()) }).optional(),
});
export type Reading<Facts = unknown> = Omit<z.infer<typeof readingSchema>, "facts"> & { facts: Facts };
export type Doubt = Reading["doubts"][number];

/** A record's public fields, as `work --json` prints them and graders compare them. */
export const printedSchema = z.record(z.string(), z.json());
export type Printed = z.infer<typeof printedSchema>;

export const outcomeSchema = z.object({
  /** The disposition, code or verdict; null when the document yields no decision. */
  code: z.string().nullable(),
  why: z.string(),
  /** The rules tried, in order, down to the one that fired. */
  trace: z.array(z.object({ rule: z.string(), state: z.enum(["passed", "fired", "not-run"]), note: z.string() })),
  /** The reading's doubts that could change this record, and the engine's own. */
  unsure: z.array(z.string()),
  warnings: z.array(z.string()),
  /** The frame adds `id`, `unsure` and `warnings`. */
  printed: printedSchema,
  /** What the queue's list shows, sorts and filters by. */
  listing: z.object({
    subject: z.string(),
    date: calendarDateSchema.nullable(),
    /** The sum in question. */
    amount: moneySchema.nullable(),
    pays: moneySchema.nullable(),
    deadline: instantSchema.nullable(),
    /** It is known to have no deadline. */
    isUntimed: z.boolean().optional(),
    /** A fixed moment of working, from which the time left is counted in place of now. */
    asOf: instantSchema.nullish(),
    expired: z.boolean(),
    /** `review` cannot be confirmed, only corrected or resolved; `review` and `verify` are never confirmed in bulk. */
    attention: z.enum(["review", "verify", "escalated"]).nullable(),
  }),
  /** What the desk's own evidence view needs. */
  detail: z.unknown(),
});
export type Outcome<Detail = unknown> = Omit<z.infer<typeof outcomeSchema>, "detail"> & { detail: Detail };
export type RuleTrace = Outcome["trace"][number];
