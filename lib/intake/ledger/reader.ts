// Reads one ledger table, a batch of rows at a time: a survey of its habits first, and then the rows themselves.
import type { Instant } from "@/lib/core/calendar";
import { maskCardNumbers } from "@/lib/core/card-number";
import { explainMissing, headerKey } from "@/lib/core/columns";
import type { Locale } from "@/lib/core/document";
import { InputError, type Refusal } from "@/lib/core/problem";
import type { TableRow } from "@/lib/core/table";
import { counted } from "@/lib/core/words";
import type { RawRow } from "../delimited";
import { type CountKnown, counterOf } from "../header";
import { RowShape } from "../rows";
import { noRows } from "../tables";
import { admit, type RowWriter } from "./admit";
import { ContentIds } from "./content-ids";
import { type LedgerFormat, placeFields } from "./format";
import { type Chosen, FORMATS, ledgerFormatOf } from "./formats";
import { native } from "./formats/native";
import { HabitEvidence } from "./habits";
import { CellFault, Line, type Places } from "./line";
import type { LedgerRow } from "./row";
import { type Run, Runs } from "./runs";
import type { LedgerFileSummary } from "./summary";
import { Tally } from "./tally";
import { joinTwin, type Twin, Twins } from "./twins";
import { mayHideRefund, type UnreadMark, UnreadMarks } from "./unread";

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

/** What is kept of a file beside its rows. */
export interface FileFacts {
  name: string;
  asOf: Instant;
  totals: boolean;
  runs: Run[];
  descriptors: string[];
  unread: UnreadMark[];
  /** The ids of the earlier unread rows that it brings in. */
  answers: number[];
}

/** One row of the file, which may give a charge with its refund total and its dispute. */
export interface ReadRow {
  number: number;
  cells: readonly string[];
  rows: LedgerRow[];
}

const MOST_DESCRIPTORS = 500;
const MOST_WORDS = 20;
const TOTAL_ROW = /^(?:grand |sub)?totals?\b/i;

export function knownToLedger({ chosen }: LedgerOptions): CountKnown {
  return counterOf(
    FORMATS.flatMap((format) => [format.headers, chosen(format)].flatMap((headers) => Object.values(headers).flat())),
  );
}

export class LedgerReader {
  readonly format: LedgerFormat;
  private readonly places: Places;
  private readonly line: Line;
  private readonly shape: RowShape;
  private readonly evidence: HabitEvidence;
  private readonly tally = new Tally();
  private readonly ids = new ContentIds();
  private readonly runs = new Runs();
  private readonly lookAlikes = new Twins();
  private readonly marks: UnreadMarks;
  private readonly descriptors = new Set<string>();
  private readonly unknownWords = new Set<string>();
  private asOf = 0;

