// What people did with a desk's live records.
import { countByStatus, countSettled, waitAt } from "@/db/report";
import { sum } from "@/lib/core/statistics";
import type { LiveFigures } from "@/lib/report/evidence";
import { type Context, deskKey } from "../context";

export function liveFigures(context: Context, desk: string): LiveFigures {
  const { store } = context;
  const key = deskKey(context, desk);
  const counts = countByStatus(store, key);
  const countOf = (wanted: string) => counts.find(({ status }) => status === wanted)?.count ?? 0;
  const { inBulk = 0, byRule = 0, corrected = 0, withDeadline = 0, inTime = 0 } = countSettled(store, key) ?? {};
  const confirmed = countOf("confirmed") - byRule;
  return {
    records: sum(counts.map(({ count }) => count)),
    flagged: countOf("flagged"),
    resolved: countOf("resolved"),
    confirmed: { unchanged: confirmed - inBulk - corrected, corrected, inBulk, byRule },
    deadlinesMet: { count: inTime, total: withDeadline },
    medianMilliseconds: confirmed === 0 ? null : waitAt(store, key, Math.ceil(confirmed / 2) - 1),
  };
}
