// Any desk on a real store, driven through its files as the command drives it.
import { readDocuments } from "@/lib/intake/documents";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { workDocuments } from "@/lib/workflow/import/documents";
import { undoImport } from "@/lib/workflow/import/undo";
import { recordView } from "@/lib/workflow/records/record";
import { refreshStale } from "@/lib/workflow/records/refresh";
import { voidRecord } from "@/lib/workflow/records/remove";
import { confirmRecord, correctRecord, flagRecord, resolveRecord } from "@/lib/workflow/records/review";
import { undoLast } from "@/lib/workflow/records/undo";
import { approveRecord } from "@/lib/workflow/supervision/approval";
import { currentPolicy } from "@/lib/workflow/supervision/policy";
import { savePolicy } from "@/lib/workflow/supervision/policy-change";
import { freshContext } from "./context";
import { exportRecords } from "./exports";

export function deskOn(name, context = freshContext()) {
  const { desk } = liveDesk(name);
  const view = (id) => recordView(context, name, id);
  const seen = (id) => ({ id, version: view(id).version });
  return {
    context,
    view,
    seen,
    /** Files by name. Their refusals are in the result. */
    async send(files, hints = {}) {
      const given = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
      const { documents, rows, refused, warnings } = await readDocuments(
        given,
        desk,
        hints,
        currentPolicy(context, desk).policy,
      );
      return workDocuments(context, name, documents, hints, undefined, {
        rows,
        refused,
        warnings,
        names: Object.keys(files),
      });
    },
    async unsend({ importId }) {
      await undoImport(context, importId);
      await refreshStale(context, name);
    },
    confirm: (id) => confirmRecord(context, name, seen(id)),
    correct: (id, changes) => correctRecord(context, name, { ...seen(id), changes }),
    resolve(id, code, amount = undefined) {
      flagRecord(context, name, { ...seen(id), reason: "Look." });
      resolveRecord(context, name, { ...seen(id), code, amount, note: "Looked." });
    },
    approve: (id, actor = "Sue") => approveRecord({ ...context, actor }, name, seen(id)),
    flag: (id) => flagRecord(context, name, { ...seen(id), reason: "Look." }),
    setPolicy: (policy) => savePolicy(context, name, policy),
    void: (id) => voidRecord(context, name, { ...seen(id), reason: "Not ours." }),
    undo: (id) => undoLast(context, name, { ...seen(id), notPaid: true }),
    all: (query = {}) => exportRecords(context, name, query),
    /** One field of every exported record, by id. */
    async each(field, query = {}) {
      return Object.fromEntries((await exportRecords(context, name, query)).map((row) => [row.id, row[field]]));
    },
  };
}

export const table =
  (header) =>
  (...rows) =>
    [header, ...rows, ""].join("\n");
