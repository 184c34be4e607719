// Stripe's payments export and its itemised balance report.
import type { LedgerFormat } from "../format";
import type { Line } from "../line";
import type { LedgerRow, RowKind } from "../row";

const NOT_CHARGED = /^(?:failed|blocked|cancell?ed|incomplete|pending|uncaptured|expired|requires\w+)$/;
const CHARGED = /paid|succeeded|captured|refund|dispute/;
// Stripe's exports of refunds, disputes and payouts have much the same headers.
const NO_PAYMENT_ID = /^(?:re|pyr|dp|du|po|tr|txn|in)_/;
// As Excel writes `false` in English, German, French, Spanish and Dutch.
const FALSE = /^(?:false|falsch|faux|falso|onwaar|no|0)$/;

/** Stripe's `warning_` states are an inquiry, and `prevented` a dispute that a network settled by itself. */
const DISPUTE_STATES: [RegExp, RowKind[]][] = [
  [/^(?:warning\w+|inquiry\w*|chargerefunded)$/, ["inquiry"]],
  [/^(?:|(?:appeal)?(?:needsresponse|underreview)|lost)$/, ["chargeback"]],
  [/^won$/, ["chargeback", "dispute_won"]],
  [/^prevented$/, ["pending_refund"]],
];

export function disputeKinds(line: Line, field: string, state = line.word(field)): RowKind[] {
  const kinds = DISPUTE_STATES.find(([states]) => states.test(state))?.[1];
  if (!kinds) throw line.fault(field, "is not a state of a Stripe dispute");
  return kinds;
}

export const minorIn = (line: Line, field: string) => (line.text(field) === "" ? 0 : line.money(field).minor);

function refundedOn(line: Line, charge: LedgerRow, status: string): LedgerRow[] {
  const total = minorIn(line, "refunded") || (status === "refunded" ? charge.amount : 0);
  if (total === 0 && status === "partiallyrefunded") throw line.fault("status", "needs the Amount Refunded column");
  if (total === 0) return status === "refundpending" ? [line.beside(charge, "pending_refund", 0)] : [];
  return [line.beside(charge, "refund_total", total, "refunded_at")];
}

function disputeOn(line: Line, charge: LedgerRow, status: string): LedgerRow[] {
  const minor = minorIn(line, "disputed");
  const state = line.word("dispute_status") || (status === "disputewon" ? "won" : "");
  if (minor === 0 && state === "" && !status.startsWith("dispute")) return [];
  return disputeKinds(line, "dispute_status", state).map((kind) => line.beside(charge, kind, minor, "disputed_at"));
}

export const stripePayments: LedgerFormat = {
  name: "stripe-payments",
  title: "Stripe payments",
  headers: {
    id: ["id"],
    posted_at: ["Created date (UTC)", "Created (UTC)"],
    amount: ["Amount"],
    currency: ["Currency"],
    status: ["Status"],
    captured: ["Captured"],
    refunded: ["Amount Refunded"],
    refunded_at: ["Refunded date (UTC)", "Refunded (UTC)"],
    disputed: ["Disputed Amount"],
    disputed_at: ["Dispute Date (UTC)"],
    dispute_status: ["Dispute Status"],
    payment_id: ["PaymentIntent ID"],
    order_id: ["Invoice Number", "order_id (metadata)"],
    descriptor: ["Statement Descriptor"],
    cardholder_name: ["Card Name"],
    card_last4: ["Card Last4"],
    card_brand: ["Card Brand"],
    wallet: ["Card Tokenization Method"],
    customer_id: ["Customer ID"],
    subscription_id: ["Subscription ID", "subscription_id (metadata)"],
  },
  signature: ["posted_at", "amount", "currency", "status"],
  read(line) {
    const status = line.word("status");
    // A payment intent may fail and then succeed. A charge fails once.
    const isOver = /^(?:failed|cancell?ed)$/.test(status) && /^(?:ch|py)_/.test(line.text("id"));
    if (NOT_CHARGED.test(status)) return { skipped: status, voids: isOver ? line.voiding("void_charge") : undefined };
    if (FALSE.test(line.word("captured"))) return { skipped: "uncaptured" };
    if (!CHARGED.test(status) && line.text("captured") === "")
      throw line.fault("status", "does not say whether the card was charged");
    if (NO_PAYMENT_ID.test(line.text("id")))
      throw line.fault("id", "is not a payment's id, so this is not the payments export");
    const charge = line.charge(line.money(), { paymentRef: line.id("payment_id") });
    return [charge, ...refundedOn(line, charge, status), ...disputeOn(line, charge, status)];
  },
};

const BALANCE_KINDS = new Map<string, RowKind>([
  ["charge", "charge"],
  ["refund", "refund"],
  ["partialcapturereversal", "release"],
  ["refundfailure", "void_refund"],
  ["dispute", "chargeback"],
  ["disputereversal", "dispute_won"],
  ["chargefailure", "void_charge"],
]);

export const stripeBalance: LedgerFormat = {
  name: "stripe-balance",
  title: "Stripe balance",
  headers: {
    id: ["balance_transaction_id"],
    posted_at: ["created_utc", "created"],
    amount: ["gross"],
    currency: ["currency"],
    type: ["reporting_category"],
    transaction_id: ["charge_id"],
    source_id: ["source_id"],
    payment_id: ["payment_intent_id"],
    charged: ["customer_facing_amount"],
    charged_currency: ["customer_facing_currency"],
    order_id: ["invoice_number"],
    descriptor: ["statement_descriptor"],
    cardholder_name: ["customer_name"],
    card_last4: ["card_last4"],
    card_brand: ["card_brand"],
    customer_id: ["customer_id"],
    subscription_id: ["subscription_id"],
  },
  signature: ["posted_at", "amount", "currency", "type"],
  read(line) {
    const kind = BALANCE_KINDS.get(line.word("type"));
    if (line.text("type") === "") throw line.fault("type", "does not say what the row is");
    if (!kind) return { skipped: line.text("type").replaceAll("_", " ") };
    const converted = line.text("charged") !== "" && line.text("charged_currency") !== "";
    const money = converted ? line.money("charged", "charged_currency") : line.money();
    const [chargeId, source, payment] = [line.id("transaction_id"), line.id("source_id"), line.id("payment_id")];
    if (kind === "charge") return [line.charge(money, { alias: chargeId ?? source, paymentRef: payment })];
    if (kind === "void_charge") return { skipped: "failed", voids: line.voiding(kind, chargeId ?? source) };
    // Older reports give the charge, not the refund, as a refund's source.
    const sourceIsCharge = source !== null && /^(?:ch|py)_/.test(source);
    const paymentRef = chargeId ?? (sourceIsCharge ? source : null);
    return [line.entry(kind, money, { alias: sourceIsCharge ? null : source, paymentRef, orderRef: payment })];
  },
};
