// Keeps what was read of one ledger table, and says what became of it.
import type { Instant } from "@/lib/core/calendar";
import type { Refusal } from "@/lib/core/problem";
import { counted } from "@/lib/core/words";
import { type Admission, admit, type RowWriter } from "./admit";
import type { LedgerReader, ReadRow, TableRead } from "./reader";
import type { LedgerRow } from "./row";
import { type Run, Runs } from "./runs";
import type { LedgerFileSummary } from "./summary";
import { Refusals, Tally } from "./tally";
import { joinTwin, type Twin, Twins } from "./twins";
import type { UnreadMark } from "./unread";

const MOST_DESCRIPTORS = 500;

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

interface TableKept {
  summary: LedgerFileSummary;
  refused: Refusal[];
  warnings: string[];
  facts: FileFacts;
}

export class LedgerKeeper {
  private readonly tally = new Tally();
  private readonly conflicts = new Refusals();
  private readonly runs = new Runs();
  private readonly lookAlikes = new Twins();
  private readonly descriptors = new Set<string>();
  private readonly answered = new Set<number>();
  private asOf = 0;

  constructor(private readonly table: Pick<LedgerReader, "name" | "format" | "headerOf">) {}

  keep(read: readonly ReadRow[], writer: RowWriter): void {
    const { after = 0, count = 0 } = writer.insertNew?.(read.flatMap(({ rows }) => rows)) ?? {};
    let taken = 0;
    const admitted = (row: LedgerRow): Admission =>
      taken < count
        ? { verdict: "added", sequence: after + ++taken, id: row.id }
        : admit(writer, row, this.table.format.chargesShareIds ?? false);
    for (const line of read)
      if (line.rows.every((row) => this.note(line, row, admitted(row), writer)))
        for (const id of line.answers) this.answered.add(id);
  }

  private note({ number, mark }: ReadRow, row: LedgerRow, admission: Admission, writer: RowWriter): boolean {
    const { table } = this;
    if ("conflict" in admission) {
      const where = `${table.name}, row ${number}, column ${table.headerOf("id")}`;
      this.conflicts.add({ where, cause: admission.conflict }, mark);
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

  finish(read: TableRead): TableKept {
    const { name, format } = this.table;
    const refusals = Refusals.joined(read.refused, this.conflicts);
    const { unread } = refusals;
    const hidden = `${counted(unread.length, "refused row")} may hide a refund. Every paying record says so until each is imported.`;
    const warnings = [...read.warnings, ...this.tally.warnings(), ...(unread.length > 0 ? [hidden] : [])];
    return {
      summary: { ...read.summary, ...this.tally.counts(), refused: refusals.count },
      refused: refusals.listed(name),
      warnings: warnings.map((text) => `${name}: ${text}`),
      facts: {
        ...{ name, unread, totals: read.totals, runs: this.runs.joined(), answers: [...this.answered] },
        asOf: format.isFeed ? 0 : this.asOf,
        descriptors: format.namesShops ? [] : [...this.descriptors],
      },
    };
  }
}
