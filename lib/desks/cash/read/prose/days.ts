// Which day some words speak of, seen from the business date.
import { addDays, type CalendarDate, weekdayOf } from "@/lib/core/calendar";
import { monthNumber } from "@/lib/core/dates";
import { anyOf } from "@/lib/core/phrases";
import { addBusinessDays } from "../../business-days";
import { type CashPolicy, WEEKDAYS } from "../../policy";

const NEXT_DAY = anyOf(
  "tomorrow|tomorow|tommorr?ow|tmrw?|tmw|tomoz|2moro|overnight|in the (?:morning|a\\.?m)|first thing|NBD|T\\+1",
  "(?:next|following) (?:(?:business|working|banking|trading|bus\\.?) )?(?:day|morning)|when we (?:re-?)?open|at (?:next )?opening|after the weekend",
);
const LATER = anyOf(
  "next (?:week|month)|day after tomorrow|(?:end of|later in|later this) (?:the )?(?:week|month)|month[- ]end|fortnight|week (?:on|from|today)",
  "(?:[2-9]|\\d\\d|two|three|four|five|ten|several|few|couple of) (?:(?:business|working|more) )?(?:days|weeks)|(?:in|for) a week|T\\+[2-9]",
  "no (?:\\w+ )?date|date unknown|overdue",
);
const WEEKDAY = /\b(?:(mon|tue|wed|thu|fri)(?:s|rs?|nes)?(?:day)?|(sat|sun)(?:ur)?day)\b/gi;
const ISO_DATE = /\b\d{4}-\d\d-\d\d\b/g;
const SLASHED_DATE = /\b(\d\d?)\/(\d\d?)\/(?:\d\d)?(\d\d)\b/g;
const DAY_OF_MONTH = /\b(\d\d?)(?:st|nd|rd|th)\b|\b(\d\d?)\s+([a-z]{3,9})\b|\b([a-z]{3,9})\s+(\d\d?)\b(?![.,:]\d)/gi;

/** For each day that the words name, whether it is this one. */
export function namedDays(words: string, date: CalendarDate): boolean[] {
  const weekdays = [...words.matchAll(WEEKDAY)].map(([name]) => name.slice(0, 3).toLowerCase());
  const days = [...words.matchAll(DAY_OF_MONTH)].flatMap(([, ordinal, before, monthAfter, monthBefore, after]) =>
    ordinal || monthNumber(monthAfter ?? monthBefore ?? "") > 0 ? [Number(ordinal ?? before ?? after)] : [],
  );
  // Day or month may come first: the other reading of a date this near lies a month or more away.
  const slashed = [...words.matchAll(SLASHED_DATE)].map(([, one = "", other = "", year]) => {
    const parts = [one, other].map((part) => part.padStart(2, "0"));
    return [parts, parts.toReversed()].some((order) => date.endsWith(`${year}-${order.join("-")}`));
  });
  return [
    ...slashed,
    ...weekdays.map((name) => WEEKDAYS[weekdayOf(date)]?.startsWith(name) === true),
    ...days.map((day) => day === Number(date.slice(8))),
    ...(words.match(ISO_DATE) ?? []).map((named) => named === date),
  ];
}

/** Whether the words put something on the next business day. Null when they name no day to come. */
export function dueIn(words: string, date: CalendarDate | null, policy: CashPolicy): boolean | null {
  const next = date && addBusinessDays(date, 1, policy);
  const named = next ? namedDays(words, next) : [];
  const weekTurns = date !== null && next !== null && next !== addDays(date, 1);
  if (LATER.test(words)) return weekTurns && /next week/i.test(words) && named.includes(true);
  if (named.includes(true) || /\b(?:tom+or+ow|next (?:business|working) day)/i.test(words)) return true;
  if (date && namedDays(words, date).includes(false)) return false;
  return NEXT_DAY.test(words) || null;
}
