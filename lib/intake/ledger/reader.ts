// Reads one ledger table, a batch of rows at a time: a survey of its habits first, and then the rows themselves.
import { maskCardNumbers } from "@/lib/core/card-number";
import { inChunks } from "@/lib/core/collections";
import { explainMissing, headerKey } from "@/lib/core/columns";
import type { Locale } from "@/lib/core/document";
import { InputError } from "@/lib/core/problem";
import type { TableRow } from "@/lib/core/table";
import type { RawRow } from "../delimited";
import { type CountKnown, counterOf } from "../header";
import { RowShape } from "../rows";
import { noRows } from "../tables";
import { ContentIds } from "./content-ids";
import { type LedgerFormat, placeFields } from "./format";
import { type Chosen, FORMATS, ledgerFormatOf } from "./formats";
import { native } from "./formats/native";
import { HabitEvidence } from "./habits";
import { CellFault, Line, type Places } from "./line";
import type { LedgerRow } from "./row";
import type { LedgerFileSummary } from "./summary";
import type { LedgerTable } from "./sources";
import { type Refused, Refusals, Skips } from "./tally";
import { markOf, mayHideRefund, OpenMarks, type UnreadMark } from "./unread";

export interface LedgerOptions {
  locale: Locale;
  /** The policy's first settlement currency and its zone. */
  currency: string;
  dayZone: string;
  chosen: Chosen;
  /** The meanings of a native ledger's own words, by `headerKey`. */
  words?: ReadonlyMap<string, string>;
  /** The refused rows of earlier files that still may hide a refund. */
  unread?: readonly (UnreadMark & { id: number })[];
}

/** One row of the file, which may give a charge with its refund total and its dispute. */
export interface ReadRow {
  number: number;
  rows: LedgerRow[];
  /** How it is remembered if the ledger refuses it; null where it can hide no refund. */
  mark: UnreadMark | null;
  /** The ids of the earlier unread rows that it brings in. */
  answers: readonly number[];
}

/** What the reading alone shows of a whole table. */
export interface TableRead {
  summary: Omit<LedgerFileSummary, "added" | "updated" | "held" | "refused">;
  refused: Refused;
  warnings: string[];
  /** It gives each charge's refunds as a running total. */
  totals: boolean;
  mapUsed: Record<string, string>;
}

/** A few rows, which are stored together. Call each once, in order: its rows may not be built until then. */
export type Piece = () => ReadRow[];
export const PIECE_ROWS = 400;

/** `share` is how much of the table has been read, from 0 to 1. */
export type ReadBatch = { pieces: Piece[]; share: number } | { whole: TableRead };

const MOST_WORDS = 20;
const TOTAL_ROW = /^(?:grand |sub)?totals?\b/i;

export function knownToLedger({ chosen }: LedgerOptions): CountKnown {
  return counterOf(
    FORMATS.flatMap((format) =>
      [format.headers, chosen[format.name] ?? {}].flatMap((headers) => Object.values(headers).flat()),
    ),
  );
}

export class LedgerReader {
  readonly format: LedgerFormat;
  private readonly places: Places;
  private readonly line: Line;
  private readonly shape: RowShape;
  private readonly evidence: HabitEvidence;
  private readonly skips = new Skips();
  private readonly refusals = new Refusals();
  private readonly ids = new ContentIds();
  private readonly marks: OpenMarks;
  private readonly unknownWords = new Set<string>();
  private rows = 0;

  constructor(
    readonly name: string,
    header: TableRow,
    private readonly options: LedgerOptions,
  ) {
    const { locale, chosen, currency, dayZone } = options;
    const labels = header.cells.map((cell) => maskCardNumbers(cell.trim().slice(0, 100)));
    this.format = ledgerFormatOf(labels, chosen) ?? native;
    this.places = placeFields(this.format, labels, chosen[this.format.name]);
    const missing = this.format.signature.filter((field) => !this.places.has(field));
    if (missing.length > 0 && labels.length < 2)
      throw new InputError("It is not a table. A ledger is a CSV, XLSX or JSON file with a row for each charge.");
    if (missing.length > 0) throw new InputError(explainMissing(labels, missing));
    this.line = new Line(this.format, labels, this.places, {
      mark: ".",
      zone: locale.timezone,
      dayZone,
      currency: locale.currency ?? currency,
      words: this.format === native ? options.words : undefined,
    });
    this.marks = new OpenMarks(options.unread);
    this.shape = new RowShape(name, header);
    this.evidence = new HabitEvidence(this.line);
  }

  headerOf(field: string): string {
    return this.line.headerOf(field);
  }

  /** True once the rest of the file need not be surveyed. */
  survey(rows: readonly RawRow[]): boolean {
    for (const row of rows) {
      if (!this.shape.holdsData(row)) continue;
      this.line.cells = row.cells;
      this.evidence.add();
    }
    return this.evidence.settled;
  }

