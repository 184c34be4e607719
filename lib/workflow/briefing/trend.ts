// A desk's latest weeks: how many records each had, who settled them, and how much was in question.
import { totalsByDay } from "@/db/trend";
import { addDays, type CalendarDate, weekdayOf } from "@/lib/core/calendar";
import { groupBy } from "@/lib/core/collections";
import type { Money } from "@/lib/core/money";
import { sum } from "@/lib/core/statistics";
import { type Context, deskKey } from "../context";
import { latestDate } from "../desks/month";

const WEEKS = 12;

export interface Week {
  /** A Monday, and the Sunday after it. */
  from: CalendarDate;
  to: CalendarDate;
  open: number;
  byPeople: number;
  byRule: number;
  /** In the currency that most records have; null when none has an amount. */
  gross: Money | null;
}

/** Oldest first, up to the desk's latest document. */
export function trendOf(context: Context, desk: string): Week[] {
  const latest = latestDate(context, desk);
  const first = addDays(latest, -((weekdayOf(latest) + 6) % 7) - 7 * (WEEKS - 1));
  const days = totalsByDay(context.store, deskKey(context, desk), first, latest);
  const [currency] = [...groupBy(days, (day) => day.currency)]
    .sort(([, a], [, b]) => sum(b.map(({ records }) => records)) - sum(a.map(({ records }) => records)))
    .flatMap(([name]) => name ?? []);
  return Array.from({ length: WEEKS }, (_, nth) => {
    const [from, to] = [addDays(first, 7 * nth), addDays(first, 7 * nth + 6)];
    const own = days.filter(({ date }) => date >= from && date <= to);
    const total = (figure: "records" | "done" | "byRule" | "gross", some = own) => sum(some.map((day) => day[figure]));
    const minor = total(
      "gross",
      own.filter((day) => day.currency === currency),
    );
    return {
      ...{ from, to, open: total("records") - total("done"), byPeople: total("done") - total("byRule") },
      ...{ byRule: total("byRule"), gross: currency ? { minor, currency } : null },
    };
  });
}
