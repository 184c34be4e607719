// Saves the records that people opened and confirmed as a corpus, with their answers as its key.
import { z } from "zod";
import { storedLedger } from "@/db/ledger";
import { InputError } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import type { Desk, Printed } from "@/lib/desks/desk";
import type { Key } from "@/lib/desks/measures";
import { groupBy } from "@/lib/core/collections";
import { SHIPPED_CORPORA } from "@/lib/evals/corpus";
import { KEY_FILE, sameValue } from "@/lib/evals/key";
import { memoryLedger } from "@/lib/intake/ledger/memory";
import type { Context } from "../context";
import { refreshStale } from "../records/refresh";
import { liveDesk } from "../desks/registry";
import { addCorpus } from "../evals/add-corpus";
import {
  type CorpusHints,
  corpusHintsSchema,
  DESK_RECORDS_FILE,
  layBench,
  LEDGER_FILE,
  listCorpora,
} from "../evals/corpora";
import { measuredDesk } from "../evals/measured";
import { appendEvent } from "../records/events";
import { outcomeOf, scopeOf } from "../records/scope";
import { watchLedger } from "./frozen-ledger";
import { deskRecordOf, type Member, memberGroups, replay } from "./members";

export const corpusNameSchema = z
  .string()
  .trim()
  .regex(/^[a-z][\w-]{0,39}$/i, "Name the corpus with up to 40 letters, digits and hyphens, starting with a letter.")
  .refine(
    (name) => !SHIPPED_CORPORA.some((each) => each.name === name),
    "A shipped corpus has that name. Choose another.",
  );

export interface SavedCorpus {
  id: number;
  name: string;
  keyed: number;
  /** Reviewed, but kept only as history, because the frozen books do not give the confirmed answer. */
  unkeyed: number;
  /** False where a corpus already holds these very records, and `name` is that one's. */
  isNew: boolean;
}

/** A corpus is read with one set of hints: those that most of its records came with. */
function usualHints(reviewed: Member[]): CorpusHints {
  const hints = reviewed.map((member) => corpusHintsSchema.omit({ workedAt: true }).parse(member.hints));
  const alike = [...groupBy(hints, (each) => JSON.stringify(each)).values()];
  return alike.sort((a, b) => b.length - a.length)[0]?.[0] ?? {};
}

/** None where the corpus could not give the confirmed answer to any reader: that key would blame the reader. */
function keyOf({ answerFields }: Desk, { held, reader }: Member, group: Key["group"], replayed: Printed = {}): Key[] {
  const { printed } = outcomeOf(held);
  if (!answerFields.every((field) => sameValue(printed[field], replayed[field]))) return [];
  const expect = Object.fromEntries(answerFields.map((field) => [field, printed[field] ?? null]));
  return [{ id: held.key, group, kind: reader === "person" ? "corrected" : "confirmed unchanged", expect }];
}

export async function saveReviewed(context: Context, deskName: string, name: string): Promise<SavedCorpus> {
  await refreshStale(context, deskName);
  const scope = scopeOf(context, liveDesk(deskName));
  const { policy, now, live } = scope;
  const groups = memberGroups(scope);
  const members = groups.flat();
  const reviewed = members.filter((member) => member.reviewed);
  if (reviewed.length === 0)
    throw new InputError("No record has been opened and confirmed, so there is no key to save.");

  const [documents, hints] = [members.map(({ document }) => document), usualHints(reviewed)];
  const deskRecords = JSON.stringify(members.map(deskRecordOf));
  const books = { ledger: null, deskRecords, hints, now };
  const { cases, measures } = layBench(measuredDesk(deskName), { documents, keys: [], books }, policy);
  const reread = new Map(cases.map(({ reading }) => [reading.id, reading]));

  // The ledger keeps the rows that the right readings reach, and those that a misreading by the rules does.
  const watched = watchLedger(storedLedger(context.store, context.workspace.id));
  live.desk.decideAll([...reread.values()], { ledger: watched.ledger, now }, policy);
  const onLiveBooks = replay(scope, groups, reread, watched.ledger);
  const ledger = watched.csv();
  const replayed = ledger === null ? onLiveBooks : replay(scope, groups, reread, memoryLedger(ledger));
  const groupOf = new Map(cases.map((subject) => [subject.reading.id, measures.groupOf(subject, policy)]));
  const keys = reviewed.flatMap((one) => {
    const group = groupOf.get(one.held.key);
    return group ? keyOf(live.desk, one, group, replayed.get(one)) : [];
  });
  if (keys.length === 0) {
    throw new InputError("No confirmed answer follows from today's policy and books, so there is no key to save.");
  }

  const beside = new Map([
    [KEY_FILE, keys.map((key) => JSON.stringify(key)).join("\n")],
    [DESK_RECORDS_FILE, deskRecords],
    ["policy.json", JSON.stringify(policy)],
  ]);
  if (ledger !== null) beside.set(LEDGER_FILE, ledger);
  const held = listCorpora(context, deskName);
  const { corpus } = await addCorpus(context, deskName, { name, inbox: [], documents, beside, hints });
  const summary = `Saved ${counted(keys.length, "reviewed record")} as the corpus ${corpus.name}.`;
  const isNew = !held.some(({ id }) => id === corpus.id);
  if (isNew) appendEvent(context, { kind: "corpus", desk: deskName, summary });
  return { id: corpus.id, name: corpus.name, keyed: keys.length, unkeyed: reviewed.length - keys.length, isNew };
}
