// The payloads that alert providers send. Only the fields named here are kept, so a password never is.
import { lastFourOf } from "@/lib/core/card";
import { binInNumber } from "@/lib/core/card-brand";
import { formatInstant } from "@/lib/core/calendar";
import { formatMinor } from "@/lib/core/money";
import { type Line, NOT_ACTIONABLE, RETRACTED, STATES, WHOLE_CHARGE } from "./lines";

/** A field's value as text, by its name in any letter case. */
export type Get = (name: string) => string | undefined;

export interface Source {
  name: string;
  recognises(get: Get): boolean;
  lines(get: Get): Line[];
  remarks?(get: Get): string[];
}

function lastFour(...written: (string | undefined)[]): string | undefined {
  return written.map((text) => lastFourOf(text ?? "")).find((digits) => digits !== null);
}

const joined = (...parts: (string | undefined)[]) => (parts.at(-1) ? parts.filter(Boolean).join(" ") : undefined);

const binOf = (number = "") => binInNumber(number) ?? undefined;
const aboveZero = (amount = "") => (/^[0.]*$/.test(amount) ? undefined : amount);

const ethoca: Source = {
  name: "Ethoca",
  recognises: (get) => get("EthocaID") !== undefined,
  lines: (get) => [
    ["Network", "ETHOCA"],
    ["Alert ID", get("EthocaID")],
    ["Issued", get("AlertTimestamp")],
    ["Card ending", lastFour(get("CardLast4"), get("CardNumber"))],
    ["BIN", get("CardBin") ?? binOf(get("CardNumber"))],
    ["Transaction amount", get("Amount")],
    ["Disputed amount", joined(get("ChargebackCurrency"), aboveZero(get("ChargebackAmount")))],
    ["Currency", get("Currency")],
    ["Transaction date", get("TransactionTimestamp")],
    ["Descriptor", get("MerchantDescriptor")],
    ["ARN", get("ARN")],
    ["Authorisation code", get("AuthCode")],
    ["Transaction ID", get("TransactionId")],
    ["Reason", /issuer|fraud/i.test(get("Type") ?? "") ? `fraud (${get("Type")})` : get("Type")],
  ],
};

const cdrn: Source = {
  name: "Verifi CDRN",
  recognises: (get) => (get("generationTimestamp") ?? get("referenceTransactionAmount")) !== undefined,
  lines: (get) => [
    ["Network", "CDRN"],
    ["Alert ID", get("number")],
    ["Issued", get("generationTimestamp")],
    ["Card ending", lastFour(get("lastFour"), get("accountNumber"))],
    ["BIN", get("bin") ?? get("firstSix") ?? binOf(get("accountNumber"))],
    ["Event type", get("eventType") ?? (get("type") === "DISPUTE" ? undefined : get("type"))],
    [
      "Transaction amount",
      joined(get("referenceTransactionCurrency") ?? get("currency"), get("referenceTransactionAmount")),
    ],
    ["Disputed amount", joined(get("currency"), get("amount"))],
    ["Transaction date", get("referenceTransactionDate")],
    ["Descriptor", get("networkDescriptor")],
    ["ARN", get("acquirerReferenceNumber")],
    ["Authorisation code", get("authorizationCode")],
    ["Reason code", get("reasonCode")],
  ],
};

const isRdr = (get: Get) => /rdr/i.test(`${get("alertType")} ${get("subprovider")}`);

/** Chargeblast's `reasonCode` is the answer that was given to the alert. These leave it open. */
const UNANSWERED = /^(?:none|unactioned|wip|error|contactedshipper)$/i;

export function chargeblastState(get: Get): string | undefined {
  const [answer = "None", response, acquirer] = ["reasonCode", "responseAction", "acquirerAction"].map(get);
  if (isRdr(get)) return /declined/i.test(`${acquirer} ${response}`) ? STATES.declined : undefined;
  if (/^(?:resolved(?:cancelled)?|alreadyrefunded)$/i.test(answer)) return STATES.refunded;
  if (/^alreadychargeback$/i.test(answer)) return STATES.charged_back;
  // A scheme's reason code, such as 10.4, is the cardholder's complaint and no answer.
  const isAnswered = /^[a-z]+$/i.test(answer) && !UNANSWERED.test(answer);
  return isAnswered || /^(?:accepted|declined)$/i.test(response ?? "") ? STATES.closed : undefined;
}

