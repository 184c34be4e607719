// The morning briefing: what needs someone on one desk.
import { latestMonth } from "@/db/closings";
import { countListed, listedIds } from "@/db/queue";
import { recordById } from "@/db/records";
import { monthName } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import { type ForEachDesk, partOf } from "@/lib/desks/registry";
import { type Context, deskKey, todayIn } from "../context";
import { alertsBriefing } from "../desks/alerts/briefing";
import { cashBriefing } from "../desks/cash/briefing";
import { dropBriefing } from "../desks/drop/briefing";
import { newAdjustments } from "../months/adjustments";
import { standingClosings } from "../months/closed";
import { filterOf, queueQuerySchema } from "../records/queue";
import { catchUp } from "../records/refresh";
import { ruleStandings } from "../supervision/rules";
import { type Item, itemOf, MOST_EXAMPLES, pageWith, recordPage } from "./item";

const OWN_ITEMS: ForEachDesk<(context: Context) => Item[] | Promise<Item[]>> = {
  alerts: alertsBriefing,
  cash: cashBriefing,
  drop: dropBriefing,
};

const LISTS: { urgency: Item["urgency"]; query: Record<string, string>; says: string }[] = [
  { urgency: "now", query: { within: "24" }, says: "expiring within 24 hours" },
  { urgency: "now", query: { view: "approval", within: "24" }, says: "to approve within 24 hours" },
  { urgency: "now", query: { view: "flagged", within: "24" }, says: "flagged and expiring within 24 hours" },
  { urgency: "now", query: { view: "expired" }, says: "past the deadline" },
  { urgency: "today", query: { view: "mine" }, says: "assigned to you" },
  { urgency: "today", query: { view: "approval" }, says: "awaiting a second approval" },
  { urgency: "today", query: { view: "flagged" }, says: "flagged" },
];
const URGENCIES = ["now", "today", "later"];

/** Each is counted by the very filter that its link opens. */
function queueItems(context: Context, desk: string): Item[] {
  const { store } = context;
  return LISTS.flatMap(({ urgency, query, says }) => {
    const filter = filterOf(context, desk, queueQuerySchema.parse(query));
    const first = listedIds(store, filter, { sort: "urgency", descending: false }, MOST_EXAMPLES + 1);
    const text = `${counted(first.length && countListed(store, filter), "record")} ${says}`;
    const ids = first.map((id) => recordById(store, id).key);
    return itemOf(ids, { urgency, text, page: pageWith("queue", query) }, (id) => ({
      label: id,
      page: recordPage(id),
    }));
  });
}

function monthItems(context: Context, desk: string): Item[] {
  const adjustments = newAdjustments(context, desk);
  const adjusted = [...new Set(adjustments.map(({ month }) => month))].flatMap((month) => {
    const own = adjustments.filter((one) => one.month === month);
    const text = `${counted(own.length, "adjustment")} to ${monthName(month)}, which is closed`;
    const item = { urgency: "today", text, page: pageWith("month", { month }) } as const;
    return itemOf(own, item, ({ id }) => ({ label: id, page: recordPage(id) }));
  });
  const month = latestMonth(context.store, deskKey(context, desk), todayIn(context).slice(0, 7));
  if (!month || standingClosings(context, desk).some((closing) => closing.month === month)) return adjusted;
  return [
    ...adjusted,
    { urgency: "later", text: `${monthName(month)} is not closed`, page: pageWith("month", { month }) },
  ];
}

/** The most urgent first. While a job decides the desk's records again, only the queue's own lists are looked at. */
export async function briefingOf(context: Context, desk: string): Promise<Item[]> {
  const backlog = catchUp(context, desk);
  const listed = queueItems(context, desk);
  if (backlog > 0) {
    const text = `${counted(backlog, "record")} being decided again, so this list is not whole yet`;
    return [...listed, { urgency: "later", text, page: "queue" }];
  }
  const rulesOff = ruleStandings(context, desk).flatMap(({ name, on }): Item[] =>
    on ? [] : [{ urgency: "later", text: `The standing rule ${name} is off until it is earned`, page: "policy" }],
  );
  const items = [...listed, ...(await partOf(OWN_ITEMS, desk)(context)), ...monthItems(context, desk), ...rulesOff];
  return items.sort((a, b) => URGENCIES.indexOf(a.urgency) - URGENCIES.indexOf(b.urgency));
}
