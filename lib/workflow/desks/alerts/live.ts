// The dispute desk on the store.
import { paymentOf, paymentsOn } from "@/db/payments";
import { alertsDesk } from "@/lib/desks/alerts";
import type { AlertDetail } from "@/lib/desks/alerts/decide/detail";
import type { Payments } from "@/lib/desks/alerts/decide/payment";
import type { AlertFacts } from "@/lib/desks/alerts/facts";
import type { AlertPolicy } from "@/lib/desks/alerts/policy";
import type { LiveDesk } from "../live";
import { followPayment } from "./follow-payment";
import { exportedColumns, feeClaimRow, outcomeRow, refundToSend } from "./outcomes";
import { removeAlert, sendAlertBack, settleAlert, undoAlert, undoNeedsNotPaid } from "./settle";

export const liveAlerts: LiveDesk<AlertPolicy, AlertFacts, AlertDetail, Payments> = {
  desk: alertsDesk,
  kept: ({ store, workspace }) => ({
    of: (recordId) => paymentOf(store, recordId),
    on: (chargeId) => paymentsOn(store, workspace.id, chargeId),
  }),
  follow: (scope, held, { place, outcome }) => followPayment(scope, held, place?.group ?? null, outcome),
  isInTrouble: ({ store }, recordId) => Boolean(paymentOf(store, recordId)?.trouble),
  paysIn: ({ outcome }) => outcome?.detail.row?.currency,
  settle: settleAlert,
  remove: removeAlert,
  sendBack: sendAlertBack,
  undoNeedsNotPaid,
  undo: undoAlert,
  exported: exportedColumns,
  toDo: (scope, held) => ({ refund: refundToSend(scope, held) }),
  lists: { outcomes: { row: outcomeRow }, "fee-claims": { row: feeClaimRow } },
};
