// Decides one alert, given its match and what stands on its row.
import type { Instant } from "@/lib/core/calendar";
import type { ChargeEntry, Ledger } from "@/lib/core/ledger";
import { formatMinor } from "@/lib/core/money";
import type { Outcome, Reading, RuleTrace } from "../../desk";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { isUndated, matchWarnings, missingFacts, payingCautions, UNDATED, unsureOf } from "./cautions";
import { clockOf } from "./clock";
import { coverageOf } from "./coverage";
import type { AlertDetail, Claim, Disposition } from "./detail";
import { heldBack, isFirstRefunded, type Position, ruleOnRow, type Ruling, uncountedRefund } from "./dispositions";
import { type Match, obstacleOf, proposalOf } from "./match";
import { printInstant, printReading } from "./printed";
import { nothingToAnswer, refundedElsewhere } from "./provider";
import { shortlistOf } from "./shortlist";

const PICKS = {
  ...{ person: "A person picked", model: "A model picked", descriptor: "The descriptor picks" },
  ...{ time: "The time picks", customer: "The customer's id picks", brand: "The card's brand picks" },
};

export interface Situation {
  reading: Reading<AlertFacts>;
  match: Match;
  /** What the ledger holds on the matched row. */
  entries: ChargeEntry[];
  /** Another record that pays on that row. */
  claim: Claim | null;
  now: Instant;
  /** The moment of working, where something has fixed it. */
  fixedAt: Instant | null;
  ledger: Ledger;
  /** The refund was never sent, so a chargeback counts though it came after the moment of working. */
  overtaken?: boolean;
  policy: AlertPolicy;
}

function positionOf(
  { reading, match: { row }, entries, claim, policy, overtaken = false }: Situation,
  workedAt: Instant,
): Position | null {
  if (!row) return null;
  const { disputed_amount, transaction_amount, provider_state } = reading.facts;
  const earlier = entries.find(
    ({ kind, id, postedAt }) => kind === "alert" && id !== reading.id && postedAt <= workedAt,
  );
  return {
    row,
    entries,
    workedAt,
    owed: Math.min(disputed_amount ?? transaction_amount ?? row.amount, row.amount),
    coverage: coverageOf(entries, workedAt),
    first: earlier ? { id: earlier.id, state: "ledger", coveredAt: 1 } : claim,
    refundedElsewhere: refundedElsewhere(reading.facts, row.id, policy),
    providerState: provider_state,
    overtaken,
  };
}

/** The disposition, leaving the clock aside. */
function ruleOn({ reading: { facts }, match, policy }: Situation, position: Position | null): Ruling {
  const stop = (disposition: Disposition, why: string, passed: RuleTrace[] = []): Ruling => ({
    disposition,
    why,
    pays: 0,
    trace: [...passed, { rule: disposition, state: "fired", note: why }],
  });
  const notice = nothingToAnswer(facts);
  if (notice) return stop("NOTHING_TO_ANSWER", notice);
  if (match.candidates.length === 0 && !match.cut && match.pickedBy !== "person") {
    const [first, ...others] = match.excluded;
    const out =
      first && (others.length > 0 ? "Each row that was found is ruled out." : `${first.row.id} is ruled out.`);
    return stop("NO_MATCH", first ? `${out} ${first.why}` : "No row of the ledger is a candidate.");
  }
  const found: RuleTrace = { rule: "NO_MATCH", state: "passed", note: "There is a candidate." };
  const obstacle = obstacleOf(facts, match, policy) ?? (position && uncountedRefund(position));
  if (obstacle !== null || !position) return stop("NEEDS_REVIEW", obstacle ?? "No one row fits.", [found]);
  const note = match.pickedBy ? `${PICKS[match.pickedBy]} ${position.row.id}.` : `${position.row.id} alone fits.`;
  const ruling = ruleOnRow(position);
  const reason = ruling.pays > 0 ? heldBack(position) : null;
  if (reason) return stop("NEEDS_REVIEW", reason, [found]);
  return { ...ruling, trace: [found, { rule: "NEEDS_REVIEW", state: "passed", note }, ...ruling.trace] };
}

