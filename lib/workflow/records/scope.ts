// Gives a desk's engine its stored records, parsed only as far as it looks into them.
import { z } from "zod";
import { storedRows } from "@/db/ledger";
import { watchedLedger } from "@/db/ledger-watch";
import type { Need } from "@/db/needs";
import {
  companionRows,
  groupRows,
  partyRows,
  PENDING,
  recordById,
  type RecordRow,
  rowsBefore,
  SETTLED,
} from "@/db/records";
import { HOUR, type Instant } from "@/lib/core/calendar";
import { type Desk, type Outcome, outcomeSchema, type Printed, type Reading, readingSchema } from "@/lib/desks/desk";
import type { Decided, Entry, Shelf } from "@/lib/desks/engine";
import { type Context, deskKey } from "../context";
import type { Held, LiveDesk, Scope } from "../desks/live";
import { policyVersions } from "../supervision/policy";
import { resolutionSchema } from "@/lib/desks/resolution";
import { type Supervision, supervisionSchema } from "@/lib/desks/supervision";
import { bookOf } from "./book";

export interface FrameScope<Policy = unknown, Facts = unknown, Detail = unknown> extends Scope<Policy, Facts, Detail> {
  live: LiveDesk<Policy, Facts, Detail>;
  policyVersion: number;
  supervision: Supervision;
  hold(row: RecordRow): Held<Policy, Facts, Detail>;
  /** What a record has asked of the ledger since this was last called for it. */
  takeNeeds(id: number): Need[];
}

/** The columns of a record that nobody has settled. */
export const UNSETTLED = {
  settledBy: null,
  settledAt: null,
  inBulk: false,
  resolution: null,
  approvedBy: null,
  approvedAt: null,
};

export function isOpen({ status }: Pick<RecordRow, "status">): boolean {
  return status === "waiting" || status === "flagged";
}

export function isPending({ status }: Pick<RecordRow, "status">): boolean {
  return PENDING.some((pending) => pending === status);
}

export function isSettled({ status }: Pick<RecordRow, "status">): boolean {
  return SETTLED.some((settled) => settled === status);
}

/** Taken out of the queue, the totals and every other record's history. */
export function isRemoved({ status }: Pick<RecordRow, "status">): boolean {
  return status === "voided" || status === "undone" || status === "withdrawn";
}

/** No import brings its document any longer. */
export function hasLeft({ status, parentId }: Pick<RecordRow, "status" | "parentId">): boolean {
  return status === "undone" || (status === "withdrawn" && parentId === null);
}

// What JSON.parse gives is JSON already, and walking it again to prove that costs more than deciding the record.
const storedOutcomeSchema = outcomeSchema.extend({
  printed: z.custom<Printed>((value) => typeof value === "object" && value !== null),
});

/** Leaves the desk's own detail unchecked. */
export function parseOutcome(json: string): Outcome {
  return storedOutcomeSchema.parse(JSON.parse(json));
}

export function parseReading<Facts>(desk: Pick<Desk<unknown, Facts>, "factsSchema">, json: string): Reading<Facts> {
  const reading = readingSchema.parse(JSON.parse(json));
  return { ...reading, facts: desk.factsSchema.parse(reading.facts) };
}

