// Which of the agreed facts the ledger bears out. Two readers can share a mistake, so their agreement is not enough.
import type { Ledger } from "@/lib/core/ledger";
import { matchAlert } from "../decide/match";
import { surnamesDiffer } from "../decide/surname";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import type { QuotedFact, Weighing } from "./weigh";

/** The other values of each kind that the text holds. Null is one that cannot be read. */
export type Rivals = Partial<Record<QuotedFact, unknown[]>>;

export const FIGURES: QuotedFact[] = ["card_last4", "transaction_date", "transaction_amount"];
const MOST_RIVALS = 5;

/** Every other way to combine the text's cards, dates and sums. Null when they cannot all be tried. */
function rivalReadings(facts: AlertFacts, rivals: Rivals): AlertFacts[] | null {
  let readings = [facts];
  for (const name of FIGURES) {
    const values = rivals[name] ?? [];
    if (values.includes(null) || values.length > MOST_RIVALS) return null;
    readings = readings.flatMap((one) => [one, ...values.map((value) => ({ ...one, [name]: value }))]);
  }
  return readings.slice(1);
}

/**
 * The reading must fit one row to the cent, and no rival reading another. No row can bear out how much is disputed,
 * or which of two stores is meant.
 */
export function borneOut(draft: Weighing, rivals: Rivals, ledger: Ledger, policy: AlertPolicy): QuotedFact[] {
  const { facts } = draft.rules;
  const { row, step, fitting } = matchAlert(facts, ledger, policy);
  const exact = row?.amount === facts.transaction_amount && row.currency === facts.currency;
  if (!exact || step === "amount") return [];
  const known = new Set(fitting.map(({ id }) => id));
  const alone = rivalReadings(facts, rivals)?.every((rival) =>
    matchAlert(rival, ledger, policy).fitting.every(({ id }) => known.has(id)),
  );
  const sameName = row.cardholderName !== null && !surnamesDiffer(facts.cardholder_name, row.cardholderName);
  return [...draft.agreed].filter((name) => (name === "cardholder_name" ? sameName : alone && FIGURES.includes(name)));
}
