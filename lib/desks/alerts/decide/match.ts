// Narrows an alert's candidates to one row, or says what stands in the way.
import type { Charge, Ledger } from "@/lib/core/ledger";
import { showMoney } from "@/lib/core/money";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { type Candidates, findCandidates, toleranceOf } from "./candidates";
import { pickByDescriptor } from "./descriptor";

export interface Match extends Candidates {
  tolerance: number | null;
  /** The candidates inside the tolerance. */
  fitting: Charge[];
  /** The one row that the alert points at. */
  row: Charge | null;
  pickedBy: "person" | "model" | "descriptor" | null;
  /** Words of a descriptor that split no tie and fit no row. */
  unexplained: string[];
}

export function matchAlert(facts: AlertFacts, ledger: Ledger, policy: AlertPolicy): Match {
  const found = findCandidates(facts, ledger, policy);
  const { transaction_amount: amount, picked_row: pick } = facts;
  const tolerance = amount === null ? null : toleranceOf(amount, facts.currency, policy);
  const fits = (row: Charge) =>
    amount === null || (row.currency === facts.currency && Math.abs(row.amount - amount) <= (tolerance ?? 0));

  const chosen = pick?.by === "person" ? ledger.byReference(pick.id) : [];
  const personal = chosen.find(({ id }) => id === pick?.id) ?? (chosen.length === 1 ? chosen[0] : undefined);
  const isNew = personal && !found.candidates.some(({ id }) => id === personal.id);
  const candidates = isNew ? [personal, ...found.candidates] : found.candidates;
  const fitting = candidates.filter(fits);
  const match = { ...found, candidates, tolerance, fitting, pickedBy: null, unexplained: [] };

  if (pick?.by === "person") return { ...match, row: personal ?? null, pickedBy: "person" };
  if (fitting.length < 2)
    return { ...match, row: fitting[0] ?? (candidates.length === 1 ? (candidates[0] ?? null) : null) };
  const { row, unexplained } = pickByDescriptor(facts.merchant_descriptor, fitting);
  if (row) return { ...match, row, pickedBy: "descriptor" };
  const proposed = fitting.find(({ id }) => id === pick?.id);
  return proposed ? { ...match, row: proposed, pickedBy: "model" } : { ...match, row: null, unexplained };
}

/** Why a person must look at this match; null when nothing stands in the way. */
export function obstacleOf(facts: AlertFacts, match: Match, policy: AlertPolicy): string | null {
  const { row, fitting, candidates } = match;
  const { transaction_amount: amount, disputed_amount: disputed } = facts;
  const currency = amount === null && row ? row.currency : facts.currency;
  const show = (minor: number) => showMoney({ minor, currency });

  if (match.pickedBy === "person" && !row)
    return `The ledger has no charge "${facts.picked_row?.id}", which a person picked.`;
  if (!policy.settlement_currencies.includes(currency)) return `${currency} is not a settlement currency.`;
  if (row && row.currency !== currency)
    return `The alert is in ${currency}, and ${row.id} was charged in ${row.currency}.`;
  if (amount !== null && (row ? !fitting.some(({ id }) => id === row.id) : fitting.length === 0)) {
    const limit = `within ${show(match.tolerance ?? 0)} of the alert's ${show(amount)}`;
    return row
      ? `${row.id} is for ${show(row.amount)}, not ${limit}.`
      : `None of ${candidates.length} rows is ${limit}.`;
  }
  if (!row) return `${fitting.length} rows fit, and the descriptor does not pick one.`;
  if (match.step === "amount" && match.pickedBy !== "person") {
    return `Only the amount and date point to ${row.id}, so a person must accept the row.`;
  }
  if (amount !== null && disputed !== null && disputed > amount) {
    return `The alert disputes ${show(disputed)} of a charge of ${show(amount)}.`;
  }
  return null;
}
