// A ledger import while it is written: short transactions that nobody sees, until one commit publishes them all.
import { setTimeout as sleep } from "node:timers/promises";
import {
  deleteImport,
  deleteSomeRows,
  importById,
  type ImportRow,
  importRows,
  insertImport,
  lastSequence,
  updateImport,
} from "@/db/imports";
import { type Filed, LEDGER, ledgerWriter, publishedRows } from "@/db/ledger";
import { answerUnreadRows, insertLedgerFile, insertRuns, insertUnreadRows } from "@/db/ledger-files";
import { letOthersWrite } from "@/db/transactions";
import { inChunks } from "@/lib/core/collections";
import type { RowWriter } from "@/lib/intake/ledger/admit";
import type { FileFacts } from "@/lib/intake/ledger/keeper";
import { PIECE_ROWS } from "@/lib/intake/ledger/reader";
import type { LedgerRow } from "@/lib/intake/ledger/row";
import type { Context, Store } from "../context";
import { isProcessAlive } from "../jobs/jobs";

const LEASE_MS = 120_000;
const WAIT_MS = 200;
/** Long batches write the same index pages less often. But a confirm waits for the commit, which grows with the batch. */
const [ALONE_MS, AMONG_PEOPLE_MS] = [700, 25];

export const isBeingWritten = ({ state, pid, leaseUntil }: ImportRow) =>
  state === "writing" && pid !== null && isProcessAlive(pid) && (leaseUntil ?? 0) > Date.now();

export class LedgerDraft {
  private extent: { first: number; last: number } = { first: Infinity, last: -Infinity };
  private readonly writer: RowWriter;
  private readonly filed: Filed;

  private constructor(
    private readonly store: Store,
    private readonly workspaceId: number,
    readonly id: number,
  ) {
    this.filed = publishedRows(store, workspaceId);
    const writer = ledgerWriter(store, workspaceId, id, this.filed);
    const widen = ({ postedAt }: LedgerRow) => {
      this.extent.first = Math.min(this.extent.first, postedAt);
      this.extent.last = Math.max(this.extent.last, postedAt);
    };
    this.writer = {
      ...writer,
      insert(row, revision) {
        const sequence = writer.insert(row, revision);
        if (sequence) widen(row);
        return sequence;
      },
      insertNew(rows) {
        const added = writer.insertNew(rows);
        rows.slice(0, added.count).forEach(widen);
        return added;
      },
    };
  }

  /** Waits for the workspace's other import, if there is one, and clears away what a killed or undone one left. */
  static async open({ store, workspace, actor }: Context, signal?: AbortSignal): Promise<LedgerDraft> {
    const unpublished = () => importRows(store, workspace.id, [LEDGER], ["writing", "undone"], -1);
    const claim = () => {
      if (unpublished().some(isBeingWritten)) return null;
      for (const { id } of unpublished()) updateImport(store, id, { pid: null });
      const lease = { pid: process.pid, leaseUntil: Date.now() + LEASE_MS, afterSequence: lastSequence(store) };
      return insertImport(store, {
        workspaceId: workspace.id,
        target: LEDGER,
        actor,
        at: Date.now(),
        state: "writing",
        ...lease,
      });
    };
    let id: number | null;
    while ((id = store.write(claim)) === null) await sleep(WAIT_MS, undefined, { signal });
    const draft = new LedgerDraft(store, workspace.id, id);
    for (const left of unpublished().filter((each) => each.id !== id && each.afterSequence !== null)) {
      await draft.deleteRows(left.id, left.afterSequence ?? 0);
      if (left.state === "writing") deleteImport(store, left.id);
      else updateImport(store, left.id, { afterSequence: null });
    }
    draft.write(() => updateImport(store, draft.id, { afterSequence: (draft.filed.sequence = lastSequence(store)) }));
    return draft;
  }

  /** Writes as many pieces as one short transaction has time for, and gives back the rest. */
  async writeBatch<Piece>(pieces: Piece[], keep: (piece: Piece, writer: RowWriter) => void): Promise<Piece[]> {
    await letOthersWrite();
    let done = 0;
    this.write(() => {
      const isOver = this.store.turn(this.store.isInUse() ? AMONG_PEOPLE_MS : ALONE_MS);
      for (const piece of pieces) {
        keep(piece, this.writer);
        done += 1;
        if (isOver()) break;
      }
    });
    return pieces.slice(done);
  }

  async writeAll<Item>(items: Item[], keep: (some: Item[], writer: RowWriter) => void): Promise<void> {
    for (let left = inChunks(items, PIECE_ROWS); left.length > 0;) left = await this.writeBatch(left, keep);
  }

  /** After a file's last row. Its rows then count as an earlier file's. */
  async noteFile(facts: FileFacts): Promise<void> {
    const { store, filed, extent } = this;
    const fileId = this.write(() => insertLedgerFile(store, this.workspaceId, this.id, facts));
    await this.writeAll(facts.runs, (runs) => insertRuns(store, fileId, runs));
    await this.writeAll(facts.unread, (marks) => insertUnreadRows(store, fileId, marks));
    await this.writeAll(facts.answers, (ids) => answerUnreadRows(store, fileId, ids));
    filed.sequence = lastSequence(store);
    filed.first = Math.min(filed.first, extent.first);
    filed.last = Math.max(filed.last, extent.last);
  }

  /** One transaction, which renews the lease and fails if another import has taken over. */
  private write<Result>(work: () => Result): Result {
    return this.store.write(() => {
      if (importById(this.store, this.id)?.pid !== process.pid)
        throw new Error(
          "This import stood still for too long and another took over. Nothing of it was kept; run it again.",
        );
      updateImport(this.store, this.id, { leaseUntil: Date.now() + LEASE_MS });
      return work();
    });
  }

  get hasRows(): boolean {
    return this.extent.first !== Infinity;
  }

  /** Gives a way to take back every row written from now on. */
  savepoint(): () => Promise<void> {
    const [after, extent] = [lastSequence(this.store), { ...this.extent }];
    return async () => {
      await this.deleteRows(this.id, after);
      this.extent = extent;
    };
  }

  /** `alongside` runs in the publishing transaction. */
  publish(summary: unknown, alongside: () => void): void {
    this.write(() => {
      const extent = this.hasRows ? this.extent : {};
      updateImport(this.store, this.id, { state: "published", pid: null, summary: JSON.stringify(summary), ...extent });
      alongside();
    });
  }

  /** The next import clears the rows away. */
  abandon(): void {
    try {
      updateImport(this.store, this.id, { pid: null });
    } catch {
      // The disk may be full; the lease then runs out by itself.
    }
  }

  private async deleteRows(importId: number, from: number): Promise<void> {
    let after: number | null = from;
    while (after !== null) {
      const point: number = after;
      after = this.write(() => deleteSomeRows(this.store, importId, point));
      if (after !== null) await letOthersWrite();
    }
  }
}
