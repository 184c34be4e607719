// One turn of a source: pulls what is new, where it is a kind that is pulled, and works all that waits.
import { isDeepStrictEqual } from "node:util";
import { connectionById, type ConnectionRow, updateConnection } from "@/db/connections";
import { countDeliveries, hasDelivery } from "@/db/deliveries";
import { explainFault } from "@/lib/connections/fault";
import { SESSIONS } from "@/lib/connections/open";
import { settingsOf, sourceSchema } from "@/lib/connections/settings";
import type { Endpoint, Session } from "@/lib/connections/sources/source";
import { MINUTE } from "@/lib/core/calendar";
import type { Context } from "../context";
import { knownFailure } from "../failure";
import { extendLedger } from "../import/ledger-change";
import { sweepUploads } from "../import/uploads/staging";
import { endpointOf } from "./connections";
import { noteFailure, noteSuccess } from "./health";
import { keepDeliveries } from "./receive";
import { Intake, type Tally } from "./work-deliveries";

export interface Pulled extends Tally {
  error: string | null;
}

async function pullPages(context: Context, row: ConnectionRow, session: Session, intake: Intake, signal?: AbortSignal) {
  const { store } = context;
  const isKnown = (key: string) => hasDelivery(store, row.id, key);
  const isWhole = () => (["waiting", "refused"] as const).every((state) => countDeliveries(store, row.id, state) === 0);
  for await (const { found, cursor, isPartial, reaches } of session.pages(JSON.parse(row.cursor ?? "null"), isKnown)) {
    const isKept = store.write(() => {
      if (!isDeepStrictEqual(connectionById(store, row.id)?.settings, row.settings)) return false;
      keepDeliveries(store, row.id, found);
      if (cursor !== undefined) updateConnection(store, row.id, { cursor: JSON.stringify(cursor) });
      return true;
    });
    if (!isKept || signal?.aborted) return;
    if (!isPartial) await intake.workAll(signal);
    if (reaches !== undefined && isWhole()) extendLedger(context, reaches);
  }
  await intake.workAll(signal);
}

/** In the source's own turn. What it imports is signed with the source's name. */
export async function pullSource(given: Context, row: ConnectionRow, signal?: AbortSignal): Promise<Pulled> {
  const context = { ...given, actor: `${row.name} (feed)` };
  const { store } = context;
  const open = SESSIONS[row.kind];
  let [endpoint, session]: [Endpoint?, Session?] = [];
  let intake = new Intake(context, row);
  try {
    sweepUploads(context);
    if (open) {
      updateConnection(store, row.id, { dueAt: Date.now() + Math.round(settingsOf(sourceSchema, row).every * MINUTE) });
      endpoint = endpointOf(store, row);
      session = await open(endpoint);
      intake = new Intake(context, row, session);
      await pullPages(context, row, session, intake, signal);
    } else await intake.workAll(signal);
    // A pull that was cut short goes on as soon as the server is back.
    if (signal?.aborted) updateConnection(store, row.id, { dueAt: 0 });
    else if (open || intake.tally.taken > 0) noteSuccess(store, row.id);
    return { ...intake.tally, error: null };
  } catch (fault) {
    const error = knownFailure(fault) ?? explainFault(fault, endpoint?.secret ?? "");
    noteFailure(store, row, error);
    return { ...intake.tally, error };
  } finally {
    await session?.close?.();
  }
}
