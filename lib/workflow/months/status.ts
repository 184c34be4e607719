// Where a month stands, for its page, and the job that closes it.
import { z } from "zod";
import { latestMonth, versionsIn } from "@/db/closings";
import { countListed } from "@/db/queue";
import { monthSchema } from "@/lib/core/calendar";
import { type Context, deskKey, todayIn } from "../context";
import { liveDesk } from "../desks/registry";
import { isUnderWay, recentJobs, startJob } from "../jobs/jobs";
import { finalSum } from "../records/columns";
import { catchUp, refreshStale } from "../records/refresh";
import { scopeOf } from "../records/scope";
import { adjustmentsTo } from "./adjustments";
import { closingsOf } from "./closed";
import { checkClosable, isEmpty } from "./closable";
import { totalsOf } from "./totals";

export const closeParamsSchema = z.object({ desk: z.string(), month: monthSchema });
export type CloseParams = z.infer<typeof closeParamsSchema>;

const OPEN_VIEWS = ["waiting", "expired", "flagged", "approval"] as const;

function latestJob(context: Context, { desk, month }: CloseParams) {
  return recentJobs(context, "close").find(({ params }) => {
    const own = closeParamsSchema.parse(params);
    return own.desk === desk && own.month === month;
  });
}

/** A second click, or a colleague's, joins the closing that is under way. */
export function startClosing(context: Context, params: CloseParams): void {
  catchUp(context, params.desk);
  context.store.write(() => {
    const job = latestJob(context, params);
    if (job && isUnderWay(job)) return;
    checkClosable(context, params.desk, params.month);
    startJob(context, "close", params);
  });
}

export function usualMonth(context: Context, desk: string): string {
  return latestMonth(context.store, deskKey(context, desk)) ?? todayIn(context).slice(0, 7);
}

export async function monthTotals(context: Context, desk: string, month: string) {
  await refreshStale(context, desk);
  const scope = scopeOf(context, liveDesk(desk));
  const listed = versionsIn(context.store, deskKey(context, desk), month).filter(({ status }) => status !== "voided");
  const { desk: rules } = scope.live;
  const held = listed.map(({ id }) => scope.record(id));
  const records = held.map((one) => {
    const { key: id, date, subject, code, status } = one.row;
    return { id, date, subject, code, status, amount: finalSum(rules, one) };
  });
  return { totals: totalsOf(rules, held), records };
}

export function monthStatus(context: Context, desk: string, month: string) {
  catchUp(context, desk);
  const filter = { ...deskKey(context, desk), now: context.now(), month };
  const job = latestJob(context, { desk, month });
  const closings = closingsOf(context, desk).filter((closing) => closing.month === month);
  const closing = closings.find(({ reopenedAt }) => reopenedAt === null);
  const isLatest = job && closings.every(({ at }) => at < job.createdAt);
  return {
    records: countListed(context.store, { ...filter, view: "all" }),
    open: OPEN_VIEWS.map((view) => ({ view, count: countListed(context.store, { ...filter, view }) })).filter(
      ({ count }) => count > 0,
    ),
    closing,
    adjustments: closing ? adjustmentsTo(context, closing) : [],
    reopened: closings.filter((one) => one !== closing),
    isEmpty: isEmpty(context, desk, month),
    closingJob: isLatest && isUnderWay(job) ? job.id : null,
    failure: isLatest ? job.error : null,
  };
}
