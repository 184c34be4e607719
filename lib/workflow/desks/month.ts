// A desk's month: which one a page shows, and the records that fall in it.
import { lastPartyDate } from "@/db/parties";
import { listedIds } from "@/db/queue";
import { recordById } from "@/db/records";
import { addDays, addMonths, type CalendarDate } from "@/lib/core/calendar";
import { compareNames, nameKey } from "@/lib/core/names";
import { type Context, deskKey, todayIn } from "../context";
import type { Held, Scope } from "./live";

/** A bank or a branch that has sent nothing for longer is taken to have closed. */
export const DAYS_EXPECTED = 30;

export const daysOf = (month: string) => ({ from: `${month}-01`, to: addDays(`${addMonths(month, 1)}-01`, -1) });

/** The date of the desk's latest document, or else today's. */
export function latestDate(context: Context, desk: string): CalendarDate {
  const { store } = context;
  const key = deskKey(context, desk);
  const listed = listedIds(store, { ...key, now: context.now(), from: "0000" }, { sort: "date", descending: true }, 1);
  const dates = [...listed.map((id) => recordById(store, id).date), lastPartyDate(store, key)];
  return dates.filter(Boolean).sort().at(-1) ?? todayIn(context);
}

/** In order of date. */
export function recordsBetween<Policy, Facts, Detail>(
  scope: Scope<Policy, Facts, Detail>,
  desk: string,
  days: { from: CalendarDate; to: CalendarDate },
): Held<Policy, Facts, Detail>[] {
  const filter = { ...deskKey(scope.context, desk), now: scope.now, ...days };
  return listedIds(scope.context.store, filter, { sort: "date", descending: false }, Number.MAX_SAFE_INTEGER).map(
    (id) => scope.record(id),
  );
}

export interface Group<Item> {
  name: string;
  items: Item[];
}

/** In order of name. Spellings of one name make one group. */
export function groupByName<Item>(items: readonly Item[], nameOf: (one: Item) => string): Group<Item>[] {
  const keys = new Map<string, string>();
  const groups = new Map<string, Group<Item>>();
  for (const one of items) {
    const name = nameOf(one);
    const key = keys.get(name) ?? nameKey(name);
    keys.set(name, key);
    if (!groups.get(key)?.items.push(one)) groups.set(key, { name, items: [one] });
  }
  return [...groups.values()].sort((a, b) => compareNames(a.name, b.name));
}
