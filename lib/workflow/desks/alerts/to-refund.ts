// The refunds that the desk has confirmed and the ledger does not show yet.
import { storedLedger } from "@/db/ledger";
import { outletsTold } from "@/db/messages";
import { type Payment, paymentOf, unshownPayments } from "@/db/payments";
import { recordIdOfKey } from "@/db/records";
import type { Instant } from "@/lib/core/calendar";
import type { Ledger } from "@/lib/core/ledger";
import type { Money } from "@/lib/core/money";
import { matchWarnings, payingCautions } from "@/lib/desks/alerts/decide/cautions";
import { coverageOf } from "@/lib/desks/alerts/decide/coverage";
import { surnamesDiffer } from "@/lib/desks/alerts/decide/surname";
import { SETTLED_TYPE } from "../../connections/outbox";
import { type Context, deskKey } from "../../context";
import { catchUp } from "../../records/refresh";
import { outcomeOf, scopeOf } from "../../records/scope";
import { stillToRefund } from "@/lib/desks/alerts/decide/payment";
import { liveAlerts } from "./live";
import type { HeldAlert } from "./types";

export interface ToRefund {
  id: string;
  version: number;
  subject: string;
  chargeId: string;
  /** What was confirmed, and what the ledger does not show of it yet. */
  confirmed: Money;
  remaining: Money;
  deadline: Instant | null;
  isUntimed?: boolean;
  /** In milliseconds, as of now or of a moment of working that came with the alert. */
  timeLeft: number | null;
  sentAt: Instant | null;
  confirmedBy: string | null;
  /** Why sending it may pay twice, on a record that was settled all the same. */
  caution: string | null;
  /** That, and whatever else to weigh before sending, by the ledger as it is now. */
  cautions: string[];
}

function cautionsOn(held: HeldAlert, payment: Payment, ledger: Ledger, now: Instant): string[] {
  const { unsure, detail } = outcomeOf(held);
  const { facts, warnings } = held.reading;
  const { row, evidence } = detail;
  const trouble = payment.trouble === null ? [] : [payment.trouble];
  if (payment.sentAt !== null || !row) return trouble;
  const entries = ledger.entriesOf(payment.chargeId);
  const paying = payingCautions(
    { row, entries, coverage: coverageOf(entries), workedAt: now },
    facts.issued_at,
    ledger,
  );
  const surnames = `The alert names ${facts.cardholder_name}, and the ledger ${row.cardholderName}.`;
  const all = [
    ...trouble,
    ...(detail.proposed ? ["Nobody accepted the proposed row."] : []),
    ...(surnamesDiffer(facts.cardholder_name, row.cardholderName) ? [surnames] : []),
    ...unsure,
    ...warnings,
    ...matchWarnings(facts, { row, evidence, pickedBy: facts.picked_row?.by ?? null }),
    ...paying.doubts,
    ...paying.warnings,
  ];
  return [...new Set(all)];
}

/** Those still to send come first, the most urgent at the top. */
export function toRefund(context: Context): ToRefund[] {
  const { store, workspace } = context;
  catchUp(context, "alerts");
  const ledger = storedLedger(store, workspace.id);
  const scope = scopeOf(context, liveAlerts);
  return unshownPayments(store, workspace.id)
    .map((payment): ToRefund => {
      const { key: id, chargeId, amount, currency, sentAt } = payment;
      const held = scope.record(payment.recordId);
      const { version, subject, settledBy } = held.row;
      const told = sentAt === null && payment.trouble === null ? outletsTold(store, held.id, SETTLED_TYPE) : [];
      const { deadline } = outcomeOf(held).listing;
      return {
        ...{ id, version, subject, chargeId, deadline, sentAt, confirmedBy: settledBy, caution: payment.trouble },
        cautions: [
          ...told.map((name) => `The webhook ${name} is told of this refund, and may send it.`),
          ...cautionsOn(held, payment, ledger, scope.now),
        ],
        confirmed: { minor: amount, currency },
        remaining: { minor: stillToRefund(payment, ledger.entriesOf(chargeId)), currency },
        isUntimed: outcomeOf(held).listing.isUntimed,
        timeLeft: deadline === null ? null : deadline - (held.reading.facts.worked_at ?? scope.now),
      };
    })
    .filter(({ remaining }) => remaining.minor > 0)
    .sort(
      (a, b) =>
        Number(a.sentAt !== null) - Number(b.sentAt !== null) ||
        (a.timeLeft ?? Number.MAX_VALUE) - (b.timeLeft ?? Number.MAX_VALUE),
    );
}

/** For a record's page: what it is committed to pay, if anything. */
export function paymentState(
  context: Context,
  id: string,
): { pays: Money; chargeId: string; sentAt: Instant | null; shown: boolean } | null {
  const recordId = recordIdOfKey(context.store, deskKey(context, "alerts"), id);
  const payment = recordId === undefined ? undefined : paymentOf(context.store, recordId);
  if (!payment) return null;
  const { amount, currency, chargeId, sentAt, shown } = payment;
  return { pays: { minor: amount, currency }, chargeId, sentAt, shown };
}
