// Dates in running text.
import type { CalendarDate } from "@/lib/core/calendar";
import type { Setting } from "../draft";

export interface SettledDate {
  date: CalendarDate | null;
  doubt?: string;
}

export function settleDate({ dmy, mdy }: { dmy: CalendarDate; mdy: CalendarDate }, { today }: Setting): SettledDate {
  const [only, other] = [dmy, mdy].filter((date) => today === null || date <= today);
  if (only && !other) return { date: only };
  return { date: null, doubt: `is either ${dmy} or ${mdy}. Say which with --date-order dmy or --date-order mdy.` };
}
