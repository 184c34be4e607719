// Reads one ledger table, a batch of rows at a time: a survey of its habits first, and then the rows themselves.
import { createHash } from "node:crypto";
import { MINUTE } from "@/lib/core/calendar";
import { maskCardNumbers } from "@/lib/core/card";
import { explainMissing, headerKey } from "@/lib/core/columns";
import type { Locale } from "@/lib/core/document";
import { InputError, type Refusal } from "@/lib/core/problem";
import type { TableRow } from "@/lib/core/table";
import type { RawRow } from "../delimited";
import type { CountKnown } from "../header";
import { RowShape } from "../rows";
import { noRows } from "../tables";
import { admit, type RowWriter } from "./admit";
import { type LedgerFormat, placeFields, type Places } from "./format";
import { type Chosen, FORMATS, ledgerFormatOf } from "./formats";
import { native } from "./formats/native";
import { HabitEvidence } from "./habits";
import { CellFault, Line } from "./line";
import type { LedgerRow } from "./row";
import type { LedgerFileSummary } from "./summary";
import { Tally } from "./tally";

export interface LedgerOptions {
  locale: Locale;
  /** The policy's first settlement currency and its zone. */
  currency: string;
  dayZone: string;
  chosen: Chosen;
}

const TOTAL_ROW = /^(?:grand |sub)?totals?\b/i;

export function knownToLedger({ chosen }: LedgerOptions): CountKnown {
  return (cells) =>
    cells.length < 2 ? 0 : Math.max(...FORMATS.map((format) => placeFields(format, cells, chosen(format)).size));
}

export class LedgerReader {
  readonly format: LedgerFormat;
  private readonly places: Places;
  private readonly line: Line;
  private readonly shape: RowShape;
  private readonly evidence: HabitEvidence;
  private readonly tally = new Tally();
  private readonly occurrences = new Map<number, number>();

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
    });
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

  read(rows: readonly RawRow[], writer: RowWriter): void {
    for (const row of rows) {
      if (!this.shape.holdsData(row)) continue;
      this.tally.rows++;
      const misshapen = this.shape.refusalOf(row);
      if (misshapen) this.tally.refuse(misshapen);
      else this.readRow(row, writer);
    }
    const { known, lacking } = this.line.zones;
    if (lacking && known === 0) throw new InputError(lacking);
  }

  private readRow({ number, cells }: TableRow, writer: RowWriter): void {
    const { line, tally, format } = this;
    line.cells = cells;
    this.evidence.add();
    try {
      const meaning = format.read(line);
      if (!Array.isArray(meaning)) {
        if (meaning.voids) admit(writer, meaning.voids, false);
        return tally.skip(meaning.skipped);
      }
      let chargeId = "";
      for (const row of meaning) {
        // An entry printed on a charge's row belongs to it, whatever id the charge is given here.
        if (row.paymentRef === "") row.paymentRef = chargeId;
        row.id ||= this.idFromContent(row);
        chargeId ||= row.id;
        const admission = admit(writer, row, format.chargesShareIds ?? false);
        if (typeof admission === "object") throw new CellFault("id", admission.conflict);
        tally.count(row, admission);
      }
    } catch (error) {
      if (!(error instanceof CellFault)) throw error;
      if (TOTAL_ROW.test(cells.find(Boolean) ?? "") && !/\d/.test(line.text("posted_at"))) return tally.skip("total");
      tally.refuse({ where: `${this.name}, row ${number}, column ${line.headerOf(error.field)}`, cause: error.cause });
    }
  }

  /** To the minute and without names, so that it survives a spreadsheet. Equal rows are told apart by their turn in the file. */
  private idFromContent({ kind, postedAt, amount, currency, cardLast4, paymentRef, orderRef }: LedgerRow): string {
    const moment = kind === "refund_total" ? 0 : Math.floor(postedAt / MINUTE);
    const content = [kind, moment, amount, currency, cardLast4, paymentRef ?? orderRef].join("\n");
    const digest = createHash("sha256").update(content).digest("hex").slice(0, 13);
    const occurrence = kind === "refund_total" ? 1 : (this.occurrences.get(parseInt(digest, 16)) ?? 0) + 1;
    this.occurrences.set(parseInt(digest, 16), occurrence);
    return occurrence === 1 ? `row-${digest}` : `row-${digest}-${occurrence}`;
  }

  /** The pairs of the user's `--map` that this file has. */
  mapUsed(): Record<string, string> {
    const pairs = Object.entries(this.options.locale.map ?? {});
    return Object.fromEntries(
      pairs.filter(
        ([field, header]) => this.line.has(field) && headerKey(this.line.headerOf(field)) === headerKey(header),
      ),
    );
  }

  /** Throws an InputError when the file as a whole turns out not to be sound. */
  finish(): { summary: LedgerFileSummary; refused: Refusal[]; warnings: string[] } {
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
    };
    const unused = Object.entries(this.options.locale.map ?? {})
      .filter(([field]) => !Object.hasOwn(this.mapUsed(), field))
      .map(([field, header]) => `it has no column "${header}" to serve as ${field}.`);
    const warnings = [...unused, ...tally.warnings(line)].map((text) => `${name}: ${text}`);
    return { summary, refused: tally.refusals(name), warnings };
  }
}
