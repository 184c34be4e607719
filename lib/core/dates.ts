// Dates and timestamps as people and programs write them. What reads two ways, or has no zone, is never guessed.
import { type CalendarDate, calendarDate, type DateOrder, HOUR, type Instant, MINUTE } from "./calendar";
import { instantOnClock, parseZone } from "./zones";

export type DateReading =
  | { kind: "date"; date: CalendarDate }
  | { kind: "ambiguous"; dmy: CalendarDate; mdy: CalendarDate }
  | { kind: "unreadable" };

export type InstantReading =
  | { kind: "instant"; instant: Instant; /** False for a date alone, taken at the start of its day. */ timed: boolean }
  | { kind: "no-zone"; date: CalendarDate; timed: boolean }
  | Exclude<DateReading, { kind: "date" }>;

export interface Clock {
  order?: DateOrder;
  /** The zone of a timestamp that states none, in any form that `parseZone` reads. */
  zone?: string;
}

const UNREADABLE = { kind: "unreadable" } as const;
const LONGEST = 120;
const MONTHS = "january february march april may june july august september october november december".split(" ");

const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const DAY_OF_MONTH = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th|\.)?`;
const MONTH_NAME = String.raw`(?<month>[a-z]{3,9})\.?`;
const YEAR = String.raw`(?<year>\d{4}|'?\d{2})`;
const dateForm = (pattern: string) => new RegExp(String.raw`^${pattern}(?![\d:])`, "i");
const DATE_FORMS = [
  dateForm(String.raw`(?<year>\d{4})(?<mark>[-/.])(?<month>\d{1,2}|[a-z]{3,9})\k<mark>(?<day>\d{1,2})`),
  dateForm(String.raw`(?<first>\d{1,2})(?<mark>[-/.]) ?(?<second>\d{1,2})\k<mark> ?${YEAR}`),
  dateForm(String.raw`(?:the )?${DAY_OF_MONTH}(?: of)?[-/ ]?${MONTH_NAME},?[-/ ]?${YEAR}`),
  dateForm(String.raw`${MONTH_NAME}[-/ ](?:the )?${DAY_OF_MONTH}(?:, ?|[-/ ])${YEAR}`),
  dateForm(String.raw`(?<year>(?:19|20)\d{2})(?<month>\d{2})(?<day>\d{2})`),
];

const BEFORE_TIME = String.raw`(?:T|,? (?:at |@ |[-–] )?|,)`;
const HOURS_MINUTES = String.raw`(?<hour>\d{1,2})(?:[:.h]?(?<minute>[0-5]\d)|(?= ?[ap]\.?m))`;
const SECONDS = String.raw`(?:[:.]?(?<second>[0-5]\d)(?:[.,](?<fraction>\d{1,9}))?)?`;
const HALF_DAY = String.raw`(?: ?(?<half>[ap])\.?m\b\.?)?`;
const TIME = new RegExp(`^${BEFORE_TIME}${HOURS_MINUTES}${SECONDS}${HALF_DAY}(?: ?hrs\\b)?`, "i");
const ZONE_REMARK = /(?<=\S) ?(?:\([a-z ]+\)|\[[\w/]+\])$/i;
// `Date.parse` rolls 30 February over into March, so only days that the month is sure to have.
const SURE_DAY = String.raw`[12]\d{3}-(?:\d\d-(?:[01]\d|2[0-8])|(?!02)\d\d-(?:29|30))`;
const TO_THE_SECOND = String.raw`(?:[01]\d|2[0-3]):\d\d:\d\d`;
const ISO_INSTANT = new RegExp(String.raw`^${SURE_DAY}T${TO_THE_SECOND}(?:\.\d{3})?(?:Z|[+-](?:0\d|1[0-3]):\d\d)$`);
const ISO_ON_CLOCK = new RegExp(`^${SURE_DAY}[T ]${TO_THE_SECOND}$`);
const EPOCH = /^1\d{9}(\d{3})?$/;

/** 1 to 12 for an English month's name or its first three or more letters; 0 for any other word. */
export function monthNumber(word: string): number {
  const start = word.toLowerCase();
  return start.length < 3 ? 0 : MONTHS.findIndex((month) => month.startsWith(start)) + 1;
}

function fullYear(written: string): number {
  const year = Number(written.replace("'", ""));
  if (written.length === 4) return year;
  return year + (year < 70 ? 2000 : 1900);
}

function readParts(parts: Record<string, string | undefined>, order?: DateOrder): DateReading {
  const year = fullYear(parts.year ?? "");
  const found = (date: CalendarDate | null): DateReading => (date ? { kind: "date", date } : UNREADABLE);
  if (parts.month) return found(calendarDate(year, Number(parts.month) || monthNumber(parts.month), Number(parts.day)));
  const dmy = calendarDate(year, Number(parts.second), Number(parts.first));
  const mdy = calendarDate(year, Number(parts.first), Number(parts.second));
  if (!dmy || !mdy || dmy === mdy) return found(dmy ?? mdy);
  return order ? found({ dmy, mdy }[order]) : { kind: "ambiguous", dmy, mdy };
}

/** Milliseconds into the day; null for a time that no clock shows. */
function readTime({ hour, minute = "0", second = "0", fraction = "", half }: Record<string, string | undefined>) {
  if (Number(hour) > (half ? 12 : 23)) return null;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return hours * HOUR + Number(minute) * MINUTE + Number(second) * 1000 + Number(fraction.padEnd(3, "0").slice(0, 3));
}

/** The date, the time of day if there is one, and whatever follows them. */
function split(text: string, order?: DateOrder) {
  if (text.length > LONGEST) return null;
  const written = text.trim().replace(/\s+/g, " ").replace(WEEKDAY, "");
  for (const form of DATE_FORMS) {
    const date = form.exec(written);
    if (!date?.groups) continue;
    const afterDate = written.slice(date[0].length);
    const clock = TIME.exec(afterDate);
    const time = clock?.groups && readTime(clock.groups);
    if (time === null) return null;
    const rest = afterDate.slice(clock?.[0].length).replace(/^[, ]+|\.$/g, "");
    return { reading: readParts(date.groups, order), time, rest, numeric: date.groups.first ? date.groups : undefined };
  }
  return null;
}

const statedZone = (rest: string) => parseZone(rest) ?? parseZone(rest.replace(ZONE_REMARK, ""));

/** A whole cell or field, with a year. A time may follow; the date is the one written. `order` settles only what reads both ways. */
export function parseDate(text: string, order?: DateOrder): DateReading {
  const parts = split(text, order);
  if (!parts) return UNREADABLE;
  return parts.rest === "" || parts.time !== undefined || statedZone(parts.rest) !== null ? parts.reading : UNREADABLE;
}

/** What a date shows of its file's order: `31/01/2026` is `dmy`, `01/02/2026` is `either`, `2026-01-02` shows nothing. */
export function orderShownBy(text: string): DateOrder | "either" | undefined {
  const parts = split(text);
  if (!parts?.numeric || parts.reading.kind === "unreadable") return undefined;
  if (parts.reading.kind === "ambiguous") return "either";
  if (Number(parts.numeric.first) > 12) return "dmy";
  return Number(parts.numeric.second) > 12 ? "mdy" : undefined;
}

/** The two forms that nearly every large export uses. NaN for any other. */
function quickInstant(text: string, zone: string | undefined): number {
  if (ISO_INSTANT.test(text)) return Date.parse(text);
  const found = zone !== undefined && ISO_ON_CLOCK.test(text) ? parseZone(zone) : null;
  const clock = found === null ? NaN : Date.parse(`${text.slice(0, 10)}T${text.slice(11)}Z`);
  return found === null || Number.isNaN(clock) ? NaN : instantOnClock(clock, found);
}

/** A whole cell or field, or seconds since 1970. A zone in the text outranks `zone`. */
export function parseInstant(text: string, { order, zone }: Clock = {}): InstantReading {
  const quick = quickInstant(text, zone);
  if (!Number.isNaN(quick)) return { kind: "instant", instant: quick, timed: true };
  if (EPOCH.test(text)) return { kind: "instant", instant: Number(text.padEnd(13, "0")), timed: true };
  const parts = split(text, order);
  if (!parts) return UNREADABLE;
  const { reading, time, rest } = parts;
  if (reading.kind !== "date") return reading;
  const stated = rest === "" ? null : statedZone(rest);
  // A label such as IST names several zones, so the caller's decides. Anything else after the time is not understood.
  if (stated === null && !/^(?:\(?(?:[A-Z]{1,3}T|local(?: time)?)\)?)?$/.test(rest)) return UNREADABLE;
  const found = stated ?? (zone === undefined ? null : parseZone(zone));
  const timed = time !== undefined;
  if (found === null) return { kind: "no-zone", date: reading.date, timed };
  return { kind: "instant", instant: instantOnClock(Date.parse(reading.date) + (time ?? 0), found), timed };
}

/** Why a date or timestamp could not be taken, and the way out. */
export function explainDate(text: string, reading: Exclude<InstantReading, { kind: "instant" }>): string {
  if (reading.kind === "no-zone")
    return `"${text}" has no time zone. Give one with --timezone, such as America/New_York.`;
  if (reading.kind === "unreadable") return `"${text}" is not a date. Write it as 2026-03-09 or 2026-03-09T15:12:00Z.`;
  return `"${text}" is either ${reading.dmy} or ${reading.mdy}. Say which with --date-order dmy or --date-order mdy.`;
}
