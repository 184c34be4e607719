// What happened on a charge, in order, with the alert's own moments among it; then the sum that it pays.
import clsx from "clsx";
import { showTime } from "@/components/shell/page-words";
import { type Instant } from "@/lib/core/calendar";
import type { Charge, ChargeEntry } from "@/lib/core/ledger";
import { CONTENT_ID } from "@/lib/core/ledger";
import { groupMinor, showMoney } from "@/lib/core/money";
import type { AlertDetail } from "@/lib/desks/alerts/decide/detail";
import type { Outcome } from "@/lib/desks/desk";

interface Props {
  row: Charge;
  detail: AlertDetail;
  listing: Outcome["listing"];
  settledAt: Instant | null;
  now: Instant;
}

interface Moment {
  at: Instant | null;
  label: string;
  /** The colour of its dot. */
  dot: string;
  minor?: number;
  note?: string;
  undated?: boolean;
}

const HOLLOW = "border border-muted bg-surface";
const ENTRIES: Record<ChargeEntry["kind"], Pick<Moment, "label" | "dot">> = {
  refund: { label: "Refund", dot: "bg-good" },
  refund_total: { label: "Refunded so far", dot: "bg-good" },
  pending_refund: { label: "Refund pending", dot: "bg-warn" },
  failed_refund: { label: "Refund failed", dot: "bg-bad" },
  release: { label: "Not captured", dot: "bg-muted" },
  inquiry: { label: "Inquiry", dot: "bg-warn" },
  chargeback: { label: "Chargeback", dot: "bg-bad" },
  dispute_won: { label: "Dispute won", dot: "bg-good" },
  alert: { label: "Alert on the ledger", dot: "bg-warn" },
};

export function Timeline({ row, detail: { entries, issuedAt, owed, coverage }, listing, settledAt, now }: Props) {
  const fixedAt = listing.asOf ?? (settledAt === null ? null : Math.min(settledAt, now));
  const workedAt = fixedAt ?? now;
  const all: Moment[] = [
    { at: row.postedAt, label: "Charged", dot: "bg-muted", minor: row.amount },
    ...entries.map(({ kind, id, postedAt, amount, undated }) => ({
      ...ENTRIES[kind],
      undated,
      at: postedAt,
      minor: amount || undefined,
      note: [!id.startsWith(CONTENT_ID) && id, postedAt > workedAt && "after working: not counted"]
        .filter(Boolean)
        .join(", "),
    })),
    { at: issuedAt, label: "Alert issued", dot: HOLLOW },
    { at: workedAt, label: fixedAt === null ? "Now" : "Worked", dot: "bg-accent-solid" },
    { at: listing.deadline, label: "Deadline", dot: HOLLOW },
  ];
  const moments = all.flatMap(({ at, ...rest }) => (at === null ? [] : { at, ...rest })).sort((a, b) => a.at - b.at);
  const sums = { Owed: owed, "Refunded before": coverage, "This alert pays": listing.pays?.minor ?? 0 };

  return (
    <>
      <ol aria-label="Refund timeline">
        {moments.map(({ at, label, dot, minor, note, undated }, index) => (
          <li key={index} className="group relative flex gap-2.5 py-0.5">
            <span className="absolute top-3 left-[3.5px] h-full w-px bg-line-strong group-last:hidden" />
            <span className={clsx("relative mt-1.5 size-2 shrink-0 rounded-full", dot)} />
            <span className="shrink-0 text-xs leading-5 text-muted tabular-nums">
              {undated ? "No date given" : showTime(at)}
            </span>
            <span className="min-w-0 flex-1">
              {label} {note && <span className="text-xs text-muted wrap-anywhere">{note}</span>}
            </span>
            {minor !== undefined && <span className="figure">{groupMinor(minor, row.currency)}</span>}
          </li>
        ))}
      </ol>
      {owed !== null && (
        <dl className="mt-3 flex justify-between gap-4 border-t pt-2.5">
          {Object.entries(sums).map(([label, minor]) => (
            <div key={label} className="last:text-right last:font-semibold">
              <dt className="text-xs font-normal text-muted">{label}</dt>
              <dd className="tabular-nums">{showMoney({ minor: minor ?? 0, currency: row.currency })}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
