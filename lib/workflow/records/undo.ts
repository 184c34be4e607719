// Takes back a person's latest act on a record, as an event of its own.
import { z } from "zod";
import { reopenedSince } from "@/db/events";
import { deletePairings } from "@/db/pairs";
import { InputError } from "@/lib/core/problem";
import { actOn, requireRow, type Seen, seenSchema } from "./act";
import { type Context, deskKey } from "../context";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { ENGINE, eventsOf, type RecordEvent } from "./events";
import { baseOf } from "./readings";
import type { FrameScope } from "./scope";
import { settleAgain } from "./settle-again";
import { restoreSettled } from "./store-derived";
import { readingOn } from "./versions";

/** Each is a short write of its own, and the person waits for them. */
const MOST_SETTLED_AGAIN = 100;

export const undoSchema = seenSchema.extend({ notPaid: z.boolean().optional() });

/** The latest act of a person that still stands. */
export function undoableOf(events: RecordEvent[]): RecordEvent | undefined {
  const undone = new Set(events.map(({ data }) => data.undoes));
  return events.findLast(({ id, data }) => data.before !== undefined && !undone.has(id));
}

/** A revision that arrived after a correction is not taken back with it. */
function readingBefore(scope: FrameScope, held: Held, { data }: RecordEvent, earlier: number): number {
  const { readingId } = held.row;
  if (data.readingId === undefined) return readingId;
  if (data.readingId === readingId) return earlier;
  const [then, now] = [baseOf(scope.context, data.readingId), baseOf(scope.context, readingId)];
  const stayed = then.documentId === now.documentId;
  return readingOn(scope, held, stayed ? baseOf(scope.context, earlier) : now, earlier).readingId;
}

/** Other records that the act had reopened are settled again. */
export function undoLast(context: Context, desk: string, { notPaid, ...seen }: z.infer<typeof undoSchema>): Seen {
  let reopened: number[] = [];
  actOn(context, liveDesk(desk), seen, (held, scope) => {
    const event = undoableOf(eventsOf(context, held.id));
    if (!event?.data.before) throw new InputError(`${held.key} has nothing to undo.`);
    const needsNotPaid = scope.live.undoNeedsNotPaid?.(scope, held, event);
    if (needsNotPaid && !notPaid) {
      throw new InputError(
        "This refund was exported, marked as sent or seen in the ledger. To undo it, say that it was not paid.",
      );
    }
    const { readingId, ...before } = event.data.before;
    reopened = reopenedSince(context.store, deskKey(context, desk), event.at, ENGINE).filter((id) => id !== held.id);
    return {
      kind: "undone",
      summary: `Undid${needsNotPaid ? ", as not paid" : ""}: ${event.summary}`,
      columns: { ...before, readingId: readingBefore(scope, held, event, readingId) },
      data: { undoes: event.id, inClosedMonth: event.data.inClosedMonth, before: undefined, settledAs: undefined },
      then() {
        restoreSettled(context, held.id, event.data);
        if (event.kind === "paired") deletePairings(context.store, event.id);
        scope.live.undo?.(scope, held, event);
      },
    };
  });
  for (const recordId of reopened.slice(0, MOST_SETTLED_AGAIN)) settleAgain(context, recordId);
  return { id: seen.id, version: requireRow(context, desk, seen.id).version };
}
