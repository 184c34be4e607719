// One page of a desk's queue, and the way from a record to the next.
import { z } from "zod";
import { countListed, countViews, type Filter, keyAfter, listedIds, type Order, type View, VIEWS } from "@/db/queue";
import { type Mark, recordById, recordIfHeld, type RecordRow, type Status } from "@/db/records";
import { isStale } from "@/db/stale";
import { calendarDateSchema, HOUR, type Instant, monthSchema } from "@/lib/core/calendar";
import type { Outcome } from "@/lib/desks/desk";
import { requireRow } from "./act";
import { type Context, deskKey } from "../context";
import { deriveNow } from "./derive";
import { catchUp } from "./refresh";
import { dueWithin, MARKS } from "./listing";
import { type Resolution, resolutionSchema } from "@/lib/desks/resolution";
import { isForBulk } from "./review";
import { parseOutcome } from "./scope";

export { type Mark, type Status, type View, VIEWS };
export const PAGE_SIZE = 50;

const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

/** Parses a URL's search parameters. What it cannot read, it leaves out. */
export const queueQuerySchema = z.object({
  view: z.enum(VIEWS).catch("waiting"),
  mark: lenient(z.enum(MARKS)),
  code: lenient(z.string()),
  q: lenient(
    z
      .string()
      .trim()
      .transform((text) => text.slice(0, 1000)),
  ),
  from: lenient(calendarDateSchema),
  to: lenient(calendarDateSchema),
  month: lenient(monthSchema),
  assignee: lenient(z.string()),
  /** Who confirmed it. */
  by: lenient(z.string()),
  /** Its deadline is within so many hours. */
  within: lenient(z.coerce.number().positive()),
  /** Default: the most urgent first, and in `done` the latest settled. */
  sort: lenient(z.enum(["urgency", "id", "subject", "date", "amount", "code", "settled"])),
  dir: lenient(z.enum(["asc", "desc"])),
  page: z.coerce.number().int().min(1).catch(1),
});
export type QueueQuery = z.infer<typeof queueQuerySchema>;

export interface QueueRow extends Pick<Outcome, "code" | "why" | "unsure" | "warnings" | "listing"> {
  id: string;
  version: number;
  status: Status;
  mark: Mark;
  /** In milliseconds, as of now or of the fixed moment of working; negative when expired, null with no deadline. */
  timeLeft: number | null;
  /** Whether it may be confirmed in bulk. */
  bulk: boolean;
  reopened: boolean;
  flagReason: string | null;
  settledBy: string | null;
  settledAt: Instant | null;
  approvedBy: string | null;
  assignee: string | null;
  /** The standing rule of which it is a spot check, while it waits. */
  spotCheck: string | null;
  resolution: Resolution | null;
}

export function queueRowOf(row: RecordRow, outcome: Outcome, now: Instant): QueueRow {
  const { code, why, unsure, warnings, listing } = outcome;
  const { key: id, version, status, mark, flagReason, settledBy, settledAt, approvedBy, assignee } = row;
  // The network's window goes on closing while a refund waits for its approval.
  const asOf = listing.asOf ?? (settledAt === null || status === "awaiting_approval" ? null : row.workedAt) ?? now;
  return {
    ...{ id, version, status, mark, code, why, unsure, warnings, listing, flagReason, settledBy, settledAt },
    timeLeft: listing.deadline === null ? null : listing.deadline - asOf,
    ...{ approvedBy, assignee, spotCheck: status === "waiting" ? row.spotCheck : null },
    bulk: isForBulk(row, outcome),
    reopened: row.reopenedFrom !== null,
    resolution: row.resolution === null ? null : resolutionSchema.parse(JSON.parse(row.resolution)),
  };
}

export function filterOf(
  context: Context,
  desk: string,
  { q, by, within, sort, dir, page, ...same }: QueueQuery,
): Filter {
  const [now, { actor }] = [context.now(), context];
  const dueIn = within ? dueWithin(now, within * HOUR) : undefined;
  return { ...deskKey(context, desk), ...same, now, actor, search: q, settledBy: by, dueIn };
}

function orderOf({ view, sort, dir }: QueueQuery): Order {
  const latestFirst = view === "done" && sort === undefined;
  return { sort: sort ?? (latestFirst ? "settled" : "urgency"), descending: latestFirst || dir === "desc" };
}

export function queueCounts(context: Context, desk: string): Record<View, number> {
  return countViews(context.store, deskKey(context, desk), context.now(), context.actor);
}

export interface QueuePage {
  rows: QueueRow[];
  /** In the whole filtered list. */
  total: number;
  page: number;
  counts: Record<View, number>;
  /** Records that a job is still deciding again. Those on this page are up to date. */
  backlog: number;
}

export function queuePage(context: Context, desk: string, query: QueueQuery): QueuePage {
  const { store } = context;
  const backlog = catchUp(context, desk);
  const filter = filterOf(context, desk, query);
  const counts = queueCounts(context, desk);
  const { view, sort, dir, page: asked, ...filters } = query;
  const idsOn = (page: number) => listedIds(store, filter, orderOf(query), PAGE_SIZE, (page - 1) * PAGE_SIZE);
  const first = asked === 1 ? idsOn(1) : undefined;
  const counted = () => (first && first.length < PAGE_SIZE ? first.length : countListed(store, filter));
  const total = Object.values(filters).some(Boolean) ? counted() : counts[view];
  const page = Math.min(asked, Math.max(1, Math.ceil(total / PAGE_SIZE)));
  const ids = first ?? idsOn(page);
  const stale = backlog === 0 ? [] : ids.filter((id) => isStale(store, recordById(store, id), filter.now));
  if (stale.length > 0) deriveNow(context, desk, stale);
  const rows = ids
    .flatMap((id) => recordIfHeld(store, id) ?? [])
    .flatMap((row) => (row.outcome === null ? [] : [queueRowOf(row, parseOutcome(row.outcome), filter.now)]));
  return { rows, total, page, counts, backlog };
}

/** `onward` is where to go once this record has left the list: the next, else the first; null when no other is left. */
export function neighbours(
  context: Context,
  desk: string,
  id: string,
  query: QueueQuery,
): Record<"previous" | "next" | "onward", string | null> {
  const { store } = context;
  const row = requireRow(context, desk, id);
  const filter = filterOf(context, desk, query);
  const order = orderOf(query);
  const next = keyAfter(store, filter, order, row);
  const first = () => listedIds(store, filter, order, 2).find((other) => other !== row.id);
  const wrapped = next === null ? first() : undefined;
  return {
    previous: keyAfter(store, filter, { ...order, descending: !order.descending }, row),
    next,
    onward: wrapped === undefined ? next : recordById(store, wrapped).key,
  };
}
