// One gaming day across the floor: the sessions that were counted, and the banks that sent nothing.
import { addDays, type CalendarDate } from "@/lib/core/calendar";
import type { Context } from "../../context";
import { DAYS_EXPECTED, latestDate } from "../month";
import { banksOf, dropScope, latestSession, type SessionSummary, sessionsOn, summarise } from "./banks";
import { floorOn } from "./floor";
import { liveDrop } from "./live";

export interface GamingDay {
  date: CalendarDate;
  sessions: SessionSummary[];
  /** The last session of each bank that was expected and sent nothing. */
  silent: SessionSummary[];
  floor: ReturnType<typeof floorOn>;
}

/** The latest day with a document unless one is given. Null when there is none at all. */
export function gamingDay(context: Context, given?: CalendarDate): GamingDay | null {
  const scope = dropScope(context);
  const banks = banksOf(context);
  const date = given ?? latestDate(context, liveDrop.desk.name);
  const lastOfEach = summarise(banks.flatMap((bank) => latestSession(scope, bank, date) ?? []));
  const floor = floorOn(context, date);
  if (!given && lastOfEach.length + floor.lines.length === 0) return null;
  return {
    date,
    floor,
    sessions: summarise(banks.flatMap((bank) => sessionsOn(scope, bank, date))),
    silent: lastOfEach.filter((last) => last.date < date && last.date >= addDays(date, -DAYS_EXPECTED)),
  };
}
