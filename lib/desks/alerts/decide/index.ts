// The dispute desk's engine. Alerts on one row are decided in order of issue.
import type { Books, Outcome, Reading } from "../../desk";
import { decideFresh, type Engine, outcomesOf } from "../../engine";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import type { AlertDetail } from "./detail";
import { type Payments, paymentSchema } from "./payment";
import { decideRows } from "./rows";

/**
 * Sorts as text. An alert whose time of issue is not known comes after every other. One that rests on a model's word
 * comes last of all, so that it never makes a duplicate of an alert that the rules read.
 */
export function issueOrder({ id, facts, second }: Reading<AlertFacts>): string {
  return `${second?.reader === "rules" ? "~" : ""}${facts.issued_at === null ? "unknown" : new Date(facts.issued_at).toISOString()} ${id}`;
}

const paymentsSchema = paymentSchema.array();

export const alertsEngine: Engine<AlertPolicy, AlertFacts, AlertDetail, Payments> = {
  // Its group is its row, which only matching can tell.
  place: (reading) => ({ group: null, sequence: issueOrder(reading) }),
  decide: decideRows,
  nothingKept: { of: () => undefined, on: () => [] },
  keptThrough: (ask, { of, on }) => ({
    of: (id) => ask(["payment of", id], paymentSchema.nullable(), () => of(id) ?? null) ?? undefined,
    on: (chargeId) => ask(["payments on", chargeId], paymentsSchema, () => on(chargeId)),
  }),
};

export function decideAlerts(
  readings: Reading<AlertFacts>[],
  books: Books,
  policy: AlertPolicy,
): Outcome<AlertDetail>[] {
  return outcomesOf(decideFresh(alertsEngine, readings, books, policy));
}
