// Decides one alert, given its match and what stands on its row.
import type { Instant } from "@/lib/core/calendar";
import type { ChargeEntry } from "@/lib/core/ledger";
import { formatMinor } from "@/lib/core/money";
import type { Outcome, Reading, RuleTrace } from "../../desk";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { matchWarnings, missingFacts, payingWarnings, unsureOf } from "./cautions";
import { clockOf } from "./clock";
import { coverageOf } from "./coverage";
import type { AlertDetail, Claim, Disposition } from "./detail";
import { isFirstRefunded, type Position, ruleOnRow, type Ruling, uncountedRefund } from "./dispositions";
import { type Match, obstacleOf } from "./match";
import { printInstant, printReading } from "./printed";
import { surnamesDiffer } from "./surname";

const CANDIDATES_KEPT = 20;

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
  ledgerEndsAt: Instant | null;
  policy: AlertPolicy;
}

function positionOf(
  { reading, match: { row }, entries, claim, policy }: Situation,
  workedAt: Instant,
): Position | null {
  if (!row) return null;
  const { disputed_amount, transaction_amount, network } = reading.facts;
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
    refundedBy: network !== null && policy.self_refunding_networks.includes(network) ? network : null,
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
  if (match.candidates.length === 0 && match.pickedBy !== "person")
    return stop("NO_MATCH", "No row of the ledger is a candidate.");
  const found: RuleTrace = { rule: "NO_MATCH", state: "passed", note: "There is a candidate." };
  const obstacle = obstacleOf(facts, match, policy) ?? (position && uncountedRefund(position));
  if (obstacle !== null || !position) return stop("NEEDS_REVIEW", obstacle ?? "No one row fits.", [found]);
  const by = { person: "A person picked", model: "A model picked", descriptor: "The descriptor picks" };
  const note = match.pickedBy ? `${by[match.pickedBy]} ${position.row.id}.` : `${position.row.id} alone fits.`;
  const ruling = ruleOnRow(position);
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
  const verify = surnamesDiffer(facts.cardholder_name, row?.cardholderName ?? null);
  const duplicateOf = ruling?.disposition === "DUPLICATE_ALERT" ? (position?.first ?? null) : null;
  const disputed = facts.disputed_amount ?? facts.transaction_amount ?? (facts.whole_charge ? row?.amount : null);
  const inside = new Set(match.fitting.map(({ id }) => id));
  const ranked = [...match.fitting, ...match.candidates.filter(({ id }) => !inside.has(id))];

  return {
    code,
    why,
    trace: [...match.trace, clock.trace, ...(expired ? [] : (ruling?.trace ?? []))],
    unsure: unsureOf(reading, match, clock),
    warnings: [
      ...reading.warnings,
      ...matchWarnings(facts, match),
      ...(pays > 0 && position ? payingWarnings(position, facts.issued_at, situation.ledgerEndsAt) : []),
    ],
    printed: {
      matched_txn_id: row?.id ?? null,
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
    },
    listing: {
      subject: [facts.cardholder_name, facts.card_last4 && `···· ${facts.card_last4}`].filter(Boolean).join(" "),
      date: facts.transaction_date,
      amount: disputed ? { minor: disputed, currency } : null,
      pays: pays > 0 ? { minor: pays, currency } : null,
      deadline: clock.deadline,
      asOf: fixedAt,
      expired,
      attention: code === "NEEDS_REVIEW" ? "review" : verify ? "verify" : null,
    },
    detail: {
      step: match.step,
      candidates: ranked.slice(0, CANDIDATES_KEPT).map((one) => ({ ...one, insideTolerance: inside.has(one.id) })),
      moreCandidates: Math.max(0, ranked.length - CANDIDATES_KEPT),
      tied: !row && inside.size > 1 ? [...inside].slice(0, CANDIDATES_KEPT) : [],
      row,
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
