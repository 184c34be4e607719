// The branch desk's own lines in the briefing: tellers at a limit, and branches whose daily report has not come.
import { groupNames } from "@/db/groups";
import { addDays, type CalendarDate } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import { addBusinessDays } from "@/lib/desks/cash/business-days";
import { type Item, itemOf, type Limit, pageWith } from "../../briefing/item";
import { type Context, deskKey, todayIn } from "../../context";
import { scopeOf } from "../../records/scope";
import { DAYS_EXPECTED, latestDate } from "../month";
import { liveCash } from "./live";
import { tellersOf } from "./tellers";

/** A branch that sends only its differences is often silent, so one counts as daily after so many business days in a row. */
const DAILY_AFTER = 3;

function silentBranches(context: Context): { name: string; last: CalendarDate }[] {
  const scope = scopeOf(context, liveCash);
  const yesterday = addBusinessDays(todayIn(context), -1, scope.policy);
  const lastOf = (branch: string, before: string) => scope.before(branch, before, 1)[0];
  const latest = latestDate(context, "cash");
  // A branch that opens on a Saturday does not make the others late.
  const due = [yesterday, addBusinessDays(addDays(latest, 1), -1, scope.policy)].sort().at(-1) ?? yesterday;
  return groupNames(context.store, deskKey(context, "cash")).flatMap((branch) => {
    const close = lastOf(branch, "\uffff");
    if (!close || close.sequence >= due || close.sequence < addDays(due, -DAYS_EXPECTED)) return [];
    const earlier = Array.from({ length: DAILY_AFTER - 1 }, (_, back) =>
      addBusinessDays(close.sequence, -1 - back, scope.policy),
    );
    const isDaily = earlier.every((day) => lastOf(branch, addDays(day, 1))?.sequence === day);
    return isDaily ? { name: close.reading.facts.branch ?? "", last: close.sequence } : [];
  });
}

const tellerPage = (name: string) => `tellers/${encodeURIComponent(name)}`;

async function tellersReaching(context: Context) {
  if (scopeOf(context, liveCash).policy.limits.length === 0) return [];
  return (await tellersOf(context)).tellers.filter(({ standings }) => standings.some(({ reached }) => reached));
}

export async function tellerLimitsReached(context: Context): Promise<Limit[]> {
  return (await tellersReaching(context)).flatMap(({ name, standings }) =>
    standings.flatMap((limit) =>
      limit.reached ? { text: `${name} has reached the limit "${limit.name}"`, page: tellerPage(name) } : [],
    ),
  );
}

async function tellersAtLimit(context: Context): Promise<Item[]> {
  const reached = await tellersReaching(context);
  const text = `${counted(reached.length, "teller")} at or over a limit`;
  return itemOf(reached, { urgency: "today", text, page: "tellers" }, ({ name }) => ({
    label: name,
    page: tellerPage(name),
  }));
}

export async function cashBriefing(context: Context): Promise<Item[]> {
  const silent = silentBranches(context);
  const text = `${counted(silent.length, "branch report")} did not arrive`;
  return [
    ...(await tellersAtLimit(context)),
    ...itemOf(silent, { urgency: "today", text, page: "import" }, ({ name, last }) => ({
      label: `${name}, last on ${last}`,
      page: pageWith("month", { month: last.slice(0, 7), branch: name }),
    })),
  ];
}
