// Derives records again, in writes that are always short. What one has no time for stays marked as stale.
import { saveNeeds } from "@/db/needs";
import { recordById, type RecordRow, updateRecord } from "@/db/records";
import { clearStale, markDeskStale, markRecordStale, nextStaleRows, staleRowsOfGroup } from "@/db/stale";
import { groupBy } from "@/lib/core/collections";
import { type Context, deskKey } from "../context";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { storeCompanions } from "./companions";
import { insertRereading, placeRecord, underPolicy } from "./readings";
import { decideHeld, type FrameScope, isRemoved, scopeOf } from "./scope";
import { storeOutcome } from "./store-derived";

const TIME_ALLOWED_MS = 100;
/** With nobody at work, longer turns spare most commits. */
const ALONE_MS = 500;
/** An engine may look at all that it is given before it can be stopped. */
const [GIVEN_AT_ONCE, GIVEN_AMONG_PEOPLE] = [40, 10];

/** True when a newer policy has the document read another way, so that the record has to be derived once more. */
function readAgain({ context, live, policy, policyVersion }: FrameScope, { row }: Held): boolean {
  if (row.outcome === null || row.policyVersion === policyVersion) return false;
  const reading = underPolicy(context, live.desk, policy, row);
  if (!reading) return false;
  const { version } = recordById(context.store, row.id);
  updateRecord(context.store, row.id, {
    readingId: insertRereading(context, row, "rules", reading),
    version: version + 1,
  });
  placeRecord(context, row.id);
  return true;
}

/** The `urgent` records are derived however long that takes. Gives how many records were dealt with. */
function deriveRows(scope: FrameScope, isOver: () => boolean, rows: RecordRow[], urgent: number[]): number {
  const { store } = scope.context;
  const [done, awaited] = [new Set(rows.filter(isRemoved).map(({ id }) => id)), new Set(urgent)];
  for (const id of done) {
    clearStale(store, id);
    awaited.delete(id);
  }
  function putOff(id: number): boolean {
    if (awaited.size > 0 || done.size === 0 || !isOver()) return false;
    markRecordStale(store, id);
    return true;
  }
  for (let pending = rows.filter((row) => !isRemoved(row)); pending.length > 0;) {
    const moved = new Set<number>();
    for (const decided of decideHeld(scope, pending.map(scope.hold), putOff)) {
      const { held } = decided;
      clearStale(store, held.id);
      done.add(held.id);
      const hasMoved = storeOutcome(scope, { flag: scope.live.follow?.(scope, held, decided), ...decided });
      if (!hasMoved) storeCompanions(scope, decided);
      saveNeeds(store, held.row, scope.takeNeeds(held.id));
      if (hasMoved || readAgain(scope, held)) moved.add(held.id);
      else awaited.delete(held.id);
    }
    pending = [...moved].map((id) => recordById(store, id));
    for (const id of moved) awaited.add(id);
  }
  return done.size;
}

/** Inside the write that changed what all of a desk's records depend on. */
export function markStale(context: Context, desk: string): void {
  markDeskStale(context.store, deskKey(context, desk), "all");
}

/** Derives these records, and what is stale before them in their groups, in one write. */
export function deriveNow(context: Context, desk: string, recordIds: number[]): void {
  const { store } = context;
  store.write(() => {
    const rows = recordIds
      .map((id) => recordById(store, id))
      .map((row) => (row.parentId ? recordById(store, row.parentId) : row));
    const stale = [...groupBy(rows, ({ group }) => group)].flatMap(([group, own]) => {
      const last =
        own
          .map(({ sequence }) => sequence)
          .sort()
          .at(-1) ?? "";
      return group === null ? [] : staleRowsOfGroup(store, deskKey(context, desk), group, last);
    });
    const unique = new Map([...rows, ...stale].map((row) => [row.id, row]));
    deriveRows(
      scopeOf(context, liveDesk(desk)),
      store.turn(TIME_ALLOWED_MS),
      [...unique.values()],
      rows.map(({ id }) => id),
    );
  });
}

/** Gives how many records it dealt with: none when nothing is stale. */
export function deriveBatch(context: Context, desk: string, isLongWork = false): number {
  const { store } = context;
  return store.write(() => {
    const [scope, isInUse] = [scopeOf(context, liveDesk(desk)), store.isInUse()];
    const isOver = store.turn(isLongWork && !isInUse ? ALONE_MS : TIME_ALLOWED_MS);
    const most = isInUse ? GIVEN_AMONG_PEOPLE : GIVEN_AT_ONCE;
    let [done, more] = [0, 0];
    do done += more = deriveRows(scope, isOver, nextStaleRows(store, deskKey(context, desk), most), []);
    while (more > 0 && !isOver());
    return done;
  });
}
