// The count room's own lines in the briefing: open escalations, and banks and machines that sent nothing.
import { countListed } from "@/db/queue";
import { addDays } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import { type Item, itemOf, pageWith, recordPage } from "../../briefing/item";
import { type Context, deskKey, todayIn } from "../../context";
import { latestDate } from "../month";
import { allOpenEscalations } from "./escalations";
import { gamingDay } from "./gaming-day";

const HALF_REPORTED = "REPORT_MISSING";

export function dropBriefing(context: Context): Item[] {
  const escalations = allOpenEscalations(context);
  const date = [latestDate(context, "drop"), addDays(todayIn(context), -1)].sort().at(-1) ?? "";
  const { silent = [], floor } = gamingDay(context, date) ?? {};
  const machines = floor?.silent ?? [];
  const page = pageWith("day", { date });
  const filter = { ...deskKey(context, "drop"), now: context.now(), view: "waiting", code: HALF_REPORTED } as const;
  const legs = countListed(context.store, filter);
  const halves = {
    text: `${counted(legs, "machine leg")} with a count or a meter reading still to come`,
    page: pageWith("queue", { code: HALF_REPORTED }),
  };
  return [
    ...itemOf(
      escalations,
      { urgency: "today", text: counted(escalations.length, "open escalation"), page: "escalations" },
      ({ bank, destination, latest }) => ({ label: `${bank} to ${destination}`, page: recordPage(latest) }),
    ),
    ...itemOf(
      silent,
      { urgency: "today", text: `${counted(silent.length, "bank")} sent no count for ${date}`, page },
      ({ bank, id }) => ({ label: bank ?? id, page: recordPage(id) }),
    ),
    ...itemOf(
      machines.map(({ machine }) => machine ?? ""),
      { urgency: "today", text: `${counted(machines.length, "machine")} in no report for ${date}`, page },
      (machine) => ({ label: machine, page: pageWith("machine", { name: machine }) }),
    ),
    ...(legs > 0 ? [{ urgency: "today", ...halves } as const] : []),
  ];
}
