// What confirming, resolving and undoing mean for the money.
import { storedLedger } from "@/db/ledger";
import {
  deletePayment,
  insertPayment,
  type Payment,
  paymentOf,
  paymentsOn,
  restorePayment,
  updatePayment,
} from "@/db/payments";
import type { Charge, ChargeEntry } from "@/lib/core/ledger";
import { type Money, showMoney } from "@/lib/core/money";
import { InputError } from "@/lib/core/problem";
import { coverageOf } from "@/lib/desks/alerts/decide/coverage";
import type { AlertDetail } from "@/lib/desks/alerts/decide/detail";
import type { Context } from "../../context";
import { eventsOf, type RecordEvent } from "../../records/events";
import type { Resolution } from "@/lib/desks/resolution";
import { outcomeOf } from "../../records/scope";
import { committedOn, coveredWithout, isUnsent, standsOn } from "@/lib/desks/alerts/decide/payment";
import type { AlertScope, HeldAlert } from "./types";

export const REFUND_SENT = "refund-sent";

interface Commitment {
  recordId: number;
  eventId: number;
  row: Charge;
  amount: number;
  coverage: number;
  entries: ChargeEntry[];
}

/** The one way that a payment comes about, so the one place that holds it to what is left of the charge. */
export function commitPayment(
  { store, workspace }: Context,
  { recordId, eventId, row, amount, coverage, entries }: Commitment,
): void {
  const others = paymentsOn(store, workspace.id, row.id);
  const covered = Math.max(coverage, committedOn(others));
  const { currency } = row;
  if (covered + amount > row.amount) {
    const left = showMoney({ minor: Math.max(0, row.amount - covered), currency });
    const after = others.length > 0 ? `refunds and ${others.map(({ key }) => key).join(", ")}` : "refunds";
    throw new InputError(
      `${row.id} was for ${showMoney({ minor: row.amount, currency })}. After its ${after}, ${left} is left to refund.`,
    );
  }
  insertPayment(store, {
    recordId,
    eventId,
    workspaceId: workspace.id,
    chargeId: row.id,
    amount,
    currency,
    covered,
    entries: JSON.stringify(entries),
  });
}

/** The money may have gone, so a standing payment changes in two ways only: it follows a renamed charge, or grows once the ledger shows it. */
function settleAgain(
  context: Context,
  standing: Payment,
  { row, entries, coverage }: AlertDetail,
  pays: Money | null,
  isResolution: boolean,
): void {
  const { store, workspace } = context;
  const { recordId, eventId, chargeId, amount, currency, sentAt, exportedAt } = standing;
  const ledger = storedLedger(store, workspace.id);
  const isSame = pays?.minor === amount && pays.currency === currency;
  if (isSame && row?.id === chargeId) return;
  if (pays && row?.currency === currency && standsOn(standing, row.id, ledger)) {
    const isShown = coverageOf(ledger.entriesOf(row.id)) >= (coverage ?? 0) + amount;
    const isAlone = paymentsOn(store, workspace.id, row.id).every((payment) => payment.recordId === recordId);
    if (isSame || (pays.minor > amount && isShown && isAlone)) {
      deletePayment(store, recordId);
      commitPayment(context, { recordId, eventId, row, amount: pays.minor, coverage: coverage ?? 0, entries });
      return updatePayment(store, recordId, { exportedAt, sentAt: isSame ? sentAt : null });
    }
  }
  if (isSame && isResolution) return;
  const ifPaid =
    row?.id === chargeId && pays && pays.minor > amount
      ? "import a ledger that shows it, and the rest can then be confirmed"
      : "flag the record and resolve it with that amount";
  throw new InputError(
    `This record is already committed to ${showMoney({ minor: amount, currency })} on ${chargeId}. If that was paid, ${ifPaid}. If not, undo back to before it.`,
  );
}

export function settleAlert(
  { context }: AlertScope,
  held: HeldAlert,
  { eventId, resolution }: { eventId: number; resolution: Resolution | null },
): void {
  const { code, listing, detail } = outcomeOf(held);
  const { row, duplicateOf, entries, coverage } = detail;
  const pays: Money | null = resolution ? resolution.pays : listing.pays;
  if (!resolution && code === "DUPLICATE_ALERT" && duplicateOf?.state === "waiting") {
    throw new InputError(`Confirm ${duplicateOf.id} first: this alert is a duplicate only if that one pays.`);
  }
  const standing = paymentOf(context.store, held.id);
  const closedAs = resolution?.code ?? code;
  const isOvertaken =
    closedAs === "ALREADY_CHARGED_BACK" ||
    (closedAs === "ALREADY_REFUNDED" && held.reading.facts.provider_state === "refunded");
  const ledger = () => storedLedger(context.store, context.workspace.id);
  if (standing && isOvertaken && isUnsent(standing, ledger().entriesOf(standing.chargeId)))
    return updatePayment(context.store, held.id, { releasedBy: eventId });
  if (standing) return settleAgain(context, standing, detail, pays, resolution !== null);
  if (!pays) return;
  if (!row) throw new InputError("Pick the row to refund first, so that no other alert can pay on it as well.");
  commitPayment(context, { recordId: held.id, eventId, row, amount: pays.minor, coverage: coverage ?? 0, entries });
}

/** A refund that may have gone keeps its claim on the charge, so that no other alert pays it again. */
export function removeAlert({ context: { store } }: AlertScope, held: HeldAlert, eventId: number): void {
  const payment = paymentOf(store, held.id);
  if (payment && payment.sentAt === null && payment.exportedAt === null && !payment.shown)
    updatePayment(store, held.id, { releasedBy: eventId });
}

/** A payment that never had its approval was in no list of refunds, so it goes. One from an earlier confirm stands. */
export function sendAlertBack(scope: AlertScope, held: HeldAlert, eventId: number): void {
  const madeBy = paymentOf(scope.context.store, held.id)?.eventId ?? 0;
  const since = eventsOf(scope.context, held.id).filter(({ id }) => id > madeBy);
  if (!since.some(({ kind }) => ["approved", "confirmed", "resolved"].includes(kind)))
    removeAlert(scope, held, eventId);
}

export function undoNeedsNotPaid({ context }: AlertScope, held: HeldAlert, event: RecordEvent): boolean {
  const payment = paymentOf(context.store, held.id);
  if (event.kind === REFUND_SENT) return true;
  return payment?.eventId === event.id && (payment.exportedAt !== null || payment.sentAt !== null || payment.shown);
}

export function undoAlert({ context: { store, workspace } }: AlertScope, held: HeldAlert, event: RecordEvent): void {
  const isRestored = restorePayment(store, held.id, event.id);
  const payment = paymentOf(store, held.id);
  const rival = payment && paymentsOn(store, workspace.id, payment.chargeId).find((other) => other.eventId > event.id);
  if (isRestored && rival) throw new InputError(`${rival.key} has come to pay on ${rival.chargeId}. Undo that first.`);
  if (payment?.eventId === event.id) {
    deletePayment(store, held.id);
    for (const later of paymentsOn(store, workspace.id, payment.chargeId).filter(({ eventId }) => eventId > event.id))
      updatePayment(store, later.recordId, { covered: coveredWithout(later, payment) });
  } else if (event.kind === REFUND_SENT) {
    // The undo also takes back a flag that the ledger raised since, so its trouble has to be raised again.
    updatePayment(store, held.id, { sentAt: null, trouble: null });
  }
}