  async surveyAll(table: LedgerTable): Promise<void> {
    for await (const { rows } of table.batches()) if (this.survey(rows)) break;
    this.settleHabits();
  }

  settleHabits(): void {
    this.line.habits = { ...this.line.habits, ...this.evidence.decide(this.options.locale, this.format) };
  }

  read(rows: readonly RawRow[]): ReadRow[] {
    const read: ReadRow[] = [];
    for (const row of rows) {
      if (!this.shape.holdsData(row)) continue;
      this.rows++;
      const misshapen = this.shape.refusalOf(row);
      this.line.cells = row.cells;
      if (misshapen) {
        this.refusals.add(misshapen, markOf(this.line));
        continue;
      }
      const rows = this.readRow(row);
      if (!rows) continue;
      const mark = mayHideRefund(this.line, "id") ? markOf(this.line) : null;
      read.push({ number: row.number, rows, mark, answers: this.marks.answeredBy(this.line) });
    }
    const { known, lacking } = this.line.zones;
    if (lacking && known === 0) throw new InputError(lacking);
    return read;
  }

  /** Null for a row that is refused. */
  private readRow({ number, cells }: TableRow): LedgerRow[] | null {
    const { line, skips } = this;
    this.evidence.add();
    try {
      const meaning = this.format.read(line);
      if (Array.isArray(meaning)) return this.ids.fillIn(meaning);
      skips.add(meaning.skipped);
      return meaning.voids ? this.ids.fillIn([meaning.voids]) : [];
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      if (TOTAL_ROW.test(cells.find(Boolean) ?? "") && !/\d/.test(line.text("posted_at"))) skips.add("total");
      else this.refuse(number, error);
      return null;
    }
  }

  private refuse(number: number, { field, cause }: CellFault): void {
    const { line } = this;
    const where = `${this.name}, row ${number}, column ${line.headerOf(field)}`;
    this.refusals.add({ where, cause }, mayHideRefund(line, field) ? markOf(line) : null);
    const isWord = this.format === native && (field === "type" || field === "status");
    if (isWord && this.unknownWords.size < MOST_WORDS) this.unknownWords.add(line.prose(field)?.slice(0, 60) ?? "");
  }

  /** The pairs of the user's `--map` that this file has. */
  private mapUsed(): Record<string, string> {
    const pairs = Object.entries(this.options.locale.map ?? {});
    return Object.fromEntries(
      pairs.filter(
        ([field, header]) =>
          header === "" || (this.line.has(field) && headerKey(this.line.headerOf(field)) === headerKey(header)),
      ),
    );
  }

  /** Throws an InputError when the file as a whole turns out not to be sound. */
  finish(): TableRead {
    const { line, name } = this;
    if (this.rows === 0) throw noRows();
    const { mark, order, zone } = line.habits;
    const whole = this.evidence.decide(this.options.locale, this.format);
    if (whole.mark !== mark)
      throw new InputError(
        'Its amounts use both decimal marks. Say which is right with --decimal-mark "." or --decimal-mark ",".',
      );
    const summary = {
      name,
      format: this.format.title,
      columns: Object.fromEntries([...this.places.keys()].map((field) => [field, line.headerOf(field)])),
      decimalMark: mark,
      dateOrder: order ?? null,
      zone: zone ? `${zone}, where the file names none` : "as the file says",
      skipped: this.skips.counts(),
      unknownWords: [...this.unknownWords],
    };
    const unused = Object.entries(this.options.locale.map ?? {})
      .filter(([field]) => !Object.hasOwn(this.mapUsed(), field))
      .map(([field, header]) => `it has no column "${header}" to serve as ${field}.`);
    const untyped = this.format === native && !line.has("type") && line.headerOf("amount") !== "amount";
    const guessed = untyped ? ["no column serves as type, so every row is taken as a charge."] : [];
    const damaged = [...line.damaged.keys()].map(
      (field) =>
        `a spreadsheet rounded values in the column ${line.headerOf(field)} to numbers such as 2.44E+22, so they are treated as absent. Import the export as it was downloaded.`,
    );
    const warnings = [...unused, ...guessed, ...damaged];
    return { summary, refused: this.refusals, warnings, totals: line.has("refunded"), mapUsed: this.mapUsed() };
  }
}

export async function* readTable(table: LedgerTable, reader: LedgerReader): AsyncGenerator<ReadBatch> {
  await reader.surveyAll(table);
  let waiting: ReadRow[] = [];
  for await (const { rows, share } of table.batches()) {
    const pieces = inChunks(waiting.concat(reader.read(rows)), PIECE_ROWS);
    waiting = pieces.pop() ?? [];
    yield { pieces: pieces.map((piece) => () => piece), share };
  }
  yield { pieces: [() => waiting], share: 1 };
  yield { whole: reader.finish() };
}
