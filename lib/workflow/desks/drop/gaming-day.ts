// One gaming day across the floor: the sessions that were counted, and the banks that sent nothing.
import { addDays, type CalendarDate } from "@/lib/core/calendar";
import type { Context } from "../../context";
import { banksOf, dropScope, latestSession, type SessionSummary, sessionsOn, summarise } from "./banks";

/** A bank that has sent nothing for longer is taken to be off the floor. */
export const DAYS_EXPECTED = 30;

export interface GamingDay {
  date: CalendarDate;
  sessions: SessionSummary[];
  /** The last session of each bank that was expected and sent nothing. */
  silent: SessionSummary[];
}

/** The latest day with a session unless one is given. Null when there is no session at all. */
export function gamingDay(context: Context, given?: CalendarDate): GamingDay | null {
  const scope = dropScope(context);
  const banks = banksOf(context);
  const latest = (on?: CalendarDate) => summarise(banks.flatMap((bank) => latestSession(scope, bank, on) ?? []));
  const lastOfEach = latest(given);
  const date =
    given ??
    lastOfEach
      .map((session) => session.date)
      .sort()
      .at(-1);
  if (date === undefined) return null;
  return {
    date,
    sessions: summarise(banks.flatMap((bank) => sessionsOn(scope, bank, date))),
    silent: lastOfEach.filter((last) => last.date < date && last.date >= addDays(date, -DAYS_EXPECTED)),
  };
}
