// The dispute desk: prevention alerts, matched to a merchant's ledger.
import { dateAt } from "@/lib/core/calendar";
import type { Desk } from "../desk";
import { alertsEngine, decideAlerts } from "./decide";
import { type AlertDetail, alertDetailSchema } from "./decide/detail";
import type { Payments } from "./decide/payment";
import { ALERT_CODES, describeAlertPolicy } from "./describe";
import { type AlertFacts, alertFactsSchema } from "./facts";
import { alertFields, correctAlert } from "./fields";
import { alertIdentity } from "./identity";
import { alertsFromPayload, alertsFromTables, alertTables } from "./payloads";
import { type AlertPolicy, alertPolicySchema, senseOf } from "./policy";
import { readAlert } from "./read";

const ANSWER = ["matched_txn_id", "disposition", "refund_amount", "in_time", "verify"];

export const alertsDesk: Desk<AlertPolicy, AlertFacts, AlertDetail, Payments> = {
  ...alertsEngine,
  name: "alerts",
  title: "Dispute desk",
  words: { document: "alert", code: "Disposition", subject: "Cardholder", amount: "Disputed" },
  policySchema: alertPolicySchema,
  senseOf,
  factsSchema: alertFactsSchema,
  detailSchema: alertDetailSchema,
  tables: alertTables,
  answerFields: ANSWER,
  settledFields: [
    ...[...ANSWER, "currency", "reading.card_last4", "reading.transaction_date"],
    ...["reading.transaction_amount", "reading.disputed_amount"],
  ],
  identity: alertIdentity,
  rulesMustBeEarned: true,
  codes: () => ALERT_CODES,
  bookedOn: ({ detail: { issuedAt } }, { timezone }) => (issuedAt === null ? null : dateAt(issuedAt, timezone)),
  describePolicy: describeAlertPolicy,
  fromTables: alertsFromTables,
  fromPayload: alertsFromPayload,
  read: readAlert,
  recognises: ({ facts }) =>
    facts.arn !== null ||
    [facts.card_last4, facts.transaction_amount, facts.transaction_date].filter(Boolean).length > 1,
  hintsFrom: ({ facts }) => ({ issuedAt: facts.issued_at ?? undefined }),
  fields: alertFields,
  correct: correctAlert,
  decideAll: decideAlerts,
};
