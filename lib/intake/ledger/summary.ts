// What one ledger file was found to hold.
import { z } from "zod";
import { dateOrderSchema } from "@/lib/core/calendar";
import { counted } from "@/lib/core/words";

export const fileSummarySchema = z.object({
  name: z.string(),
  format: z.string(),
  /** The file's header for each field that was found. */
  columns: z.record(z.string(), z.string()),
  decimalMark: z.enum([".", ","]),
  dateOrder: dateOrderSchema.nullable(),
  zone: z.string(),
  /** New rows, by kind. */
  added: z.record(z.string(), z.int()),
  updated: z.int(),
  held: z.int(),
  /** By reason. */
  skipped: z.record(z.string(), z.int()),
  refused: z.int(),
  /** Words for a type or a status that had rows refused, and that `--word` can explain. */
  unknownWords: z.array(z.string()).default([]),
});
export type LedgerFileSummary = z.infer<typeof fileSummarySchema>;

const NOUNS = {
  charge: "charge",
  refund: "refund",
  refund_total: "refund total",
  pending_refund: "pending refund",
  release: "uncaptured remainder",
  inquiry: "inquiry",
  chargeback: "chargeback",
  dispute_won: "won dispute",
  alert: "earlier alert",
  void_refund: "failed refund",
};

/** `5 charges, 1 refund added; 2 rows skipped (2 failed)`. */
export function describeCounts({ added, updated, held, skipped, refused }: LedgerFileSummary, verb = "added"): string {
  const kinds = Object.entries(NOUNS).flatMap(([kind, noun]) => (added[kind] ? [counted(added[kind], noun)] : []));
  const reasons = Object.entries(skipped).sort(([, a], [, b]) => b - a);
  const skips = reasons.reduce((sum, [, count]) => sum + count, 0);
  return [
    kinds.length === 0 ? "nothing new" : `${kinds.join(", ")} ${verb}`,
    updated > 0 && `${counted(updated, "row")} updated`,
    held > 0 && `${counted(held, "row")} already held`,
    skips > 0 &&
      `${counted(skips, "row")} skipped (${reasons.map(([reason, count]) => `${count} ${reason}`).join(", ")})`,
    refused > 0 && `${counted(refused, "row")} refused`,
  ]
    .filter(Boolean)
    .join("; ");
}

export function summedFiles(a: LedgerFileSummary, b: LedgerFileSummary): LedgerFileSummary {
  const sum = (key: "added" | "skipped") =>
    Object.fromEntries(
      Object.keys({ ...a[key], ...b[key] }).map((name) => [name, (a[key][name] ?? 0) + (b[key][name] ?? 0)]),
    );
  return { ...a, added: sum("added"), skipped: sum("skipped"), updated: a.updated + b.updated, held: a.held + b.held };
}
