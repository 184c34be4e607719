// Gathers a month's pack from the store: its records and documents, and whatever their decisions look at.
import { monthAuditRows } from "@/db/audit";
import { readingWithDocument, revisionRows } from "@/db/documents";
import { storedLedger } from "@/db/ledger";
import { formatInstant } from "@/lib/core/calendar";
import { sourceDocumentSchema } from "@/lib/core/document";
import type { Printed } from "@/lib/desks/desk";
import type { Ask, Shelf } from "@/lib/desks/engine";
import { deskKey } from "../context";
import type { Held } from "../desks/live";
import { fieldChanges } from "@/lib/desks/corrections";
import { toCsv } from "../records/csv";
import { readDocument } from "../records/read";
import { parseHints } from "../records/readings";
import type { OnProgress } from "../records/refresh";
import type { FrameScope } from "../records/scope";
import { attachmentsOf, contentOf } from "../supervision/attachments";
import { printEvent } from "../supervision/audit";
import { policyVersions } from "../supervision/policy";
import type { Adjustment } from "./adjustments";
import { booksThrough, ledgerRowsIn } from "./books";
import {
  type About,
  type Answer,
  entrySchema,
  FILES,
  PACK_FORMAT,
  type PackedEntry,
  type PackFiles,
  policyFile,
  sha256,
} from "./format";
import { openPack } from "./open-pack";
import { summaryOf } from "./summary";

/** Safe in a path on any system. The number beside it keeps two apart. */
const fileNameOf = (text: string) => text.replace(/[^\w-]+/g, "_").slice(0, 60);

/** Decides the month once, and notes every record and answer that the engine takes. Later months play no part. */
function lookUp(scope: FrameScope, month: string, records: Held[], onProgress?: OnProgress) {
  const { context, live } = scope;
  const answers = new Map<string, Answer>();
  const ask: Ask = (asked, schema, find) => {
    const answer = find();
    answers.set(JSON.stringify(asked), { asked, answer: schema.parse(answer) });
    return answer;
  };
  const lent = new Map(records.map((held) => [held.id, held]));
  function lend(some: Held[]): Held[] {
    const early = some.filter(({ row }) => (row.month ?? "") <= month);
    for (const held of early) if (!lent.has(held.id)) lent.set(held.id, held);
    return early;
  }
  const books = {
    ledger: storedLedger(context.store, context.workspace.id),
    book: scope.book,
    kept: live.kept(context),
  };
  const shelf: Shelf = {
    ...scope,
    ...booksThrough(ask, live.desk, books),
    group: (...where) => lend(scope.group(...where)),
    party: (...where) => lend(scope.party(...where)),
    before: (...where) => lend(scope.before(...where)),
    settledCompanions: ({ id }) => lend(scope.companions(id).filter(({ settled }) => settled)),
    putOff: () => false,
  };
  const raising = [...new Set(records.map(({ id, parentId }) => parentId ?? id))].sort((a, b) => a - b);
  const decided = new Set<number>();
  for (const { entry } of live.desk.decide(lend(raising.map((id) => lent.get(id) ?? scope.record(id))), shelf))
    onProgress?.(decided.add(entry.id).size, raising.length);
  return { history: [...lent.values()].slice(records.length), answers: [...answers.values()] };
}

function entryOf(
  { row, reading, outcome, carry, resolution }: Held,
  more?: Pick<PackedEntry, "source" | "attachments">,
) {
  const own = { reading: row.parentId === null ? reading : null, outcome, carry, resolution };
  return entrySchema.parse({ ...row, ...own, source: null, attachments: [], ...more });
}

