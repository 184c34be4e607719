// The columns that an export adds to what the engine printed.
import type { RecordRow } from "@/db/records";
import { formatInstant } from "@/lib/core/calendar";
import { formatMinor, type Money } from "@/lib/core/money";
import { type Desk, type Printed, printRecord } from "@/lib/desks/desk";
import type { Held } from "../desks/live";
import { isRemoved, outcomeOf } from "./scope";

type Signing = "settledBy" | "settledAt" | "approvedBy" | "approvedAt" | "inBulk" | "flagReason" | "policyVersion";

/** As much of a record as its row in an export needs. A pack has this too. */
export interface Exportable extends Pick<Held, "key" | "status" | "settled" | "resolution" | "outcome" | "policy"> {
  row: Pick<RecordRow, Signing>;
}

/** Where outcomes pay, it is what is paid; elsewhere, the sum in question. */
export function finalSum(desk: Desk, held: Exportable): Money | null {
  const { listing } = outcomeOf(held);
  const nothing = listing.amount && { ...listing.amount, minor: 0 };
  const deskPays = desk.codes(held.policy).some(({ pays }) => pays);
  return deskPays ? ((held.resolution ?? listing).pays ?? nothing) : listing.amount;
}

export function finalColumns(desk: Desk, held: Exportable) {
  const sum = finalSum(desk, held);
  return {
    final_outcome: isRemoved(held) ? null : (held.resolution?.code ?? outcomeOf(held).code),
    final_amount: isRemoved(held) ? null : sum && formatMinor(sum.minor, sum.currency),
    void_reason: held.status === "voided" ? held.row.flagReason : null,
  };
}

export function signedColumns({ row, settled }: Exportable) {
  return {
    confirmed_by: settled ? row.settledBy : null,
    confirmed_at: settled && row.settledAt !== null ? formatInstant(row.settledAt) : null,
  };
}

/** `own` and `more` are what only the store knows: the desk's further columns, and what follows the final ones. */
export function exportColumns(desk: Desk, held: Exportable, own: Printed = {}, more: Printed = {}): Printed {
  const { row, resolution, settled } = held;
  const { id, ...printed } = printRecord(held.key, outcomeOf(held));
  return {
    id: id ?? held.key,
    status: held.status,
    ...printed,
    ...signedColumns(held),
    in_bulk: settled && row.inBulk,
    flag_reason: held.status === "voided" ? null : row.flagReason,
    resolved_as: resolution?.code ?? null,
    resolved_amount: resolution?.pays ? formatMinor(resolution.pays.minor, resolution.pays.currency) : null,
    resolution_note: resolution?.note ?? null,
    policy_version: row.policyVersion,
    ...own,
    ...finalColumns(desk, held),
    ...more,
    approved_by: settled ? row.approvedBy : null,
    approved_at: settled && row.approvedAt !== null ? formatInstant(row.approvedAt) : null,
  };
}
