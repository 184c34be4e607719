// Stores what an engine has derived. A settled record keeps what was confirmed, or is reopened.
import { isDeepStrictEqual } from "node:util";
import { markMovedOn } from "@/db/closings";
import { recordById, saveDerived, updateRecord } from "@/db/records";
import { markCandidate } from "@/db/rules";
import { formatInstant } from "@/lib/core/calendar";
import type { Desk, Outcome, Printed } from "@/lib/desks/desk";
import type { Decided } from "@/lib/desks/engine";
import { isCovered, stakeOf } from "@/lib/desks/supervision";
import { showField, showValue } from "@/lib/desks/wording";
import { announce } from "../connections/outbox";
import { type Context, deskKey } from "../context";
import type { Held } from "../desks/live";
import { appendEvent, ENGINE, type Snapshot, snapshotOf, statusChange } from "./events";
import { fitsBulk, listingColumns } from "./listing";
import { type FrameScope, parseOutcome, UNSETTLED } from "./scope";

export type Derived = Omit<Decided, "entry"> & { held: Held; flag?: string };

export interface Change {
  field: string;
  before: unknown;
  after: unknown;
}

export function printedAt({ printed }: Outcome, field: string): Printed[string] {
  const [outer = "", inner] = field.split(".");
  const value = printed[outer];
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return (inner === undefined ? value : isObject ? value[inner] : null) ?? null;
}

export function changesIn(fields: readonly string[], before: Outcome, after: Outcome): Change[] {
  return fields
    .map((field) => ({
      field: field.replace(/.*\./, ""),
      before: printedAt(before, field),
      after: printedAt(after, field),
    }))
    .filter((change) => !isDeepStrictEqual(change.before, change.after));
}

/** In what a person vouches for. */
export function answerChanges(desk: Pick<Desk, "settledFields">, before: Outcome, after: Outcome): Change[] {
  return changesIn(desk.settledFields, before, after);
}

/** Those that are true of a settled record at any time. The rest stays word for word as it was settled. */
export function keptFields({ settledFields, answerFields, runningFields = [] }: Desk): string[] {
  return [...new Set([...settledFields, ...answerFields, ...runningFields])];
}

export function showChanges(changes: Change[]): string {
  return changes
    .map(({ field, before, after }) => `${showField(field)} from ${showValue(before)} to ${showValue(after)}`)
    .join("; ");
}

export function moveByItself(
  scope: FrameScope,
  { id, version, row, settled }: Held,
  kind: string,
  summary: string,
  columns: Parameters<typeof updateRecord>[2],
) {
  updateRecord(scope.context.store, id, { ...columns, version: version + 1 });
  appendEvent(scope.context, {
    kind,
    summary,
    desk: scope.live.desk.name,
    recordId: id,
    actor: ENGINE,
    data: {
      version: version + 1,
      was: settled ? snapshotOf(row) : undefined,
      changes: statusChange(row.status, columns.status),
    },
  });
  announce(scope, id, row.status, columns.status, summary);
}

/** One with no date goes with the month of its arrival, so that every record is in some month. */
function monthOf({ live }: FrameScope, { policy, row }: Held, outcome: Outcome): string {
  return (live.desk.bookedOn?.(outcome, policy) ?? outcome.listing.date ?? formatInstant(row.createdAt)).slice(0, 7);
}

/** True when the record was reopened, and so has to be derived once more, as an open one. */
export function storeOutcome(
  scope: FrameScope,
  { held, outcome, place = held, carry, staleAt = null, flag }: Derived,
): boolean {
  const { store } = scope.context;
  const { row } = held;
  const json = JSON.stringify(outcome);
  const before = row.outcome === json ? null : held.outcome;
  const changes = before ? answerChanges(scope.live.desk, before, outcome) : [];
  const standing = {
    group: place.group,
    sequence: place.sequence,
    party: row.party,
    carry: carry === undefined ? null : JSON.stringify(carry),
    month: monthOf(scope, held, outcome),
  };
  const stands = (["group", "sequence", "carry", "month"] as const).every((name) => row[name] === standing[name]);

  if (held.status === "needless") {
    if (!stands) saveDerived(store, row.id, { ...row, ...standing });
    return false;
  }
  if (held.settled && changes.length > 0) {
    const summary = `Reopened, because it would change: ${showChanges(changes)}.`;
    moveByItself(scope, held, "reopened", summary, { ...UNSETTLED, status: "waiting", reopenedFrom: row.outcome });
    return true;
  }
  if (held.settled) {
    // What was settled is kept word for word, unless a running count in it has moved on.
    const hasMovedOn =
      before &&
      (changesIn(keptFields(scope.live.desk), before, outcome).length > 0 ||
        !isDeepStrictEqual(stakeOf(before), stakeOf(outcome)));
    const code = held.resolution?.code ?? outcome.code;
    if (!stands || row.staleAt !== null || hasMovedOn || row.code !== code)
      saveDerived(store, row.id, {
        ...row,
        ...standing,
        code,
        staleAt: null,
        outcome: hasMovedOn ? json : row.outcome,
      });
    if (hasMovedOn) markMovedOn(store, row.id);
    if (flag) moveByItself(scope, held, "flagged", `Flagged: ${flag}`, { status: "flagged", flagReason: flag });
    return flag !== undefined;
  }
  if (fitsBulk(outcome) && scope.supervision.standing_rules.some((rule) => isCovered(rule, stakeOf(outcome))))
    markCandidate(store, deskKey(scope.context, row.desk), row.id);
  if (
    stands &&
    row.outcome === json &&
    row.code === outcome.code &&
    row.staleAt === staleAt &&
    row.policyVersion === scope.policyVersion
  )
    return false;
  const cautionsDiffer =
    before && !isDeepStrictEqual([before.unsure, before.warnings], [outcome.unsure, outcome.warnings]);
  saveDerived(store, row.id, {
    version: row.version + (row.outcome === null || changes.length > 0 || cautionsDiffer ? 1 : 0),
    policyVersion: scope.policyVersion,
    staleAt,
    outcome: json,
    ...standing,
    ...listingColumns(outcome),
  });
  return false;
}

/** A record that is settled again gets back what was settled, so that it is reopened if that no longer holds. */
export function restoreSettled({ store }: Context, recordId: number, { settledAs }: Snapshot): void {
  if (!settledAs) return;
  saveDerived(store, recordId, {
    ...recordById(store, recordId),
    ...listingColumns(parseOutcome(settledAs.outcome)),
    ...settledAs,
  });
}