/** With `trial`, open records are held as they would be under that policy. */
export function scopeOf<Policy, Facts, Detail>(
  context: Context,
  live: LiveDesk<Policy, Facts, Detail>,
  trial?: { policy: Policy; reread(row: RecordRow): Reading<Facts> | null },
): FrameScope<Policy, Facts, Detail> {
  const { store } = context;
  const { desk } = live;
  const key = deskKey(context, desk.name);
  const versions = policyVersions(context, desk);
  const current = { ...versions[0], ...(trial && { policy: trial.policy }) };
  const watches = new Map<number, ReturnType<typeof watchedLedger>>();
  let rows: ReturnType<typeof storedRows> | undefined;

  function hold(row: RecordRow): Held<Policy, Facts, Detail> {
    const settled = isSettled(row);
    let reading: Reading<Facts> | undefined;
    let outcome: Outcome<Detail> | undefined;
    return {
      row,
      id: row.id,
      key: row.key,
      group: row.group,
      party: row.party,
      sequence: row.sequence,
      parentId: row.parentId,
      version: row.version,
      status: row.status,
      workedAt: row.workedAt,
      settled,
      policy: ((settled && versions.find(({ version }) => version === row.policyVersion)) || current).policy,
      resolution: row.resolution === null ? null : resolutionSchema.parse(JSON.parse(row.resolution)),
      get reading() {
        return (reading ??= trial?.reread(row) ?? parseReading(desk, row.reading));
      },
      get outcome() {
        if (row.outcome === null || outcome) return outcome ?? null;
        const parsed = parseOutcome(row.outcome);
        return (outcome = { ...parsed, detail: desk.detailSchema.parse(parsed.detail) });
      },
      get carry() {
        return JSON.parse(row.carry ?? "null");
      },
    };
  }

  return {
    context,
    live,
    now: context.now(),
    policy: current.policy,
    policies: [current, ...versions].map(({ policy }) => policy),
    policyVersion: current.version,
    supervision: supervisionSchema.parse(current.policy),
    hold,
    book: bookOf(context, desk.name),
    ledgerFor({ id }) {
      const watch = watches.get(id) ?? watchedLedger((rows ??= storedRows(store, context.workspace.id)));
      watches.set(id, watch);
      return watch.ledger;
    },
    takeNeeds(id) {
      const needs = watches.get(id)?.needs() ?? [];
      watches.delete(id);
      return needs;
    },
    record: (id) => hold(recordById(store, id)),
    group: (...where) => groupRows(store, key, ...where).map(hold),
    party: (...where) => partyRows(store, key, ...where).map(hold),
    companions: (id) => companionRows(store, id).map(hold),
    before: (group, sequence, count) => rowsBefore(store, key, group, sequence, count).map((row) => hold(row)),
  };
}

/** The first places on Earth are this far ahead of UTC. */
const EARLIEST_ZONE = 14 * HOUR;

/** The wall's clock counts too, since a workspace's own may stand still. */
function warnedOfFuture(decided: Decided, now: Instant): Decided {
  const { outcome, staleAt } = decided;
  const begins = Date.parse(outcome.listing.date ?? "") - EARLIEST_ZONE;
  if (!(begins > Math.max(now, Date.now()))) return decided;
  const warnings = [...outcome.warnings, `Its date, ${outcome.listing.date}, is in the future. Check it.`];
  return { ...decided, outcome: { ...outcome, warnings }, staleAt: Math.min(begins, staleAt ?? begins) };
}

/** Has the desk's engine decide these records, and gives each decision with its stored record. Nothing is written. */
export function* decideHeld(scope: FrameScope, stale: Held[], putOff: (id: number) => boolean = () => false) {
  const { live, context } = scope;
  const held = new WeakMap<Entry, Held>(stale.map((one) => [one, one]));
  function lend(some: Held[]): Held[] {
    for (const one of some) held.set(one, one);
    return some;
  }
  const shelf: Shelf = {
    ...scope,
    kept: live.kept(context),
    group: (...where) => lend(scope.group(...where)),
    party: (...where) => lend(scope.party(...where)),
    settledCompanions: ({ id }) => scope.companions(id).filter(({ settled }) => settled),
    before: (...where) => lend(scope.before(...where)),
    putOff: ({ id }) => putOff(id),
  };
  for (const decided of live.desk.decide(stale, shelf))
    yield { held: held.get(decided.entry) ?? scope.record(decided.entry.id), ...warnedOfFuture(decided, scope.now) };
}

/** For a record that has been derived. */
export function outcomeOf<Detail>({
  key,
  outcome,
}: Pick<Held<unknown, unknown, Detail>, "key" | "outcome">): Outcome<Detail> {
  if (!outcome) throw new Error(`${key} has not been decided yet.`);
  return outcome;
}
