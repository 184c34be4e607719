// Works out one alert's answer from its facts, its desk record and the ledger, under the default policy.
import { sum } from "../../check-key/cents";
import { Fault } from "../../check-key/keys";
import type { DeskRecord, Row } from "./books";
import type { Facts } from "./stated";
import { bestFitting, surnamesDiffer } from "./wording";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const POSTING_DAYS = 2;
const WINDOW_HOURS = new Map(
  Object.entries({ SENTINEL: 24, AEGIS: 72, ETHOCA: 24, CDRN: 72, RDR: Infinity, STRIPE: Infinity }),
);

export interface Answer {
  row: Row | undefined;
  disposition: string;
  refund: number;
  inTime: boolean;
  verify: boolean;
}

function candidatesFor(facts: Facts, charges: Row[]): { rows: Row[]; onlySuggested: boolean } {
  const day = Date.parse(facts.transaction_date) / DAY_MS;
  const near = charges.filter((row) => Math.abs(Math.floor(row.posted_at / DAY_MS) - day) <= POSTING_DAYS);
  const holds = (stated: string | null | undefined, ...cells: string[]) => !!stated && cells.includes(stated);
  const found = [
    charges.filter((row) => holds(facts.order_id, row.id, row.order_id)),
    charges.filter((row) => holds(facts.arn, row.arn)),
    near.filter((row) => holds(facts.auth_code, row.auth_code)),
    near.filter((row) => holds(facts.card_last4, row.card_last4, row.wallet_last4)),
  ].find((rows) => rows.length > 0);
  if (found) return { rows: found, onlySuggested: false };
  const cardless = near.filter((row) => !facts.card_last4 || !row.card_last4);
  const rows = cardless.filter((row) => row.currency === facts.currency && inTolerance(facts, row));
  return { rows, onlySuggested: true };
}

/** 2.5 % is one fortieth, which keeps the comparison in whole cents. */
function inTolerance(facts: Facts, row: Row): boolean {
  const gap = Math.abs(row.amount - facts.transaction_amount);
  return gap <= 100 || gap * 40 <= facts.transaction_amount;
}

/** `paidRows` holds the rows on which an alert issued earlier pays. */
export function deriveAnswer(facts: Facts, desk: DeskRecord, ledger: Row[], paidRows: ReadonlySet<string>): Answer {
  const hours = WINDOW_HOURS.get(desk.network);
  if (hours === undefined) throw new Fault(`the network ${desk.network} has no response window`);
  const inTime = desk.worked_at - desk.issued_at <= hours * HOUR_MS;

  const charges = ledger.filter(({ type }) => type === "charge");
  const { rows, onlySuggested } = candidatesFor(facts, charges);
  const matches = rows.filter((row) => inTolerance(facts, row));
  const remaining = matches.length > 0 ? bestFitting(facts.merchant_descriptor ?? "", matches) : rows;
  const row = remaining.length === 1 ? remaining[0] : undefined;
  const verify = surnamesDiffer(facts.cardholder_name ?? "", row?.cardholder_name ?? "");
  const answer = (disposition: string, refund = 0) => ({ row, disposition, refund, inTime, verify });

  if (!inTime) return answer("EXPIRED");
  if (rows.length === 0) return answer("NO_MATCH");
  if (!row || matches.length === 0 || onlySuggested) return answer("NEEDS_REVIEW");
  if (facts.currency !== "USD" || row.currency !== "USD") return answer("NEEDS_REVIEW");
  if (facts.disputed_amount > facts.transaction_amount) return answer("NEEDS_REVIEW");

  const entries = ledger.filter((entry) => entry.transaction_id === row.id && entry.posted_at <= desk.worked_at);
  const posted = (type: string) => entries.filter((entry) => entry.type === type);
  if (posted("alert").length > 0 || paidRows.has(row.id)) return answer("DUPLICATE_ALERT");
  if (posted("chargeback").length > 0) return answer("ALREADY_CHARGED_BACK");
  const owed = Math.min(facts.disputed_amount, row.amount);
  const coverage = sum(posted("refund").map(({ amount }) => amount));
  if (coverage >= owed || desk.network === "RDR") return answer("ALREADY_REFUNDED");
  return answer(coverage > 0 ? "PARTIAL_REFUND" : "REFUND_NOW", owed - coverage);
}
