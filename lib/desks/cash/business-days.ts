// Counts in the branch's own business days.
import { addDays, type CalendarDate, weekdayOf } from "@/lib/core/calendar";
import { type CashPolicy, WEEKDAYS } from "./policy";

function isBusinessDay(date: CalendarDate, policy: CashPolicy): boolean {
  const weekday = WEEKDAYS[weekdayOf(date)];
  return policy.business_weekdays.some((open) => open === weekday) && !policy.holidays.includes(date);
}

/** Negative `days` count back. */
export function addBusinessDays(date: CalendarDate, days: number, policy: CashPolicy): CalendarDate {
  let reached = date;
  for (let left = Math.abs(days); left > 0;) {
    reached = addDays(reached, Math.sign(days));
    if (isBusinessDay(reached, policy)) left -= 1;
  }
  return reached;
}

/** The first day of the recurrence window that ends on `date`. */
export function windowStart(date: CalendarDate, policy: CashPolicy): CalendarDate {
  return addBusinessDays(date, 1 - policy.recurrence_window_days, policy);
}