const chargeblast: Source = {
  name: "Chargeblast",
  recognises: (get) =>
    (get("alertId") ?? get("id")) !== undefined &&
    (get("subprovider") ?? get("alertType")) !== undefined &&
    get("createdAt") !== undefined,
  lines: (get) => [
    ["Network", isRdr(get) ? "RDR" : (get("subprovider") ?? get("provider"))],
    ["Alert ID", get("alertId") ?? get("id")],
    ["Issued", get("createdAt")],
    ["Card ending", lastFour(get("card"))],
    ["BIN", binOf(get("card"))],
    ["Card brand", get("cardBrand")],
    ["Customer ID", get("customerId")],
    ["Transaction amount", get("amount")],
    ["Currency", get("currency")],
    ["Transaction date", get("transactionDate")],
    ["Descriptor", get("descriptor")],
    ["ARN", get("arn")],
    ["Authorisation code", get("authCode")],
    ["Order ID", get("externalOrder")],
    [/tc40|cancel/i.test(get("alertType") ?? "") ? "Event type" : "Reason", get("alertType")],
  ],
  remarks: (get) => [chargeblastState(get) ?? []].flat(),
};

function majorUnits(cents: string | undefined, currency = "USD"): string | undefined {
  return cents && /^\d{1,15}$/.test(cents) ? formatMinor(Number(cents), currency.toUpperCase()) : cents;
}

const chargebackStop: Source = {
  name: "ChargebackStop",
  recognises: (get) => (get("transaction_amount_in_cents") ?? get("action_required_deadline")) !== undefined,
  lines: (get) => [
    ["Network", /ETHOCA|CDRN|RDR/i.exec(get("enrolment_type") ?? "")?.[0] ?? "CHARGEBACKSTOP"],
    ["Alert ID", get("id")],
    ["Issued", get("created_at")],
    ["Deadline", get("action_required_deadline")],
    ["Card ending", lastFour(get("transaction_card_last4"))],
    ["BIN", get("transaction_card_bin")],
    ["Card brand", get("transaction_card_scheme")],
    ["Transaction amount", majorUnits(get("transaction_amount_in_cents"), get("transaction_currency_code"))],
    ["Currency", get("transaction_currency_code")],
    ["Transaction date", get("transaction_authorised_at")],
    ["Descriptor", get("transaction_statement_descriptor")],
    ["ARN", get("transaction_acquirer_reference_number")],
    ["Authorisation code", get("transaction_authorisation_code")],
    ["Transaction ID", get("integration_transaction_id")],
  ],
  remarks(get) {
    const [status, outcome] = ["status", "transaction_refund_outcome"].map((name) => get(name)?.toUpperCase());
    if (outcome === "REFUNDED") return [STATES.refunded];
    if (status === "INVALID") return [RETRACTED];
    if (/RDR/i.test(get("enrolment_type") ?? "")) return outcome === "NOT_REFUNDED" ? [STATES.declined] : [];
    return status === "RESOLVED" ? [STATES.closed] : [];
  },
};

const fromEpoch = (seconds = "") => (/^\d{1,11}$/.test(seconds) ? formatInstant(Number(seconds) * 1000) : seconds);

const stripe: Source = {
  name: "Stripe early fraud warnings",
  recognises: (get) =>
    get("object") === "radar.early_fraud_warning" || (get("fraud_type") !== undefined && get("charge") !== undefined),
  lines: (get) => [
    ["Network", "STRIPE"],
    ["Alert ID", get("id")],
    ["Issued", fromEpoch(get("created"))],
    ["Charge ID", get("charge")],
    ["Payment intent", get("payment_intent")],
    ["Reason", joined("fraud,", get("fraud_type")) ?? "fraud"],
  ],
  remarks: (get) => [WHOLE_CHARGE, ...(get("actionable") === "false" ? [NOT_ACTIONABLE] : [])],
};

export const SOURCES = [ethoca, cdrn, chargeblast, chargebackStop, stripe];