  constructor(
    private readonly name: string,
    header: TableRow,
    private readonly options: LedgerOptions,
  ) {
    const { locale, chosen, currency, dayZone } = options;
    const labels = header.cells.map((cell) => maskCardNumbers(cell.trim().slice(0, 100)));
    this.format = ledgerFormatOf(labels, chosen) ?? native;
    this.places = placeFields(this.format, labels, chosen(this.format));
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
    this.marks = new UnreadMarks(options.unread);
    this.shape = new RowShape(name, header);
    this.evidence = new HabitEvidence(this.line);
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

  settleHabits(): void {
    this.line.habits = { ...this.line.habits, ...this.evidence.decide(this.options.locale, this.format) };
  }

  /** What the rows say. It touches no store, so it runs outside any transaction. */
  read(rows: readonly RawRow[]): ReadRow[] {
    const read: ReadRow[] = [];
    for (const row of rows) {
      if (!this.shape.holdsData(row)) continue;
      this.tally.rows++;
      const misshapen = this.shape.refusalOf(row);
      this.line.cells = row.cells;
      if (misshapen) {
        this.tally.refuse(misshapen);
        this.marks.raise(this.line);
        continue;
      }
      const rows = this.readRow(row);
      if (rows) read.push({ number: row.number, cells: row.cells, rows });
    }
    const { known, lacking } = this.line.zones;
    if (lacking && known === 0) throw new InputError(lacking);
    return read;
  }

  keep(read: readonly ReadRow[], writer: RowWriter): void {
    for (const { number, cells, rows } of read) {
      this.line.cells = cells;
      if (rows.every((row) => this.keepRow(number, row, writer))) this.marks.answer(this.line);
    }
  }

  private keepRow(number: number, row: LedgerRow, writer: RowWriter): boolean {
    const admission = admit(writer, row, this.format.chargesShareIds ?? false);
    if ("conflict" in admission) {
      this.refuse(number, new CellFault("id", admission.conflict));
      return false;
    }
    const { verdict, sequence, id } = admission;
    this.tally.count(row, verdict);
    this.runs.add(sequence);
    this.asOf = Math.max(this.asOf, row.postedAt);
    if (row.kind !== "charge") return true;
    if (verdict === "added") this.lookAlikes.noteAdded(row, writer);
    else this.lookAlikes.noteHeld(id);
    if (row.descriptor !== null && this.descriptors.size < MOST_DESCRIPTORS) this.descriptors.add(row.descriptor);
    return true;
  }

  /** Once every row is kept: the file's charges that were already held under other ids. Give them to `join`. */
  twins(): Twin[] {
    const { same, alike } = this.lookAlikes.settle();
    this.tally.countTwins(same, alike);
    return same;
  }

  join(twins: readonly Twin[], writer: RowWriter): void {
    for (const twin of twins) {
      const sequence = joinTwin(twin, writer);
      if (sequence) this.runs.add(sequence);
    }
  }

  /** Null for a row that is refused. */
  private readRow({ number, cells }: TableRow): LedgerRow[] | null {
    const { line, tally } = this;
    this.evidence.add();
    try {
      const meaning = this.format.read(line);
      if (Array.isArray(meaning)) return this.ids.fillIn(meaning);
      tally.skip(meaning.skipped);
      return meaning.voids ? this.ids.fillIn([meaning.voids]) : [];
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      if (TOTAL_ROW.test(cells.find(Boolean) ?? "") && !/\d/.test(line.text("posted_at"))) tally.skip("total");
      else this.refuse(number, error);
      return null;
    }
  }

  private refuse(number: number, { field, cause }: CellFault): void {
    const { line } = this;
    this.tally.refuse({ where: `${this.name}, row ${number}, column ${line.headerOf(field)}`, cause });
    if (mayHideRefund(line, field)) this.marks.raise(line);
    const isWord = this.format === native && (field === "type" || field === "status");
    if (isWord && this.unknownWords.size < MOST_WORDS) this.unknownWords.add(line.prose(field)?.slice(0, 60) ?? "");
  }

  /** The pairs of the user's `--map` that this file has. */
  mapUsed(): Record<string, string> {
    const pairs = Object.entries(this.options.locale.map ?? {});
    return Object.fromEntries(
      pairs.filter(
        ([field, header]) =>
          header === "" || (this.line.has(field) && headerKey(this.line.headerOf(field)) === headerKey(header)),
      ),
    );
  }

  /** Throws an InputError when the file as a whole turns out not to be sound. */
  finish(): { summary: LedgerFileSummary; refused: Refusal[]; warnings: string[]; facts: FileFacts } {
    const { line, tally, name } = this;
    if (tally.rows === 0) throw noRows();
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
      ...tally.counts(),
      unknownWords: [...this.unknownWords],
    };
    const unused = Object.entries(this.options.locale.map ?? {})
      .filter(([field]) => !Object.hasOwn(this.mapUsed(), field))
      .map(([field, header]) => `it has no column "${header}" to serve as ${field}.`);
    const untyped = this.format === native && !line.has("type") && line.headerOf("amount") !== "amount";
    const guessed = untyped ? ["no column serves as type, so every row is taken as a charge."] : [];
    const { raised: unread, answered } = this.marks;
    const hidden = `${counted(unread.length, "refused row")} may hide a refund. Every paying record says so until each is imported.`;
    const warnings = [...unused, ...guessed, ...tally.warnings(line), ...(unread.length > 0 ? [hidden] : [])];
    const facts = {
      ...{ name, unread, asOf: this.format.isFeed ? 0 : this.asOf, runs: this.runs.joined(), answers: [...answered] },
      totals: line.has("refunded"),
      descriptors: this.format.namesShops ? [] : [...this.descriptors],
    };
    return { summary, refused: tally.refusals(name), warnings: warnings.map((text) => `${name}: ${text}`), facts };
  }
}
