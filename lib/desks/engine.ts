// The one pure function by which a desk decides, whether the queue, a preview, a command or an eval asks.
import type { z } from "zod";
import type { Instant } from "@/lib/core/calendar";
import { compareText, groupBy } from "@/lib/core/collections";
import { type Ledger, NO_LEDGER } from "@/lib/core/ledger";
import { type Book, NO_BOOK } from "./book";
import type { Outcome, Reading } from "./record";
import type { Resolution } from "./resolution";

/** What an engine knows besides the documents. */
export interface Books {
  ledger: Ledger;
  now: Instant;
}

/** For a desk that needs neither a ledger nor a clock. */
export const NO_BOOKS: Books = { ledger: NO_LEDGER, now: 0 };

/** Where a record stands among those that it depends on. Sequences sort as text. */
export interface Place {
  group: string | null;
  /** A second run of records that it belongs to, across groups, such as a teller's closes. */
  party?: string | null;
  sequence: string;
}

/** A record, as an engine meets it. */
export interface Entry<Policy = unknown, Facts = unknown, Detail = unknown> extends Place {
  id: number;
  key: string;
  reading: Reading<Facts>;
  /** The current policy while the record is open; the version that decided it once it is settled. */
  policy: Policy;
  /** Confirmed or resolved. */
  settled: boolean;
  resolution: Resolution | null;
  /** The moment of working of the last act that fixed one. */
  workedAt: Instant | null;
  /** As last decided; null on a record that has just arrived. */
  readonly outcome: Outcome<Detail> | null;
  /** The fold's state after this record, as the desk last gave it; null when there is none. */
  readonly carry: unknown;
}

/** Everything beside the records to decide. `Kept` is what people have done that only this desk knows of. */
export interface Shelf<Policy = unknown, Facts = unknown, Detail = unknown, Kept = unknown> {
  now: Instant;
  policy: Policy;
  /** Every version, since a settled record keeps its own. */
  policies: Policy[];
  kept: Kept;
  book: Book;
  /** The ledger, for one record's questions, so that it is known what each decision depends on. */
  ledgerFor(entry: Entry): Ledger;
  /** A group's records in sequence order. Both limits are inside. `only` may leave out those that needed no record. */
  group(group: string, from?: string, to?: string, only?: "recorded"): Entry<Policy, Facts, Detail>[];
  party(party: string, from: string, to: string, only?: "recorded"): Entry<Policy, Facts, Detail>[];
  /** Its companions that a person has settled. */
  settledCompanions(entry: Entry): Entry<Policy, Facts, Detail>[];
  /** The last `count` of a group before a sequence, latest first. */
  before(group: string, sequence: string, count: number): Entry<Policy, Facts, Detail>[];
  /** True when the caller is out of time, and will ask for this record, and what depends on it, later. */
  putOff(entry: Entry): boolean;
}

export interface Decided<Detail = unknown> {
  entry: Entry;
  outcome: Outcome<Detail>;
  /** Where only the engine can tell it. */
  place?: Place;
  /** Any JSON. */
  carry?: unknown;
  /** When time alone makes this outcome untrue. */
  staleAt?: Instant | null;
  /** Further queue items on the same document. One is withdrawn when a later decision does not give it. */
  companions?: Companion<Detail>[];
}

export interface Companion<Detail = unknown> {
  key: string;
  outcome: Outcome<Detail>;
}

/** Notes an answer while a month is closed, and gives the noted one in place of `find` when it is decided again. */
export type Ask = <Answer>(question: unknown[], schema: z.ZodType<Answer>, find: () => Answer) => Answer;

export interface Engine<Policy = unknown, Facts = unknown, Detail = unknown, Kept = unknown> {
  /** When a new reading moves a record, its old neighbours are decided again. */
  place(reading: Reading<Facts>): Place;
  /** Decides these records and whatever depends on them. */
  decide(stale: Entry<Policy, Facts, Detail>[], shelf: Shelf<Policy, Facts, Detail, Kept>): Iterable<Decided<Detail>>;
  /** What is kept before anyone has done anything. */
  nothingKept: Kept;
  /** The same, with each of its answers passed through `ask`. */
  keptThrough(ask: Ask, kept: Kept): Kept;
}

/** A shelf of records that are all in memory. `recorded` tells those that needed a record. */
export function shelfOf<Policy, Facts, Detail, Kept>(
  entries: Entry<Policy, Facts, Detail>[],
  books: Books,
  { policy, kept, recorded }: { policy: Policy; kept: Kept; recorded?: ReadonlySet<number> },
): Shelf<Policy, Facts, Detail, Kept> {
  const ordered = entries.toSorted((a, b) => compareText(a.sequence, b.sequence));
  const groups = groupBy(ordered, ({ group }) => group);
  const parties = groupBy(ordered, ({ party }) => party);
  const between = (some: typeof entries = [], from = "", to = "\uffff", only?: "recorded") =>
    some.filter(({ id, sequence }) => sequence >= from && sequence <= to && (!only || (recorded?.has(id) ?? true)));
  return {
    policy,
    policies: [...new Set([policy, ...entries.map((entry) => entry.policy)])],
    kept,
    book: NO_BOOK,
    get now() {
      return books.now;
    },
    ledgerFor: () => books.ledger,
    group: (group, ...within) => between(groups.get(group), ...within),
    party: (party, ...within) => between(parties.get(party), ...within),
    settledCompanions: () => [],
    before: (group, before, count) =>
      (groups.get(group) ?? [])
        .filter(({ sequence }) => sequence < before)
        .reverse()
        .slice(0, count),
    putOff: () => false,
  };
}

/** Decides readings that have just arrived, and that nobody has acted on. The results come in their order. */
export function decideFresh<Policy, Facts, Detail, Kept>(
  engine: Engine<Policy, Facts, Detail, Kept>,
  readings: readonly Reading<Facts>[],
  books: Books,
  policy: Policy,
): Decided<Detail>[] {
  const untouched = { settled: false, resolution: null, workedAt: null, outcome: null, carry: null };
  const entries = readings.map((reading, id) => ({
    id,
    key: reading.id,
    reading,
    policy,
    ...engine.place(reading),
    ...untouched,
  }));
  const shelf = shelfOf<Policy, Facts, Detail, Kept>(entries, books, { policy, kept: engine.nothingKept });
  const decided = new Map([...engine.decide(entries, shelf)].map((one) => [one.entry.id, one]));
  return entries.flatMap(({ id }) => decided.get(id) ?? []);
}

export const outcomesOf = <Detail>(decided: Decided<Detail>[]) => decided.map(({ outcome }) => outcome);
