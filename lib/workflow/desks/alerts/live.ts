// The dispute desk on the store.
import { alertsDesk } from "@/lib/desks/alerts";
import { issueOrder } from "@/lib/desks/alerts/decide";
import type { AlertDetail } from "@/lib/desks/alerts/decide/detail";
import type { AlertFacts } from "@/lib/desks/alerts/facts";
import type { AlertPolicy } from "@/lib/desks/alerts/policy";
import type { LiveDesk } from "../live";
import { deriveAlerts } from "./derive";
import { exportedColumns, feeClaimRow, outcomeRow } from "./outcomes";
import { settleAlert, undoAlert, undoNeedsNotPaid } from "./settle";

/** Another card, or another amount on another day, is no correction of the same alert. */
function isAnotherAlert(held: AlertFacts, arriving: AlertFacts): boolean {
  const differs = (field: keyof AlertFacts) =>
    held[field] !== null && arriving[field] !== null && held[field] !== arriving[field];
  return differs("card_last4") || (differs("transaction_amount") && differs("transaction_date"));
}

export const liveAlerts: LiveDesk<AlertPolicy, AlertFacts, AlertDetail> = {
  desk: alertsDesk,
  // Its group is its row, which only matching can tell.
  place: (reading) => ({ group: null, sequence: issueOrder(reading) }),
  isAnother: isAnotherAlert,
  derive: deriveAlerts,
  paysIn: ({ outcome }) => outcome?.detail.row?.currency,
  settle: settleAlert,
  undoNeedsNotPaid,
  undo: undoAlert,
  exported: exportedColumns,
  lists: { outcomes: { row: outcomeRow }, "fee-claims": { row: feeClaimRow } },
};