/** Every version of its document goes in, and the one in use is named. */
function addDocuments({ context, live: { desk } }: FrameScope, files: PackFiles, held: Held): PackedEntry["source"] {
  if (held.parentId !== null) return null;
  const { reading, document: inUse } = readingWithDocument(context.store, held.row.readingId);
  let source: PackedEntry["source"] = null;
  for (const [nth, version] of revisionRows(context.store, deskKey(context, desk.name), held.key).reverse().entries()) {
    const document = sourceDocumentSchema.parse(JSON.parse(version.body));
    const [file, bytes] = [`documents/${fileNameOf(held.key)}.${held.id}.v${nth + 1}.txt`, Buffer.from(document.text)];
    files.set(file, bytes);
    if (version.id !== inUse.id) continue;
    const { policy } = held;
    const again = readDocument(desk, document, parseHints(reading.hints), policy);
    const asRead = held.status !== "voided" && fieldChanges({ desk, policy }, held.reading, again).length === 0;
    source = { ...document, file, sha256: sha256(bytes), hints: reading.hints, asRead };
  }
  return source;
}

function addAttachments({ context }: FrameScope, files: PackFiles, held: Held): PackedEntry["attachments"] {
  return attachmentsOf(context, held.id).map((attachment) => {
    const [, name = "", extension] = /^(.*)\.(\w+)$/s.exec(attachment.name) ?? [];
    const file = `attachments/${fileNameOf(held.key)}.${attachment.id}.${fileNameOf(name)}.${extension}`;
    files.set(file, contentOf(context, attachment));
    return { file, sha256: attachment.sha256 };
  });
}

export interface Contents {
  about: About;
  /** The month's records with the voided ones, and the export's row of each. */
  all: Held[];
  rows: Printed[];
  adjustments: Adjustment[];
}

export function gatherPack(
  scope: FrameScope,
  { about, all, rows, adjustments }: Contents,
  onProgress?: OnProgress,
): PackFiles {
  const { context, live } = scope;
  const files: PackFiles = new Map();
  const addText = (path: string, text: string) => files.set(path, Buffer.from(text));
  const addJson = (path: string, value: unknown) => addText(path, `${JSON.stringify(value, null, 2)}\n`);
  const addLines = (path: string, values: unknown[]) =>
    files.set(path, Buffer.concat(values.map((value) => Buffer.from(`${JSON.stringify(value)}\n`))));
  const addTable = (path: string, table: Printed[]) => table.length > 0 && addText(path, toCsv(table));
  const withSources = (held: Held, nth: number) => {
    onProgress?.(nth, all.length);
    return entryOf(held, { source: addDocuments(scope, files, held), attachments: addAttachments(scope, files, held) });
  };

  const { history, answers } = lookUp(
    scope,
    about.month,
    all.filter(({ status }) => status !== "voided"),
    onProgress,
  );
  const raising = new Set(all.map(({ parentId }) => parentId));
  const since = all.reduce((first, { row }) => Math.min(first, row.createdAt), Date.now());
  addJson(FILES.about, about);
  addText(
    FILES.records,
    toCsv(
      rows.filter(({ status }) => status !== "voided"),
      ["id"],
    ),
  );
  addTable(
    FILES.voided,
    rows.filter(({ status }) => status === "voided"),
  );
  addTable(FILES.ledger, ledgerRowsIn(answers));
  addTable(
    FILES.events,
    monthAuditRows(context.store, deskKey(context, live.desk.name), about.month, since).map(printEvent),
  );
  addTable(
    FILES.adjustments,
    adjustments.map(({ id, month, what, closedAs, nowAs }) => ({ id, month, what, closed_as: closedAs, now: nowAs })),
  );
  for (const { version, actor, at, policy } of policyVersions(context, live.desk))
    addJson(policyFile(version), { saved_by: actor, saved_at: formatInstant(at), policy });
  addLines(FILES.entries, all.map(withSources));
  addLines(
    FILES.history,
    history.map((held, nth) => (raising.has(held.id) ? withSources(held, nth) : entryOf(held))),
  );
  addLines(FILES.answers, answers);
  addText(FILES.summary, summaryOf(openPack(files), adjustments));
  const hashes = Object.fromEntries([...files].map(([path, bytes]) => [path, sha256(bytes)]));
  addJson(FILES.manifest, { tieout_pack: PACK_FORMAT, sha256: hashes });
  return files;
}
