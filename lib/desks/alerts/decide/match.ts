// Narrows an alert's candidates to one row, or says what stands in the way.
import type { Charge, Ledger } from "@/lib/core/ledger";
import { showMoney } from "@/lib/core/money";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { type Candidates, findCandidates, namesTheRow, toleranceOf } from "./candidates";
import { coincidenceOf, showCoincidence } from "./coincidence";
import { descriptorFits, pickByDescriptor } from "./descriptor";
import type { Coincidence } from "./detail";
import { customerFinding, type Evidence, evidenceOf, timeFinding } from "./evidence";
import { otherBrand } from "./ruled-out";

interface Narrowed {
  /** The one row that the alert points at. */
  row: Charge | null;
  pickedBy: "person" | "model" | "customer" | "time" | "brand" | "descriptor" | null;
  /** The rows that nothing but a descriptor could tell apart. */
  tied: Charge[];
  /** Words of a descriptor that split no tie and fit no row. */
  unexplained: string[];
}

export interface Match extends Candidates, Narrowed {
  tolerance: number | null;
  /** The candidates inside the tolerance. */
  fitting: Charge[];
  evidence: Evidence | null;
  coincidence: Coincidence | null;
  /** The alert's statement text is none of this ledger's. */
  strangeDescriptor: boolean;
}

function narrow(facts: AlertFacts, fitting: Charge[], policy: AlertPolicy): Narrowed {
  const preferences: [Narrowed["pickedBy"], (row: Charge) => boolean][] = [
    ["customer", (row) => customerFinding(facts, row) === "agrees"],
    ["time", (row) => timeFinding(facts, row, policy.timezone) === "agrees"],
    ["brand", (row) => otherBrand(facts, row) === null],
  ];
  let tied = fitting;
  for (const [pickedBy, prefers] of preferences) {
    const [first, ...rest] = tied.filter(prefers);
    if (first && rest.length === 0) return { row: first, pickedBy, tied: [], unexplained: [] };
    if (first) tied = [first, ...rest];
  }
  const { row, unexplained } = pickByDescriptor(facts.merchant_descriptor, tied);
  if (row) return { row, pickedBy: "descriptor", tied, unexplained: [] };
  const proposed = tied.find(({ id }) => id === facts.picked_row?.id);
  return proposed
    ? { row: proposed, pickedBy: "model", tied, unexplained: [] }
    : { row: null, pickedBy: null, tied, unexplained };
}

function isStrange({ merchant_descriptor: said, descriptor_labelled }: AlertFacts, ledger: Ledger): boolean {
  if (said === null || !descriptor_labelled) return false;
  const held = ledger.descriptors();
  return held.length > 0 && !held.some((descriptor) => descriptorFits(said, descriptor));
}

/** `accepted` is a row that is not proposed again, if it is the one that is found. */
export function matchAlert(facts: AlertFacts, ledger: Ledger, policy: AlertPolicy, accepted?: string): Match {
  const found = findCandidates(facts, ledger, policy);
  const { transaction_amount: amount, picked_row: pick } = facts;
  const tolerance = amount === null ? null : toleranceOf(amount, facts.currency, policy);
  const fits = (row: Charge) =>
    amount === null || (row.currency === facts.currency && Math.abs(row.amount - amount) <= (tolerance ?? 0));

  const byPerson = pick?.by === "person";
  const chosen = byPerson ? ledger.byReference(pick.id) : [];
  const personal = chosen.find(({ id }) => id === pick?.id) ?? (chosen.length === 1 ? chosen[0] : undefined);
  const isFound = (row: Charge) => found.candidates.some(({ id }) => id === row.id);
  const candidates = personal && !isFound(personal) ? [personal, ...found.candidates] : found.candidates;
  const fitting = candidates.filter(fits);

  const alone = byPerson ? personal : (fitting[0] ?? (candidates.length === 1 ? candidates[0] : undefined));
  const narrowed: Narrowed =
    byPerson || fitting.length < 2
      ? { row: alone ?? null, pickedBy: byPerson ? "person" : null, tied: [], unexplained: [] }
      : narrow(facts, fitting, policy);
  const { row } = narrowed;
  const referred = row !== null && found.step === "reference" && isFound(row);
  const evidence = row && evidenceOf(facts, row, { zone: policy.timezone, referred, insideTolerance: fits(row) });
  const isOpen = evidence !== null && !byPerson && row?.id !== accepted;
  return {
    step: found.step,
    cut: found.cut,
    trace: found.trace,
    ...narrowed,
    candidates,
    tolerance,
    fitting,
    evidence,
    excluded: found.excluded.filter((other) => other.row.id !== row?.id),
    coincidence:
      isOpen && found.step === "last4" ? coincidenceOf(facts, evidence, tolerance ?? 0, ledger, policy) : null,
    strangeDescriptor: isOpen && evidence.descriptor !== "agrees" && isStrange(facts, ledger),
  };
}

/** Why the row is only proposed, until a person accepts it. */
export function proposalOf(facts: AlertFacts, match: Match): string | null {
  const { row, step, coincidence } = match;
  if (!row || match.pickedBy === "person") return null;
  const accept = `A person must accept ${row.id}.`;
  if (step === "amount") return `Only the amount and date point to ${row.id}, so a person must accept the row.`;
  if (match.strangeDescriptor)
    return `"${facts.merchant_descriptor}" is no descriptor of this ledger, so the charge may be at another processor. ${accept}`;
  const brand = namesTheRow(step) ? null : otherBrand(facts, row);
  if (brand) return `${brand} It was paid from a wallet, which may explain that. ${accept}`;
  return coincidence?.tooLikely ? `${showCoincidence(coincidence)} ${accept}` : null;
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
  if (!row && match.cut) return "Only the amount and date were matched, and too many rows fit them.";
  if (amount !== null && (row ? !fitting.some(({ id }) => id === row.id) : fitting.length === 0)) {
    const limit = `within ${show(match.tolerance ?? 0)} of the alert's ${show(amount)}`;
    return row
      ? `${row.id} is for ${show(row.amount)}, not ${limit}.`
      : `None of ${candidates.length} rows is ${limit}.`;
  }
  if (!row) return `${match.tied.length} rows fit, and the descriptor does not pick one.`;
  const proposal = proposalOf(facts, match);
  if (proposal) return proposal;
  if (amount !== null && disputed !== null && disputed > amount) {
    return `The alert disputes ${show(disputed)} of a charge of ${show(amount)}.`;
  }
  return null;
}
