// Who changed what and when, a page at a time or as an export.
import { z } from "zod";
import { type AuditFilter, type AuditRow, auditRows, SOURCES } from "@/db/audit";
import { addDays, calendarDateSchema, formatInstant, startOfDay } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";
import type { Printed } from "@/lib/desks/desk";
import type { Context } from "../context";
import { appendEvent, type EventChange, parseEventData } from "../records/events";

const PAGE_SIZE = 100;
const EXPORTED_AT_ONCE = 5000;

const topicSchema = z.enum([
  "decisions",
  "team",
  "imports",
  "policy",
  "months",
  "models",
  "exports",
  "connections",
  "access",
]);

/** The kinds of event under each topic. */
const TOPICS: Record<z.infer<typeof topicSchema>, string[]> = {
  decisions: [
    ...["confirmed", "resolved", "approved", "corrected", "flagged", "voided", "undone", "put-back", "paired"],
    ...["reopened", "settled-again", "withdrawn", "refund-sent", "escalation-closed", "escalation-reopened"],
  ],
  team: ["assigned", "comment", "attachment"],
  imports: ["imported", "worked", "revised", "import-undone", "columns"],
  policy: ["policy", "rule", "spot-check"],
  months: ["month-closed", "month-reopened"],
  models: ["read", "run", "corpus", "assumptions"],
  exports: ["exported", "backup"],
  connections: ["connection", "delivery"],
  access: ["user", "sign-in", "token", "workspace"],
};

export const auditFilterSchema = z.object({
  desk: z.string().optional(),
  by: z.enum(SOURCES).optional(),
  about: topicSchema.optional(),
  /** Days in the workspace's zone, both inside. */
  from: calendarDateSchema.optional(),
  to: calendarDateSchema.optional(),
  q: z.string().trim().optional(),
});
export type AuditQuery = z.infer<typeof auditFilterSchema>;

export type AuditLine = Omit<AuditRow, "data"> & { changes: EventChange[] };

function filterOf(
  { workspace }: Context,
  { desk, by, about, from, to, q }: AuditQuery,
  storeWide: boolean,
): AuditFilter {
  return {
    ...{ workspaceId: workspace.id, storeWide, desk, source: by, kinds: about && TOPICS[about], search: q },
    since: from ? startOfDay(from, workspace.timezone) : undefined,
    until: to ? startOfDay(addDays(to, 1), workspace.timezone) : undefined,
  };
}

const lineOf = ({ data, ...row }: AuditRow): AuditLine => ({ ...row, changes: parseEventData(data).changes ?? [] });

/** `older` is the next page's `before`. */
export function auditPage(
  context: Context,
  { before, ...query }: AuditQuery & { before?: number },
  storeWide: boolean,
): { rows: AuditLine[]; older: number | null } {
  const found = auditRows(context.store, { ...filterOf(context, query, storeWide), before }, PAGE_SIZE + 1);
  const rows = found.slice(0, PAGE_SIZE).map(lineOf);
  return { rows, older: found.length > PAGE_SIZE ? (rows.at(-1)?.id ?? null) : null };
}

export function printEvent(row: AuditRow): Printed {
  const { id, at, actor, source, desk, record, kind, summary, changes } = lineOf(row);
  return {
    ...{ id, at: formatInstant(at), who: actor, by: source, desk, record, kind, what: summary },
    changes: changes.map(({ label, before, after }) => `${label}: from ${before} to ${after}`),
  };
}

/** Oldest first. The export is an event too. */
export function exportAudit(context: Context, query: AuditQuery, storeWide: boolean): Printed[] {
  const filter = filterOf(context, query, storeWide);
  const lines: Printed[] = [];
  for (let some = auditRows(context.store, filter, EXPORTED_AT_ONCE); some.length > 0;) {
    lines.push(...some.map(printEvent));
    some = auditRows(context.store, { ...filter, before: some.at(-1)?.id }, EXPORTED_AT_ONCE);
  }
  if (lines.length > 0)
    appendEvent(context, { kind: "exported", summary: `Exported ${counted(lines.length, "line")} of the audit.` });
  return lines.reverse();
}
