// The dispute desk's own exports: what to tell each network, and which alert fees can be claimed back.
import { createHash } from "node:crypto";
import { storedLedger } from "@/db/ledger";
import { paymentOf, updatePayment } from "@/db/payments";
import { formatMinor } from "@/lib/core/money";
import { UNDATED } from "@/lib/desks/alerts/decide/cautions";
import { coverageOf } from "@/lib/desks/alerts/decide/coverage";
import { isFirstRefunded } from "@/lib/desks/alerts/decide/dispositions";
import { stillToRefund } from "@/lib/desks/alerts/decide/payment";
import { printInstant } from "@/lib/desks/alerts/decide/printed";
import { refundedElsewhere } from "@/lib/desks/alerts/decide/provider";
import type { NetworkOutcome } from "@/lib/desks/alerts/network-policy";
import type { Printed } from "@/lib/desks/desk";
import { outcomeOf } from "../../records/scope";
import type { AlertScope, HeldAlert } from "./types";

const CLAIMABLE = new Set(["DUPLICATE_ALERT", "ALREADY_REFUNDED", "ALREADY_CHARGED_BACK", "NO_MATCH"]);

/** A person's last word, else the engine's. */
export const finalCode = (held: HeldAlert) => held.resolution?.code ?? outcomeOf(held).code ?? "";

const isAwaiting = ({ status }: HeldAlert) => status === "awaiting_approval";

/** Once a payment has left in an export, someone may have acted on it. */
export function exportedColumns({ context: { store } }: AlertScope, held: HeldAlert): Printed {
  const payment = paymentOf(store, held.id);
  if (payment?.exportedAt === null && !isAwaiting(held)) updatePayment(store, held.id, { exportedAt: Date.now() });
  return {
    worked_at: printInstant(held.settled || payment ? held.workedAt : held.reading.facts.worked_at),
    refund_sent_at: printInstant(payment?.sentAt ?? null),
    refund_in_ledger: payment?.shown ?? null,
  };
}

/** Null once it may have gone, or is in doubt. The same refund has the same id, however often it is confirmed or its workspace renamed. */
export function refundToSend({ context: { store, workspace } }: AlertScope, held: HeldAlert) {
  const payment = paymentOf(store, held.id);
  if (!payment || payment.sentAt !== null || payment.trouble !== null) return null;
  const { chargeId, currency, covered, amount } = payment;
  const minor = stillToRefund(payment, storedLedger(store, workspace.id).entriesOf(chargeId));
  const digest = createHash("sha256")
    .update([workspace.formerNames[0] ?? workspace.name, held.key, chargeId, covered + amount].join("\n"))
    .digest("hex");
  return minor > 0
    ? { id: `refund_${digest.slice(0, 32)}`, charge_id: chargeId, amount: formatMinor(minor, currency), currency }
    : null;
}

/** A network goes by the first final outcome that it is told, so a refund has none until it is sent. */
export type AlertOutcome = NetworkOutcome | "refund_not_sent";

export function outcomeCodeOf({ policy }: AlertScope, held: HeldAlert, outcome: AlertOutcome | null): string | null {
  const { network, reason } = held.reading.facts;
  if (outcome === null || outcome === "refund_not_sent" || network === null) return null;
  const codes = (reason === "fraud" ? policy.fraud_outcome_codes[network] : undefined) ?? policy.outcome_codes[network];
  return codes?.[outcome] ?? null;
}

export function networkOutcomeOf({ context: { store, workspace } }: AlertScope, held: HeldAlert): AlertOutcome | null {
  const { listing, detail } = outcomeOf(held);
  const payment = paymentOf(store, held.id);
  if (payment?.sentAt === null && !payment.shown) return "refund_not_sent";
  if (payment) {
    const disputed = listing.amount?.currency === payment.currency ? listing.amount.minor : (detail.row?.amount ?? 0);
    return payment.covered + payment.amount < disputed ? "refunded_in_part" : "refunded";
  }
  const code = finalCode(held);
  if (code === "DUPLICATE_ALERT") {
    const entries = detail.row ? storedLedger(store, workspace.id).entriesOf(detail.row.id) : [];
    const refunded = detail.duplicateOf ? isFirstRefunded(detail.duplicateOf, entries) : coverageOf(entries) > 0;
    return refunded ? "duplicate_refunded" : "duplicate";
  }
  if (code === "ALREADY_REFUNDED") return "already_refunded";
  if (code === "ALREADY_CHARGED_BACK") return "charged_back";
  return code === "NO_MATCH" ? "not_found" : null;
}

function identity(held: HeldAlert): Printed {
  const { network, issued_at } = held.reading.facts;
  const matched_txn_id = outcomeOf(held).detail.row?.id ?? null;
  return { id: held.key, network, issued_at: printInstant(issued_at), disposition: finalCode(held), matched_txn_id };
}

/** Settled records only. `outcome_code` is null where the policy has no codes for the network, or the network none for the outcome. */
export function outcomeRow(scope: AlertScope, held: HeldAlert): Printed | null {
  if (!held.settled || isAwaiting(held)) return null;
  const outcome = networkOutcomeOf(scope, held);
  const payment = paymentOf(scope.context.store, held.id);
  return {
    ...identity(held),
    outcome,
    outcome_code: outcomeCodeOf(scope, held, outcome),
    refund_amount: payment ? formatMinor(payment.amount, payment.currency) : null,
    currency: payment?.currency ?? null,
    ...exportedColumns(scope, held),
  };
}

export function feeClaimRow({ policy }: AlertScope, held: HeldAlert): Printed | null {
  const code = finalCode(held);
  // A network or provider that made the refund itself has earned its fee.
  const earned = code === "ALREADY_REFUNDED" && refundedElsewhere(held.reading.facts, "", policy) !== null;
  if (!held.settled || isAwaiting(held) || !CLAIMABLE.has(code) || earned) return null;
  const { detail, warnings, ...outcome } = outcomeOf(held);
  const why = warnings.includes(UNDATED) ? `${outcome.why} ${UNDATED}` : outcome.why;
  return { ...identity(held), duplicate_of: detail.duplicateOf?.id ?? null, ground: held.resolution?.note ?? why };
}
