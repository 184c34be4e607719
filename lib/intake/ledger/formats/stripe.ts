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

/** A running total or a dispute, which Stripe prints on the charge's own row. */
function alongside(line: Line, charge: LedgerRow, kind: RowKind, amountField: string, dateField: string): LedgerRow[] {
  const money = line.text(amountField) === "" ? null : line.money(amountField);
  if (!money?.minor) return [];
  const postedAt = line.text(dateField) === "" ? charge.postedAt : line.instant(dateField);
  return [line.entry(kind, money, { id: "", postedAt, paymentRef: charge.id })];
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
    payment_id: ["PaymentIntent ID"],
    order_id: ["Invoice Number", "order_id (metadata)"],
    descriptor: ["Statement Descriptor"],
    cardholder_name: ["Card Name"],
    card_last4: ["Card Last4"],
  },
  signature: ["posted_at", "amount", "currency", "status"],
  read(line) {
    const status = line.word("status");
    if (NOT_CHARGED.test(status)) return { skipped: status };
    if (FALSE.test(line.word("captured"))) return { skipped: "uncaptured" };
    if (!CHARGED.test(status) && line.text("captured") === "")
      throw line.fault("status", "does not say whether the card was charged");
    if (NO_PAYMENT_ID.test(line.text("id")))
      throw line.fault("id", "is not a payment's id, so this is not the payments export");
    const charge = line.charge(line.money(), { paymentRef: line.id("payment_id") });
    const refunded = alongside(line, charge, "refund_total", "refunded", "refunded_at");
    if (refunded.length === 0 && status === "refunded")
      refunded.push(line.entry("refund_total", line.money(), { id: "", paymentRef: charge.id }));
    if (refunded.length === 0 && status === "partiallyrefunded")
      throw line.fault("status", "needs the Amount Refunded column");
    return [charge, ...refunded, ...alongside(line, charge, "chargeback", "disputed", "disputed_at")];
  },
};

const BALANCE_KINDS = new Map<string, RowKind>([
  ["charge", "charge"],
  ["refund", "refund"],
  ["partialcapturereversal", "refund"],
  ["refundfailure", "void_refund"],
  ["dispute", "chargeback"],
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
    // Older reports give the charge, not the refund, as a refund's source.
    const sourceIsCharge = source !== null && /^(?:ch|py)_/.test(source);
    const paymentRef = chargeId ?? (sourceIsCharge ? source : null);
    return [line.entry(kind, money, { alias: sourceIsCharge ? null : source, paymentRef, orderRef: payment })];
  },
};
