// Stripe's charges, refunds and disputes as a connection writes them down: each row is one object at one moment.
import { CONTENT_ID } from "@/lib/core/ledger";
import type { LedgerFormat, Skip } from "../format";
import type { Line } from "../line";
import { type LedgerRow, type RowKind } from "../row";
import { disputeKinds, minorIn } from "./stripe";

// prettier-ignore
const FIELDS = [
  "id", "posted_at", "as_of", "amount", "currency", "status", "captured", "captured_total", "refunded_total",
  "transaction_id", "payment_id", "order_id", "customer_id", "subscription_id", "descriptor", "cardholder_name",
  "card_last4", "card_brand", "card_bin", "wallet", "wallet_last4", "auth_code",
];

/** Stripe counts in seconds, and an ending comes after what it ends even within one. */
const endedAt = (line: Line) => line.instant("as_of") + 1;

function chargeOf(line: Line): LedgerRow[] | Skip {
  const status = line.word("status");
  if (status === "failed") {
    const voids = line.entry("void_charge", { minor: 0, currency: line.currency() }, { postedAt: endedAt(line) });
    return { skipped: status, voids };
  }
  if (status === "pending") return { skipped: status };
  if (line.word("captured") === "false") return { skipped: "uncaptured" };
  const charge = line.charge(line.money(), { paymentRef: line.id("payment_id") });
  const [captured, refunded] = [minorIn(line, "captured_total") || charge.amount, minorIn(line, "refunded_total")];
  const own = (kind: RowKind, minor: number) => ({
    ...line.beside(charge, kind, minor),
    id: `${CONTENT_ID}${charge.id}-${minor}`,
  });
  const total = refunded > 0 ? [line.beside(charge, "refund_total", refunded, "as_of")] : [];
  if (captured >= charge.amount) return [charge, ...total];
  // Before its API of March 2025, Stripe counted what was not captured as refunded. The total does not say which it is.
  return [charge, own("release", charge.amount - captured), ...total, ...total.map(() => own("pending_refund", 0))];
}

function entriesOf(line: Line, kinds: RowKind[], happensLater: RowKind): LedgerRow[] {
  const links = { paymentRef: line.id("transaction_id"), orderRef: line.id("payment_id") };
  if (links.paymentRef === null && links.orderRef === null) throw line.fault("transaction_id", "names no charge");
  return kinds.map((kind) =>
    line.entry(kind, line.money(), { ...links, postedAt: kind === happensLater ? endedAt(line) : line.instant() }),
  );
}

function refundKinds(line: Line): RowKind[] {
  const status = line.word("status");
  if (status === "succeeded" || status === "") return ["refund"];
  if (status === "pending" || status === "requiresaction") return ["pending_refund"];
  if (status === "failed" || status === "canceled") return ["refund", "void_refund"];
  throw line.fault("status", "is not a state of a Stripe refund");
}

export const stripeObjects: LedgerFormat = {
  name: "stripe-objects",
  title: "Stripe connection",
  headers: { type: ["stripe_object"], ...Object.fromEntries(FIELDS.map((field) => [field, [field]])) },
  signature: ["type", "as_of"],
  isFeed: true,
  read(line) {
    const type = line.word("type");
    if (line.id("id") === null) throw line.fault("id", "is no id");
    if (type === "charge") return chargeOf(line);
    if (type === "refund") return entriesOf(line, refundKinds(line), "void_refund");
    if (type !== "dispute") throw line.fault("type", "is not a charge, a refund or a dispute");
    // A refund that a network makes has an id of its own, so this row must be one that any refund of its amount ends.
    return entriesOf(line, disputeKinds(line, "status"), "dispute_won").map((row) =>
      row.kind === "pending_refund" ? { ...row, id: CONTENT_ID + row.id } : row,
    );
  },
};
