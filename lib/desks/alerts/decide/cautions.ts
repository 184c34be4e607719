// What the engine adds to a reading's doubts and warnings.
import { type Instant, showInstant } from "@/lib/core/calendar";
import { showMoney } from "@/lib/core/money";
import type { Doubt, Reading } from "../../desk";
import type { AlertFacts } from "../facts";
import type { Clock } from "./clock";
import { coverageOf } from "./coverage";
import type { Position } from "./dispositions";
import type { Match } from "./match";

const foundById = ({ step, pickedBy }: Match) => step === "reference" || step === "arn" || pickedBy === "person";

/** The facts without which there is no decision. */
export function missingFacts(facts: AlertFacts, match: Match): Doubt[] {
  if (facts.whole_charge) return [];
  const missing: Doubt[] = [];
  if (facts.transaction_amount === null) {
    missing.push({ field: "transaction_amount", text: "No transaction amount was found." });
  }
  if (facts.transaction_date === null && !foundById(match)) {
    missing.push({ field: "transaction_date", text: "No transaction date was found." });
  }
  return missing;
}

export function unsureOf({ facts, doubts }: Reading<AlertFacts>, match: Match, clock: Clock): string[] {
  const own = missingFacts(facts, match);
  if (facts.card_last4 === null && !facts.whole_charge && !foundById(match) && match.step !== "auth_code") {
    own.push({ field: "card_last4", text: "No card number was found." });
  }
  if (clock.inTime === null) {
    const field = facts.network === null ? "network" : facts.issued_at === null ? "issued_at" : undefined;
    own.push({ field, text: clock.trace.note });
  }
  if (match.unexplained.length > 0) {
    own.push({
      text: `"${match.unexplained.join(" ")}" in the descriptor fits none of the tied rows, but may mean one.`,
    });
  }
  const descriptorMatters = match.fitting.length > 1 && match.pickedBy !== "person";
  const read = doubts.filter(({ field }) => field !== "merchant_descriptor" || descriptorMatters);
  // The reader's own words on a field say more than "not found".
  const added = own.filter(({ field }) => !field || !read.some((doubt) => doubt.field === field));
  return [...read, ...added].map(({ text }) => text);
}

export function matchWarnings({ card_last4: last4 }: AlertFacts, { row, pickedBy }: Match): string[] {
  const warnings =
    pickedBy === "model" ? [`A model picked ${row?.id} from rows that the descriptor did not split.`] : [];
  if (last4 && row?.cardLast4 && last4 !== row.cardLast4 && last4 !== row.walletLast4) {
    warnings.push(`The alert's card ends in ${last4}, and the card on ${row.id} in ${row.cardLast4}.`);
  }
  return warnings;
}

/** Signs that paying would pay twice. */
export function payingWarnings(position: Position, issuedAt: Instant | null, ledgerEndsAt: Instant | null): string[] {
  const { row, entries, coverage, workedAt } = position;
  const warnings: string[] = [];
  if (issuedAt !== null && ledgerEndsAt !== null && ledgerEndsAt < issuedAt) {
    warnings.push(
      `The ledger ends at ${showInstant(ledgerEndsAt)}, before the alert was issued: a refund may have been made since.`,
    );
  }
  const later = coverageOf(entries) - coverage;
  if (later > 0) {
    const refunded = showMoney({ minor: later, currency: row.currency });
    warnings.push(`The ledger shows ${refunded} refunded after the moment of working. Do not send it again.`);
  }
  if (entries.some(({ kind, postedAt }) => kind === "chargeback" && postedAt > workedAt)) {
    warnings.push("The ledger shows a chargeback after the moment of working. A refund now would pay twice.");
  }
  return warnings;
}
