// Finds the alerts whose decision may change when an import's rows enter the ledger or leave it.
import { isDeepStrictEqual } from "node:util";
import { type ImportRow, latestImportBy, rowsOfImport, updateImport } from "@/db/imports";
import { LEDGER, storedRows } from "@/db/ledger";
import { markNeeding, needsOver, TOKENS } from "@/db/needs";
import { type KeptRow, present } from "@/lib/intake/ledger/row";
import { type Context, deskKey } from "../context";
import { markStale } from "../records/derive";
import { LEDGER_DESK } from "./summary";

/** Past so many rows, deciding every alert again costs less than finding out which. */
const MOST_TRACED = 20_000;

function wholeOf({ store, workspace }: Context) {
  const index = storedRows(store, workspace.id);
  return { end: index.extent()?.last ?? Infinity, descriptors: index.descriptors().toSorted(), unread: index.unread() };
}

/** The records that asked for charges of an amount, in a period, that one of these has. */
function askingFor({ store, workspace }: Context, token: string, charges: KeptRow[]): number[] {
  const sorted = charges.toSorted((a, b) => a.postedAt - b.postedAt);
  const [first, last] = [sorted[0], sorted.at(-1)];
  if (!first || !last) return [];
  return needsOver(store, workspace.id, token, first.postedAt, last.postedAt).flatMap(
    ([recordId, high, low, least, most]) => {
      let [from, to] = [0, sorted.length];
      while (from < to) {
        const middle = (from + to) >> 1;
        if ((sorted[middle]?.postedAt ?? 0) < low) from = middle + 1;
        else to = middle;
      }
      for (let row = sorted[from]; row && row.postedAt < high; row = sorted[++from])
        if (row.amount >= least && row.amount <= most) return recordId;
      return [];
    },
  );
}

/** Call it before the change, and what it gives inside the write that makes the change. */
export function traceChange(context: Context, changed: ImportRow, leaves: boolean): () => void {
  const { store, workspace } = context;
  const rows = rowsOfImport(store, changed, MOST_TRACED + 1);
  const before = wholeOf(context);
  return () => {
    const after = wholeOf(context);
    if (rows.length > MOST_TRACED || !isDeepStrictEqual(before.unread, after.unread))
      return markStale(context, LEDGER_DESK);
    const values = rows.flatMap((row) =>
      present(
        row.id,
        row.alias,
        row.paymentRef,
        row.orderRef,
        row.arn,
        row.customerId,
        row.subscriptionId,
        row.cardLast4,
        row.walletLast4,
        row.authCode,
      ),
    );
    const charges = rows.filter(({ kind }) => kind === "charge");
    const [low, high] = [Math.min(before.end, after.end), Math.max(before.end, after.end)];
    markNeeding(store, deskKey(context, LEDGER_DESK), {
      importId: changed.id,
      tokens: [
        ...[TOKENS.anything, ...new Set(values.map((value) => `=${value}`))],
        ...(isDeepStrictEqual(before.descriptors, after.descriptors) ? [] : [TOKENS.descriptors]),
      ],
      recordIds: [
        ...askingFor(context, TOKENS.amount, charges),
        ...(leaves ? askingFor(context, TOKENS.crowd, charges) : []),
        ...needsOver(store, workspace.id, TOKENS.end, low + 1, high).map(([recordId]) => recordId),
      ],
    });
  };
}

/** A source that has pulled all that there is shows that nothing more was posted until then. */
export function extendLedger(context: Context, until: number): void {
  const { store, workspace, actor } = context;
  store.write(() => {
    const own = latestImportBy(store, workspace.id, LEDGER, actor, "with rows");
    if (!own?.last || own.last >= until) return;
    const recordIds = needsOver(store, workspace.id, TOKENS.end, own.last + 1, until).map(([recordId]) => recordId);
    updateImport(store, own.id, { last: until });
    markNeeding(store, deskKey(context, LEDGER_DESK), { importId: 0, tokens: [], recordIds });
  });
}
