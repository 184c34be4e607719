// What confirming, resolving and undoing mean for the money.
import { deletePayment, insertPayment, paymentOf, paymentsOn, updatePayment } from "@/db/payments";
import type { Charge, ChargeEntry } from "@/lib/core/ledger";
import { type Money, showMoney } from "@/lib/core/money";
import { InputError } from "@/lib/core/problem";
import type { Context } from "../../context";
import type { RecordEvent } from "../../events";
import type { Resolution } from "../../resolution";
import { outcomeOf } from "../../scope";
import { committedOn } from "./follow-payment";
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
  if (standing) {
    if (pays?.minor === standing.amount && (resolution || row?.id === standing.chargeId)) return;
    const committed = `${showMoney({ minor: standing.amount, currency: standing.currency })} on ${standing.chargeId}`;
    throw new InputError(
      `This record is already committed to ${committed}. If that was paid, flag the record and resolve it with that amount. If not, undo back to before it.`,
    );
  }
  if (!pays) return;
  if (!row) throw new InputError("Pick the row to refund first, so that no other alert can pay on it as well.");
  commitPayment(context, { recordId: held.id, eventId, row, amount: pays.minor, coverage: coverage ?? 0, entries });
}

export function undoNeedsNotPaid({ context }: AlertScope, held: HeldAlert, event: RecordEvent): boolean {
  const payment = paymentOf(context.store, held.id);
  if (event.kind === REFUND_SENT) return true;
  return payment?.eventId === event.id && (payment.exportedAt !== null || payment.sentAt !== null || payment.shown);
}

export function undoAlert({ context: { store } }: AlertScope, held: HeldAlert, event: RecordEvent): void {
  if (paymentOf(store, held.id)?.eventId === event.id) deletePayment(store, held.id);
  else if (event.kind === REFUND_SENT) updatePayment(store, held.id, { sentAt: null });
}
