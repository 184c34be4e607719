// What a channel is to be told of. A notice is made of ids, counts and the policy's words, and never of a document's.
import { listedIds } from "@/db/queue";
import { PENDING, recordById, type RecordRow } from "@/db/records";
import type { Topic } from "@/lib/connections/kinds";
import { HOUR, type Instant, showInstant } from "@/lib/core/calendar";
import { maskCardNumbers } from "@/lib/core/card-number";
import { fallbackId } from "@/lib/core/document";
import { counted } from "@/lib/core/words";
import type { Desk } from "@/lib/desks/desk";
import { DESKS, type ForEachDesk, partOf } from "@/lib/desks/registry";
import { briefingOf } from "../briefing";
import { type Limit, recordPage } from "../briefing/item";
import { type Context, deskKey } from "../context";
import { ratioLimitsReached, refundsDueBy } from "../desks/alerts/briefing";
import { tellerLimitsReached } from "../desks/cash/briefing";
import { queueCounts } from "../records/queue";
import { sourceOf } from "../records/readings";
import { parseOutcome, parseReading } from "../records/scope";
import { troublesOf } from "./health";

export interface Line {
  text: string;
  /** Under the workspace's address. */
  page: string;
}

/** Its line is written only if it is to be sent. */
export interface Matter {
  key: string;
  line(): Line;
}

export interface Outlook {
  hours: number;
  timezone: string;
  /** The newest record at the last look. */
  afterId: number;
}

const ALL = Number.MAX_SAFE_INTEGER;
const BY_URGENCY = { sort: "urgency", descending: false } as const;

interface Own {
  /** The printed field that says so. */
  escalatedBy?: string;
  limits?(context: Context): Limit[] | Promise<Limit[]>;
  /** Settled records whose deadline still needs something done. */
  dueBy?(context: Context, until: Instant): { recordId: number; deadline: Instant; what: string }[];
}

const OWN: ForEachDesk<Own> = {
  alerts: { limits: ratioLimitsReached, dueBy: refundsDueBy },
  cash: { limits: tellerLimitsReached, escalatedBy: "escalate" },
  drop: { escalatedBy: "escalate_now" },
};

/** A document with no id goes by its file's name, which may be a cardholder's. Its link then has its number alone. */
function lineOn(context: Context, desk: Desk, { id, key, readingId, reading }: RecordRow, says: string): Line {
  const { document } = sourceOf(context, readingId);
  const isStated =
    parseReading(desk, reading).spans.id || !key.startsWith(fallbackId({ ...document, part: undefined }));
  return isStated && maskCardNumbers(key) === key
    ? { text: `${desk.title}: ${key} ${says}`, page: `${desk.name}/${recordPage(key)}` }
    : { text: `${desk.title}: record ${id} ${says}`, page: `record/${id}` };
}

type Finder = (context: Context, desk: Desk, outlook: Outlook) => Matter[] | Promise<Matter[]>;

function listed(
  context: Context,
  desk: Desk,
  filter: Omit<Parameters<typeof listedIds>[1], "workspaceId" | "desk" | "now">,
) {
  return listedIds(context.store, { ...deskKey(context, desk.name), now: context.now(), ...filter }, BY_URGENCY, ALL);
}

const deadlines: Finder = (context, desk, { hours, timezone }) => {
  const [now, until] = [context.now(), context.now() + hours * HOUR];
  const closes = (deadline: Instant) => `closes at ${showInstant(deadline, timezone)}`;
  const rowOf = (id: number) => recordById(context.store, id);
  const open = PENDING.flatMap((status) => listed(context, desk, { status, dueIn: [[now, until]] })).map((id) => ({
    key: String(id),
    line: () => lineOn(context, desk, rowOf(id), `is not settled, and its window ${closes(rowOf(id).due)}`),
  }));
  const settled = (partOf(OWN, desk.name).dueBy?.(context, until) ?? []).map(({ recordId, deadline, what }) => ({
    key: `${recordId} settled`,
    line: () => lineOn(context, desk, rowOf(recordId), `has ${what}, and its window ${closes(deadline)}`),
  }));
  return [...open, ...settled];
};

/** A standing rule may have confirmed a new one already, and the queue marks one that also needs a review as that. */
const escalations: Finder = (context, desk, { afterId }) => {
  const field = partOf(OWN, desk.name).escalatedBy;
  if (!field) return [];
  const filters = [...PENDING.map((status) => ({ status })), { afterId }].flatMap((filter) =>
    (["escalated", "review", "verify"] as const).map((mark) => ({ ...filter, mark })),
  );
  return [...new Set(filters.flatMap((filter) => listed(context, desk, filter)))]
    .map((id) => recordById(context.store, id))
    .filter(({ outcome }) => outcome !== null && parseOutcome(outcome).printed[field] === true)
    .map((row) => ({ key: String(row.id), line: () => lineOn(context, desk, row, "is escalated") }));
};

const approvals: Finder = (context, desk) =>
  listed(context, desk, { view: "approval" }).map((id) => {
    const row = recordById(context.store, id);
    return { key: `${id} ${row.settledAt}`, line: () => lineOn(context, desk, row, "waits for a second approval") };
  });

const limits: Finder = async (context, desk) =>
  ((await partOf(OWN, desk.name).limits?.(context)) ?? []).map(({ text, page }) => ({
    key: `${desk.name} ${text}`,
    line: () => ({ text: `${desk.title}: ${text}`, page: `${desk.name}/${page}` }),
  }));

const onEachDesk = (find: Finder) => async (context: Context, outlook: Outlook) =>
  (await Promise.all(DESKS.map((desk) => find(context, desk, outlook)))).flat();

const troubles = async (context: Context): Promise<Matter[]> =>
  troublesOf(context).map(({ key, text, family }) => ({
    key,
    line: () => ({ text, page: `connections?view=${family}` }),
  }));

export const FINDERS = {
  deadline: { title: (count) => `${counted(count, "deadline")} near`, find: onEachDesk(deadlines) },
  limit: { title: (count) => `${counted(count, "limit")} reached`, find: onEachDesk(limits) },
  escalation: { title: (count) => counted(count, "escalation"), find: onEachDesk(escalations) },
  approval: { title: (count) => `${counted(count, "record")} to approve`, find: onEachDesk(approvals) },
  connection: { title: () => "a connection needs someone", find: troubles },
} satisfies Record<Exclude<Topic, "digest">, { title(count: number): string; find: unknown }>;

/** The overview's own lines, without their examples. It goes on a quiet day too, so that its absence means something. */
export async function digestOf(context: Context): Promise<Line[]> {
  const lines = (await troubles(context)).map((one) => one.line());
  for (const { name, title } of DESKS.filter((desk) => queueCounts(context, desk.name).all > 0)) {
    const items = await briefingOf(context, name);
    const waiting = { text: `${counted(queueCounts(context, name).waiting, "record")} in the queue`, page: "queue" };
    lines.push(
      ...[waiting, ...items].map(({ text, page }) => ({ text: `${title}: ${text}`, page: `${name}/${page}` })),
    );
  }
  return lines.length > 0 ? lines : [{ text: "Nothing has arrived yet", page: "" }];
}