export function decideAlert(situation: Situation): Outcome<AlertDetail> {
  const { reading, match, entries, fixedAt, policy } = situation;
  const { facts } = reading;
  const { row } = match;
  const workedAt = fixedAt ?? situation.now;
  const clock = clockOf(facts, workedAt, policy);
  const position = positionOf(situation, workedAt);
  const ruling = missingFacts(facts, match).length === 0 ? ruleOn(situation, position) : null;

  const expired = clock.inTime === false;
  const code = expired ? "EXPIRED" : (ruling?.disposition ?? null);
  const why = expired ? clock.trace.note : (ruling?.why ?? "Too little of the alert could be read to decide it.");
  const pays = expired ? 0 : (ruling?.pays ?? 0);
  const currency = facts.transaction_amount === null && row ? row.currency : facts.currency;
  const verify = match.evidence?.name === "differs";
  const duplicateOf = ruling?.disposition === "DUPLICATE_ALERT" ? (position?.first ?? null) : null;
  const disputed = facts.disputed_amount ?? facts.transaction_amount ?? (facts.whole_charge ? row?.amount : null);
  const cautions = pays > 0 && position ? payingCautions(position, facts.issued_at, situation.ledger) : null;
  const proposed = proposalOf(facts, match) !== null;
  // Nobody will look at such a record's row, so it names none that is in doubt.
  const matched = code === "NOTHING_TO_ANSWER" && obstacleOf(facts, match, policy) ? null : row;

  return {
    code,
    why,
    trace: [...match.trace, clock.trace, ...(expired ? [] : (ruling?.trace ?? []))],
    unsure: [...unsureOf(reading, match, clock), ...(cautions?.doubts ?? [])],
    warnings: [
      ...reading.warnings,
      ...matchWarnings(facts, match),
      ...(cautions?.warnings ?? []),
      ...(position && code?.includes("REFUND") && isUndated(position) ? [UNDATED] : []),
    ],
    printed: {
      matched_txn_id: matched?.id ?? null,
      disposition: code,
      refund_amount: code === null ? null : formatMinor(pays, currency),
      currency,
      in_time: clock.inTime,
      verify,
      why,
      network: facts.network,
      issued_at: printInstant(facts.issued_at),
      deadline: printInstant(clock.deadline),
      would_have_been: expired ? (ruling?.disposition ?? null) : null,
      duplicate_of: duplicateOf?.id ?? null,
      first_refunded: duplicateOf && isFirstRefunded(duplicateOf, entries),
      reading: printReading(facts),
      evidence: match.evidence,
    },
    listing: {
      subject: [facts.cardholder_name, facts.card_last4 && `···· ${facts.card_last4}`].filter(Boolean).join(" "),
      date: facts.transaction_date,
      amount: disputed ? { minor: disputed, currency } : null,
      pays: pays > 0 ? { minor: pays, currency } : null,
      deadline: clock.deadline,
      ...(clock.deadline === null && clock.inTime && { isUntimed: true }),
      asOf: fixedAt,
      expired,
      attention: code === "NEEDS_REVIEW" ? "review" : verify ? "verify" : null,
    },
    detail: {
      step: match.step,
      ...shortlistOf(match),
      row,
      proposed,
      evidence: match.evidence,
      coincidence: match.coincidence,
      entries,
      tolerance: match.tolerance,
      owed: ruling && ruling.disposition !== "NEEDS_REVIEW" ? (position?.owed ?? null) : null,
      coverage: position?.coverage ?? null,
      duplicateOf,
      wouldHaveBeen: expired && ruling ? { disposition: ruling.disposition, pays: ruling.pays, why: ruling.why } : null,
      issuedAt: facts.issued_at,
    },
  };
}
