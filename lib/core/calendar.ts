// Instants, calendar dates and the arithmetic between them.
import { DateTime, Info } from "luxon";
import { z } from "zod";
import { remembered } from "./remembered";

/** Milliseconds since 1970 in UTC. */
export const instantSchema = z.int();
export type Instant = number;

/** `YYYY-MM-DD`. */
export const calendarDateSchema = z.iso.date();
export type CalendarDate = string;

export const monthSchema = z
  .string()
  .regex(/^[12]\d{3}-(?:0[1-9]|1[0-2])$/, "write a month as YYYY-MM, such as 2026-03");

export const dateOrderSchema = z.enum(["dmy", "mdy"]);
export type DateOrder = z.infer<typeof dateOrderSchema>;

export const zoneSchema = z
  .string()
  .refine((zone) => zone === "UTC" || Info.isValidIANAZone(zone), "not a time zone name, such as America/New_York");

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Null when the calendar has no such day. */
export function calendarDate(year: number, month: number, day: number): CalendarDate | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    year <= 9999 && date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? dateAt(date.getTime(), "UTC") : null;
}

/** Of a month written `2026-03`. */
export function addMonths(month: string, months: number): string {
  const first = new Date(`${month}-01T00:00:00Z`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 7);
}

export function addDays(date: CalendarDate, days: number): CalendarDate {
  return dateAt(Date.parse(date) + days * DAY, "UTC");
}

/** 0 is Sunday. */
export function weekdayOf(date: CalendarDate): number {
  return new Date(date).getUTCDay();
}

const dateOfDay = remembered((day: number) => new Date(day * DAY).toISOString().slice(0, 10));

export function dateAt(instant: Instant, zone: string): CalendarDate {
  if (zone === "UTC") return dateOfDay(Math.floor(instant / DAY));
  return DateTime.fromMillis(instant, { zone }).toFormat("yyyy-MM-dd");
}

const dayStartsIn = remembered((zone) => remembered((date) => DateTime.fromISO(date, { zone }).toMillis()));

export function startOfDay(date: CalendarDate, zone: string): Instant {
  return zone === "UTC" ? Date.parse(date) : dayStartsIn(zone)(date);
}

/** `2026-03-12T21:40:00Z`. */
export function formatInstant(instant: Instant): string {
  return new Date(instant).toISOString().replace(".000Z", "Z");
}

/** `2026-03-12 21:40 UTC`, or `2026-03-12 16:40 CDT`. */
export function showInstant(instant: Instant, zone = "UTC"): string {
  if (zone === "UTC") return `${new Date(instant).toISOString().slice(0, 16).replace("T", " ")} UTC`;
  return DateTime.fromMillis(instant, { zone, locale: "en-US" }).toFormat("yyyy-MM-dd HH:mm ZZZZ");
}

const WRITTEN_INSTANT = /(?<![\w"-])(\d{4}-\d\d-\d\d)(?: (\d\d:\d\d) UTC|T(\d\d:\d\d):\d\d(?:\.\d{3})?Z)/g;

/** What is stored tells its times in UTC. This shows them in a zone, and leaves a quotation as it is. */
export function withTimesIn(text: string, zone: string): string {
  return text.replace(WRITTEN_INSTANT, (written, date: string, shown?: string, exact?: string) => {
    const instant = Date.parse(`${date}T${shown ?? exact}Z`);
    return Number.isNaN(instant) ? written : showInstant(instant, zone);
  });
}

/** The two largest units of a length of time: `2 d 4 h`, `3 h 10 min`, `45 s`. */
export function showDuration(milliseconds: number): string {
  const length = Math.abs(milliseconds);
  if (length < MINUTE) return `${Math.ceil(length / 1000)} s`;
  if (length < HOUR) return `${Math.floor(length / MINUTE)} min`;
  if (length < DAY) return `${Math.floor(length / HOUR)} h ${Math.floor((length % HOUR) / MINUTE)} min`;
  return `${Math.floor(length / DAY)} d ${Math.floor((length % DAY) / HOUR)} h`;
}

/** `2026-03` becomes `March 2026`. */
export function monthName(month: string): string {
  return new Date(`${month}-01`).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
}
