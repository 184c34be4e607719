// What one count session's sheet says.
import { z } from "zod";
import { calendarDateSchema } from "@/lib/core/calendar";
import { currencySchema } from "@/lib/core/money";
import { thresholdsSchema } from "./thresholds";

export const recordedCauseSchema = z.enum(["BILL_JAM_UNDERCOUNT", "TEAM_PROCEDURE", "DEVICE_FAULT"]);
export type RecordedCause = z.infer<typeof recordedCauseSchema>;

/** A null figure was printed blank: it is missing, never zero. */
export const legSchema = z.object({ name: z.string(), counted: z.int().nullable(), expected: z.int().nullable() });
export type Leg = z.infer<typeof legSchema>;

/** One leg of one machine. A meter that ran backwards gives no expected figure. */
export const machineLegSchema = z.object({
  machine: z.string(),
  team: z.string().nullable(),
  leg: z.string(),
  counted: z.int().nullable(),
  expected: z.int().nullable(),
  backwards: z.literal(true).optional(),
});
export type MachineLeg = z.infer<typeof machineLegSchema>;

/** What slips and sentences record. */
const notedSchema = z.object({
  cause: recordedCauseSchema.nullable(),
  offsetting: z.boolean(),
  /** What is missing, in the sheet's words. */
  missing: z.string().nullable(),
  /** Who took the bank over. */
  handover: z.string().nullable(),
});
export type Noted = z.infer<typeof notedSchema>;
export type NotedField = keyof Noted;
export const NOTED_FIELDS = notedSchema.keyof().options;
export const NOTHING_NOTED: Noted = { cause: null, offsetting: false, missing: null, handover: null };

export const sessionFactsSchema = notedSchema.extend({
  bank: z.string().nullable(),
  /** Where the bank stands on the floor: `Row 4 East (zone TERRACE)`. */
  location: z.string().nullable(),
  gamingDate: calendarDateSchema.nullable(),
  sessionNumber: z.int().nullable(),
  team: z.string().nullable(),
  supervisor: z.string().nullable(),
  currency: currencySchema,
  legs: z.array(legSchema),
  /** Only on a count that was put together from machine reports. Its legs are their sums. */
  machines: z.array(machineLegSchema).optional(),
  /** Those that the sheet prints for itself. */
  thresholds: thresholdsSchema.partial(),
});
export type SessionFacts = z.infer<typeof sessionFactsSchema>;

export function isNotedField(field: string | undefined): field is NotedField {
  return NOTED_FIELDS.some((name) => name === field);
}

/** Sorts a bank's sessions as text. An undated one comes first, so that its doubt reaches all the others. */
export function sequenceOf(id: string, { gamingDate, sessionNumber }: SessionFacts): string {
  return `${gamingDate ?? "0000-00-00"} ${String(sessionNumber ?? 0).padStart(9, "0")} ${id}`;
}

/** The name of a leg's figure among the fields that a person can correct. */
export function legField(leg: string, side: "counted" | "expected"): string {
  return `${leg.toLowerCase().replaceAll(" ", "_")}_${side}`;
}
