// Tieout's own table, which is also what any unknown export becomes once its columns are pointed out.
import type { TableSpec } from "@/lib/core/table";
import type { LedgerFormat } from "../format";
import type { RowKind } from "../row";

const REQUIRED = ["posted_at", "amount"];
const USUAL = "type id posted_at amount currency card_last4 descriptor cardholder_name transaction_id".split(" ");
const FIELDS = [...USUAL, "arn", "auth_code", "order_id", "wallet_last4", "status", "time", "zone"];

export const ledgerTemplate: TableSpec = {
  name: "ledger",
  columns: USUAL.map((name) => ({ name, required: REQUIRED.includes(name) })),
  example: [
    ["charge", "TX-2001", "2026-03-09T15:12:00Z", "212.40", "USD", "0417", "ALDER & FINCH #014", "NOOR HADDAD", ""],
    ["refund", "RF-310", "2026-03-11T09:00:00Z", "50.00", "USD", "", "", "", "TX-2001"],
  ],
};

// prettier-ignore
const KINDS = new Map<string, RowKind>([
  ["charge", "charge"], ["sale", "charge"], ["payment", "charge"], ["capture", "charge"], ["purchase", "charge"],
  ["refund", "refund"], ["partialrefund", "refund"], ["chargeback", "chargeback"], ["dispute", "chargeback"], ["alert", "alert"],
]);
const NO_CARD_MOVEMENT = /^(?:fee|payout|transfer|withdrawal|authori[sz]ation|void)$/;
const FAILED = /^(?:fail(?:ed|ure)|declined|denied|refused|rejected|error|void(?:ed)?|cancell?ed|expired)$/;
const PENDING = /^(?:pending|authori[sz]ed|uncaptured|processing)$/;
const DONE = /^(?:|ok|success(?:ful)?|succeeded|completed?|settled|posted|processed|approved|paid|refunded)$/;

export const native: LedgerFormat = {
  name: "native",
  title: "Tieout ledger",
  headers: Object.fromEntries(FIELDS.map((field) => [field, [field]])),
  signature: REQUIRED,
  read(line) {
    const [type, status] = [line.word("type"), line.word("status")];
    if (NO_CARD_MOVEMENT.test(type)) return { skipped: type };
    const kind = line.text("type") === "" ? "charge" : KINDS.get(type);
    if (!kind) throw line.fault("type", "is not charge, refund, chargeback or alert");
    if (kind === "charge" || kind === "refund") {
      if (PENDING.test(status)) return { skipped: "pending" };
      if (FAILED.test(status))
        return { skipped: "failed", voids: kind === "refund" ? line.voiding("void_refund") : undefined };
      if (kind === "refund" && !DONE.test(status))
        throw line.fault("status", "does not say whether the refund was made");
    }
    const paymentRef = line.id("transaction_id");
    if (kind === "charge") {
      const id = line.id("id") ?? paymentRef ?? "";
      if (!line.has("type") && paymentRef !== null && paymentRef !== id)
        throw line.fault(
          "transaction_id",
          "names another charge, and the file has no type column to say what this row is",
        );
      return [line.charge(line.money(), { id })];
    }
    const orderRef = paymentRef === null ? line.id("order_id") : null;
    if (line.text("transaction_id") === "" && orderRef === null)
      throw line.fault("transaction_id", `does not say which charge the ${kind} is for`);
    const unpriced = kind !== "refund" && line.text("amount") === "";
    return [
      line.entry(kind, unpriced ? { minor: 0, currency: line.currency() } : line.money(), { paymentRef, orderRef }),
    ];
  },
};
