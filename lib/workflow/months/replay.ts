// Decides a pack's records again with the desk's own engine, and holds the rest of the pack against them.
import Papa from "papaparse";
import { groupBy } from "@/lib/core/collections";
import { NO_LEDGER } from "@/lib/core/ledger";
import { isSamePerson } from "@/lib/core/names";
import { InputError } from "@/lib/core/problem";
import { NO_BOOK } from "@/lib/desks/book";
import type { Outcome, Printed } from "@/lib/desks/desk";
import { type Ask, shelfOf } from "@/lib/desks/engine";
import { isCovered, isRuleActor, needsApproval, RULE_SIGN, stakeOf, supervisionSchema } from "@/lib/desks/supervision";
import { exportColumns } from "../records/columns";
import { fieldChanges, showFieldChanges } from "@/lib/desks/corrections";
import { cellsOf } from "../records/csv";
import { readDocument } from "../records/read";
import { parseHints } from "../records/readings";
import type { OnProgress } from "../records/refresh";
import { outcomeOf } from "../records/scope";
import { changesIn, keptFields, showChanges } from "../records/store-derived";
import { booksThrough, ledgerRowsIn } from "./books";
import { FILES, type PackFiles, sha256 } from "./format";
import { type Pack, type PackRecord, textOf } from "./open-pack";

/** By record id, those that are raised by others included. */
function decideAgain({ about, desk, policies, records, history, answers }: Pack, onProgress?: OnProgress) {
  const known = new Map(answers.map(({ asked, answer }) => [JSON.stringify(asked), answer]));
  const ask: Ask = (question, schema) => {
    const asked = JSON.stringify(question);
    if (!known.has(asked)) throw new InputError(`The engine asks for ${asked}, which the pack does not hold.`);
    return schema.parse(known.get(asked));
  };
  const all = [...records, ...history].sort((a, b) => a.id - b.id);
  const raisedBy = groupBy(all, ({ row }) => row.parentId);
  const whole = raisedBy.get(null) ?? [];
  const recorded = new Set(whole.flatMap(({ id, status }) => (status === "needless" ? [] : id)));
  const books = { ledger: NO_LEDGER, now: about.now };
  const shelf = {
    ...shelfOf(whole, books, { policy: policies[0], kept: desk.nothingKept, recorded }),
    ...booksThrough(ask, desk, { ledger: NO_LEDGER, book: NO_BOOK, kept: desk.nothingKept }),
    policies,
    settledCompanions: ({ id }: { id: number }) => raisedBy.get(id)?.filter(({ settled }) => settled) ?? [],
  };
  const wanted = new Set(records.map(({ id, row }) => row.parentId ?? id));
  const [outcomes, raised] = [new Map<string, Outcome>(), new Set<string>()];
  for (const { entry, outcome, companions = [] } of desk.decide(
    whole.filter(({ id }) => wanted.has(id)),
    shelf,
  )) {
    if (!wanted.has(entry.id)) continue;
    for (const one of [{ key: entry.key, outcome }, ...companions]) outcomes.set(one.key, one.outcome);
    for (const { key } of companions) raised.add(key);
    onProgress?.(outcomes.size, records.length);
  }
  return { outcomes, raised };
}

function decisionFaults({ desk }: Pack, record: PackRecord, again: Outcome | undefined): string[] {
  if (!again) return ["Decided again, it is not raised."];
  const stored = outcomeOf(record);
  const inPrint = changesIn(keptFields(desk), stored, again);
  const stakeIn = (outcome: Outcome) => ({ ...outcome, printed: { ...stakeOf(outcome) } });
  const changes = inPrint.length > 0 ? inPrint : changesIn(["code", "sums"], stakeIn(stored), stakeIn(again));
  return changes.length > 0 ? [`Decided again, it changes: ${showChanges(changes)}.`] : [];
}

function signingFaults(record: PackRecord): string[] {
  const { status, settledBy, approvedBy } = record.row;
  if (status !== "confirmed" && status !== "resolved") return [`It is not settled, but ${status}.`];
  const settings = supervisionSchema.parse(record.policy);
  const stake = stakeOf(outcomeOf(record), record.resolution);
  const rule = settings.standing_rules.find(({ name }) => RULE_SIGN + name === settledBy);
  if (isRuleActor(settledBy) && !(rule && isCovered(rule, stake)))
    return [`It was confirmed by ${settledBy}, and its policy has no such rule that covers it.`];
  const isApproved = approvedBy !== null && !isSamePerson(approvedBy, settledBy);
  return needsApproval(settings, stake) && !isApproved
    ? ["Its policy asks for a second approval, and it has none."]
    : [];
}

function sourceFaults({ desk }: Pack, files: PackFiles, { row, reading, policy }: PackRecord): string[] {
  const { source, attachments } = row;
  const altered = [...(source ? [source] : []), ...attachments].flatMap(({ file, sha256: hash }) => {
    const bytes = files.get(file);
    return bytes && sha256(bytes) === hash ? [] : `${file} is not the file that it was settled with.`;
  });
  if (!source?.asRead || !files.has(source.file)) return altered;
  const { name, form, part, sentAt, file, hints } = source;
  const again = readDocument(desk, { name, form, part, sentAt, text: textOf(files, file) }, parseHints(hints), policy);
  const told = showFieldChanges(fieldChanges({ desk, policy }, reading, again));
  return told ? [...altered, `Read again, its document changes: ${told}.`] : altered;
}

/** A column that only the store could fill, such as a record's pair, is left to the hashes. */
function tableFaults(files: PackFiles, path: string, expected: Printed[]): string[] {
  const text = files.get(path)?.toString() ?? "";
  const rows = Papa.parse<Record<string, string>>(text, { header: true, delimiter: ",", skipEmptyLines: true }).data;
  if (rows.length !== expected.length) return [`${path} has ${rows.length} rows, and should have ${expected.length}.`];
  return expected.flatMap((printed, nth) =>
    [...cellsOf(printed)].flatMap(([column, cell]) => {
      const found = rows[nth]?.[column] ?? cell;
      return found === cell ? [] : `${printed.id}: ${path} gives ${column} as "${found}", and it is "${cell}".`;
    }),
  );
}

export function replayDifferences(pack: Pack, files: PackFiles, onProgress?: OnProgress): string[] {
  const { desk, records, voided } = pack;
  const { outcomes, raised } = decideAgain(pack, onProgress);
  const faults = [...records, ...voided].flatMap((record, nth) => {
    onProgress?.(nth, records.length + voided.length);
    raised.delete(record.key);
    const ofDecision =
      record.status === "voided"
        ? []
        : [...decisionFaults(pack, record, outcomes.get(record.key)), ...signingFaults(record)];
    return [...sourceFaults(pack, files, record), ...ofDecision].map((fault) => `${record.key}: ${fault}`);
  });
  const exported = (some: PackRecord[]) => some.map((record) => exportColumns(desk, record));
  return [
    ...faults,
    ...[...raised].map((key) => `${key}: Decided again, it is raised, and the pack does not have it.`),
    ...tableFaults(files, FILES.records, exported(records)),
    ...tableFaults(files, FILES.voided, exported(voided)),
    ...tableFaults(files, FILES.ledger, ledgerRowsIn(pack.answers)),
  ];
}
