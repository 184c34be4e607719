// Closes a month with its pack.
import { isDeepStrictEqual } from "node:util";
import * as stored from "@/db/closings";
import { listedIds } from "@/db/queue";
import { recordById } from "@/db/records";
import { markRecordStale } from "@/db/stale";
import { openStore } from "@/db/store";
import { letOthersWrite } from "@/db/transactions";
import { DAY, formatInstant, monthName } from "@/lib/core/calendar";
import { inChunks } from "@/lib/core/collections";
import { InputError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { version } from "@/package.json";
import { type Context, deskKey } from "../context";
import { liveDesk } from "../desks/registry";
import { UnfinishedError } from "../failure";
import { appendEvent } from "../records/events";
import { exportRows } from "../records/export";
import { type OnProgress, refreshStale } from "../records/refresh";
import { scopeOf } from "../records/scope";
import { newAdjustments } from "./adjustments";
import { checkClosable } from "./closable";
import { closedState, type Closing, closingsOf } from "./closed";
import { gatherPack } from "./gather";
import { verifyFiles } from "./verify";
import { checkPackSize, zipOf } from "./zip";

const PART_BYTES = 4 * 2 ** 20;
const ROWS_AT_ONCE = 1000;

/** Reads through a connection of its own, which sees one moment and keeps nobody from writing. */
async function draftPack(context: Context, desk: string, month: string, onProgress?: OnProgress) {
  await refreshStale(context, desk, onProgress);
  checkClosable(context, desk, month);
  const key = deskKey(context, desk);
  const versions = stored.versionsIn(context.store, key, month);
  const ids = (["all", "removed"] as const).flatMap((view) => {
    const filter = {
      ...key,
      now: context.now(),
      month,
      view,
      status: view === "all" ? undefined : ("voided" as const),
    };
    return listedIds(context.store, filter, { sort: "date", descending: false }, Number.MAX_SAFE_INTEGER);
  });
  const rows = await exportRows(context, desk, ids);
  const adjustments = newAdjustments(context, desk).filter(({ isOpen }) => !isOpen);
  const replaces = closingsOf(context, desk).flatMap((earlier) => (earlier.month === month ? earlier.fingerprint : []));
  const at = Date.now();
  const store = openStore(context.store.home);
  try {
    return store.read(() => {
      const scope = scopeOf({ ...context, store }, liveDesk(desk));
      const about = {
        ...{ workspace: context.workspace.name, desk, month, closed_by: context.actor, closed_at: formatInstant(at) },
        ...{ replaces, policy_version: scope.policyVersion, now: scope.now, tieout_version: version },
      };
      const all = ids.map((id) => scope.record(id)).filter(({ row }) => row.outcome !== null);
      const files = gatherPack(scope, { about, all, rows, adjustments }, onProgress);
      checkPackSize([...files.values()].map(({ length }) => length));
      const states = all.map((held) => {
        return { recordId: held.id, version: held.version, state: JSON.stringify(closedState(scope.live.desk, held)) };
      });
      return { at, files, versions, states, carried: adjustments.map(({ stamp }) => stamp) };
    });
  } finally {
    store.sqlite.close();
  }
}

/** A pack that does not verify is never kept. Records that an earlier Tieout decided may first need deciding again. */
async function soundPack(context: Context, desk: string, month: string, onProgress?: OnProgress) {
  const { store } = context;
  for (let attempt = 1; ; attempt++) {
    const draft = await draftPack(context, desk, month, onProgress);
    const { faults, ...verdict } = verifyFiles(draft.files, [], onProgress);
    if (faults.length === 0) return { ...draft, ...verdict };
    if (attempt > 1)
      throw new UnfinishedError(`${monthName(month)} stays open: its pack would not verify. ${faults[0]}`);
    for (const some of inChunks(draft.versions, ROWS_AT_ONCE))
      store.write(() => some.forEach(({ id }) => markRecordStale(store, recordById(store, id).parentId ?? id)));
  }
}

export interface CloseOptions {
  onProgress?: OnProgress;
  /** Gets the pack before the month counts as closed. If it throws, the month stays open. */
  deliver?(pack: Buffer): void;
}

export async function closeMonth(
  context: Context,
  desk: string,
  month: string,
  { onProgress, deliver }: CloseOptions = {},
): Promise<Closing> {
  const { store, actor } = context;
  const key = deskKey(context, desk);
  const pack = await soundPack(context, desk, month, onProgress);
  const { at, fingerprint, carried } = pack;
  const bytes = await zipOf(pack.files, new Date(at));
  deliver?.(bytes);

  store.write(() => stored.deleteUnclosedPacks(store, at - DAY));
  for (let place = 0; place < bytes.length; place += PART_BYTES, await letOthersWrite())
    store.write(() =>
      stored.insertPackPart(store, { fingerprint, place, at, bytes: bytes.subarray(place, place + PART_BYTES) }),
    );
  for (const some of inChunks(pack.states, ROWS_AT_ONCE)) {
    store.write(() =>
      stored.insertClosedRecords(
        store,
        some.map((state) => ({ ...state, fingerprint })),
      ),
    );
    await letOthersWrite();
  }
  return store.write(() => {
    checkClosable(context, desk, month);
    if (!isDeepStrictEqual(stored.versionsIn(store, key, month), pack.versions))
      throw new InputError(`A record of ${monthName(month)} changed while it was being closed. Close it again.`);
    const records = pack.month?.records ?? 0;
    appendEvent(context, {
      ...{ kind: "month-closed", desk },
      summary: `Closed ${monthName(month)} with ${counted(records, "record")}. The pack's fingerprint is ${fingerprint}.`,
      data: { changes: [{ label: monthName(month), before: "open", after: "closed" }] },
    });
    return stored.insertClosing(store, { ...key, month, actor, at, records, fingerprint, carried });
  });
}
