// What every desk gives the frame: a way to read a document, and a way to decide what was read.
import type { z } from "zod";
import type { CalendarDate } from "@/lib/core/calendar";
import type { ReadHints, SourceDocument } from "@/lib/core/document";
import type { Refusal } from "@/lib/core/problem";
import type { Table, TableSpec } from "@/lib/core/table";
import type { Book, BookRow } from "./book";
import type { Books, Engine } from "./engine";
import type { Field } from "./fields";
import type { Pairing } from "./pairs";
import { type Nonsense } from "./policy-settings";
import type { Outcome, Printed, Reading } from "./record";

export * from "./record";
export type { Books, Field };

export interface Code {
  code: string;
  label: string;
  tone: "action" | "settled" | "attention" | "lost";
  /** A person who resolves a record with this code gives an amount. */
  pays?: boolean;
  /** A record can be resolved only with a code of its own code's family. */
  family?: string;
  /** It only waits for something. When that comes, a companion that nobody has touched goes without a trace. */
  passes?: boolean;
}

/** A document with its reading. */
export interface Version<Facts = unknown> {
  document: SourceDocument;
  reading: Reading<Facts>;
}

/** A record as it stands, corrections included, and what its document alone says. */
export interface HeldVersion<Facts = unknown> extends Version<Facts> {
  original: Facts;
}

/** Which facts make two documents the same thing. A record is looked for under the arriving id, and under `markOf`. */
export interface Identity<Policy = unknown, Facts = unknown> {
  /** What a thing is known by where its document gives no id of its own; else null. */
  markOf(version: Version<Facts>): string | null;
  isSame(held: HeldVersion<Facts>, arriving: Version<Facts>): boolean;
  /** What follows `~` in the id of a thing whose own id is taken. A number does, where this is null or taken too. */
  tellApart(arriving: Version<Facts>, holder: Facts): string | null;
  /** One document of both, where the arriving one lacks a part that the held one has; else null. */
  join?(held: SourceDocument, arriving: SourceDocument, policy: Policy): SourceDocument | null;
}

export interface Documents {
  documents: SourceDocument[];
  rows?: BookRow[];
  refused: Refusal[];
  warnings: string[];
}

/** Writes a day's documents from the book. They are written again whenever the day's rows change. */
export interface Composer<Policy = unknown> {
  /** How many later days a day's rows bear on. */
  reach: number;
  /** What `markOf` gives for every document that was composed for this day. */
  markOf(date: CalendarDate): string;
  compose(
    date: CalendarDate,
    book: Book,
    policy: Policy,
  ): { id: string; document: SourceDocument; subjects: string[] }[];
}

/** Settings that would settle a doubt, offered where an import raises it. */
export interface Offer<Policy = unknown> {
  name: string;
  /** How the doubt begins. */
  doubt: string;
  question: string;
  answer: string;
  settings: Partial<Policy>;
}

export interface Desk<Policy = unknown, Facts = unknown, Detail = unknown, Kept = unknown> extends Engine<
  Policy,
  Facts,
  Detail,
  Kept
> {
  name: string;
  title: string;
  /** The desk's own words: `alert`, `Disposition`, `Cardholder`, `Disputed`. */
  words: { document: string; code: string; subject: string; amount: string; isOverOrShort?: boolean };
  /** Shown wherever the desk's thresholds are. */
  caveat?: string;
  /** Every setting has a default and a `.meta({ title, description })`, so `parse({})` is the default policy. */
  policySchema: z.ZodType<Policy>;
  /** A form refuses these. The schema does not, since a stored policy has to open. */
  senseOf(policy: Policy): Nonsense;
  factsSchema: z.ZodType<Facts>;
  detailSchema: z.ZodType<Detail>;
  tables: readonly TableSpec[];
  offers?: readonly Offer<Policy>[];
  /** The printed fields that make up the answer: they are graded. */
  answerFields: readonly string[];
  /** What a person vouches for: a settled record is reopened when one would change. `reading.x` is a field's field. */
  settledFields: readonly string[];
  /** Kept up to date on a settled record, as its answer is, without reopening it. */
  runningFields?: readonly string[];
  identity: Identity<Policy, Facts>;
  pairing?: Pairing<Policy>;
  /** Without one, the engine reads the book itself, and a day's records are decided again when its rows change. */
  composer?: Composer<Policy>;
  /** A standing rule stays off until people's own decisions show that it is seldom wrong. */
  rulesMustBeEarned?: boolean;

  codes(policy: Policy): Code[];
  /** The day by which a record falls in a month, where that is not its listing's date. */
  bookedOn?(outcome: Outcome<Detail>, policy: Policy): CalendarDate | null;
  /** The policy in sentences, for prompts and pages alike. */
  describePolicy(policy: Policy): { rule: string; text: string }[];
  /** How a page shows the other words in capitals that those sentences have, besides the codes. */
  terms?: Record<string, string>;
  /** All the tables of one batch, since one may refer to another. */
  fromTables(tables: Table[], hints: ReadHints, policy: Policy): Documents;
  /** Parsed JSON or XML. Throws an InputError when it is of no known shape. */
  fromPayload?(name: string, payload: unknown): Documents;
  /** Cuts a text file that prints several documents into one each. */
  split?(document: SourceDocument): SourceDocument[];
  /** Adds to the hints what only the whole batch shows, before any one document is read. */
  survey?(documents: readonly SourceDocument[], hints: ReadHints, policy: Policy): ReadHints;
  read(document: SourceDocument, hints: ReadHints, policy: Policy): Reading<Facts>;
  /** Whether a reading is of one of this desk's documents at all, and not of a covering note or a receipt. */
  recognises(reading: Reading<Facts>): boolean;
  /** The facts that bear on how the rest of a document is read. Correcting one has it read again. */
  hintsFrom?(reading: Reading<Facts>): ReadHints;
  /** The reason why a well-read document gets no record at all, such as a drawer that balances; else null. */
  needsRecord?(reading: Reading<Facts>): { skipped: string } | null;
  fields(facts: Facts, policy: Policy): Field[];
  /** Applies a person's changes, by field name. Throws an InputError that names a field which cannot be read. */
  correct(facts: Facts, changes: Record<string, string>, policy: Policy): Facts;
  /** `decide` on a batch that has no other past. Outcomes come in the order of the readings. */
  decideAll(readings: Reading<Facts>[], books: Books, policy: Policy): Outcome<Detail>[];
}

export function printRecord(id: string, { printed, unsure, warnings }: Outcome): Printed {
  return { id, ...printed, unsure, warnings };
}

/** Those with which a record that has this code can be resolved. */
export function codesLike(codes: Code[], own: string | null): Code[] {
  const family = codes.find(({ code }) => code === own)?.family;
  return codes.filter((code) => code.family === family);
}
