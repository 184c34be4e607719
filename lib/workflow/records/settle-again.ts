// Takes back the product's own reopening or flagging of a record, once its cause has gone.
import { recordById, updateRecord } from "@/db/records";
import { announce } from "../connections/outbox";
import type { Context } from "../context";
import { liveDesk } from "../desks/registry";
import { deriveNow } from "./derive";
import { appendEvent, ENGINE, eventsOf, statusChange } from "./events";
import { isSettled, scopeOf } from "./scope";
import { restoreSettled } from "./store-derived";

class StillOpen extends Error {}

/** It is tried as it was settled, and left as it is if that does not hold or a person has acted since. */
export function settleAgain(context: Context, recordId: number): void {
  const { store } = context;
  const { status, desk, version } = recordById(store, recordId);
  const { was } =
    eventsOf(context, recordId).findLast(({ data }) => data.was ?? data.before ?? data.undoes)?.data ?? {};
  if (!was?.before || (status !== "waiting" && status !== "flagged")) return;
  const { readingId, ...before } = was.before;
  try {
    store.write(() => {
      updateRecord(store, recordId, { ...before, version: version + 1 });
      restoreSettled(context, recordId, was);
      deriveNow(context, desk, [recordId]);
      if (!isSettled(recordById(store, recordId)) || liveDesk(desk).isInTrouble?.(context, recordId))
        throw new StillOpen();
      const summary = `It is again as ${before.settledBy} ${before.resolution ? "resolved" : "confirmed"} it.`;
      appendEvent(context, {
        kind: "settled-again",
        summary,
        desk,
        recordId,
        actor: ENGINE,
        data: { version: version + 1, changes: statusChange(status, before.status) },
      });
      announce(scopeOf(context, liveDesk(desk)), recordId, status, before.status, summary);
    });
  } catch (error) {
    if (!(error instanceof StillOpen)) throw error;
  }
}
