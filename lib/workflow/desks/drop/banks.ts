// What the count room's pages read: each bank's latest session, and the sessions that led to a record.
import { groupNames } from "@/db/groups";
import { recordByKey } from "@/db/records";
import type { CalendarDate } from "@/lib/core/calendar";
import type { DropDetail } from "@/lib/desks/drop/decide/detail";
import { type Context, deskKey } from "../../context";
import { scopeOf } from "../../records/scope";
import { type DropScope, liveDrop, type Session } from "./live";

const AFTER_ALL = "\uffff";
const SESSIONS_SHOWN = 90;

export interface SessionSummary extends DropDetail {
  id: string;
  date: CalendarDate;
  verdict: string | null;
  status: Session["status"];
  unsure: boolean;
}

export const dropScope = (context: Context) => scopeOf(context, liveDrop);

export const banksOf = (context: Context) => groupNames(context.store, deskKey(context, liveDrop.desk.name));

/** On or before the date, where one is given. */
export function latestSession(scope: DropScope, bank: string, date = ""): Session | undefined {
  return scope.before(bank, date + AFTER_ALL, 1)[0];
}

export function sessionsOn(scope: DropScope, bank: string, date: CalendarDate): Session[] {
  return scope.group(bank, date, date + AFTER_ALL);
}

/** Leaves out a session that is undated or not yet derived. */
export function summarise(sessions: readonly Session[]): SessionSummary[] {
  return sessions.flatMap(({ key, status, outcome, resolution }) => {
    if (!outcome?.listing.date) return [];
    const { detail, listing, code, unsure } = outcome;
    return [
      {
        ...detail,
        id: key,
        date: listing.date ?? "",
        verdict: resolution?.code ?? code,
        status,
        unsure: unsure.length > 0,
      },
    ];
  });
}

/** The bank's sessions up to and including a record's own, oldest first. */
export function sessionsUpTo(context: Context, id: string): SessionSummary[] {
  const row = recordByKey(context.store, deskKey(context, liveDrop.desk.name), id);
  if (!row?.group) return [];
  return summarise(dropScope(context).before(row.group, `${row.sequence} `, SESSIONS_SHOWN).reverse());
}
