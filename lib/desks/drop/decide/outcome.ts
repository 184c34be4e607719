// Writes a judged session, an undecidable one or a drift as a record.
import { formatMinor } from "@/lib/core/money";
import type { Outcome, Reading } from "../../desk";
import type { SessionFacts } from "../facts";
import { describeThresholds, type DropPolicy } from "../policy";
import { thresholdsSchema } from "../thresholds";
import { DESTINATIONS, DRIFT_CODE } from "../verdicts";
import type { DropDetail, Escalation } from "./detail";
import { describeDrift, type Pressure } from "./drift";
import { type History, runBehind } from "./history";
import { missingFrom } from "./position";
import { explain, isCounted, type Session } from "./rules";
import { type Answer, ANSWER_FIELDS } from "./standing";

/** Signs are a fair coin on a sound bank, and the first may fall either way. */
export function describeRunChance(run: number): string {
  const odds = run > 20 ? "fewer than 1 in a million" : `1 in ${(2 ** (run - 1)).toLocaleString("en-US")}`;
  return `By chance alone, ${odds} sound banks start with ${run} like signs.`;
}

const THRESHOLD_NAMES = thresholdsSchema.keyof().options;

function thresholdsOf(policy: DropPolicy) {
  const { tolerance_percent, tolerance_floor, immaterial_floor, sessions_to_convict } = policy;
  return { tolerance_percent, tolerance_floor, immaterial_floor, sessions_to_convict };
}

/** A record with no decision: it names the session and says why. */
export function undecidedOutcome(reading: Reading<SessionFacts>, policy: DropPolicy, why: string): Outcome<DropDetail> {
  const { bank, location, team, gamingDate, currency, legs } = reading.facts;
  const unanswered = Object.fromEntries(ANSWER_FIELDS.map((field) => [field, null]));
  return {
    code: null,
    why,
    trace: [],
    unsure: reading.doubts.length > 0 ? reading.doubts.map((doubt) => doubt.text) : [why],
    warnings: reading.warnings,
    printed: {
      bank,
      gaming_date: gamingDate,
      team,
      ...unanswered,
      escalate_to: null,
      counted: null,
      expected: null,
      variance: null,
      band: null,
      currency,
      rationale: why,
      drift: null,
    },
    listing: {
      subject: bank ?? "Unknown bank",
      date: gamingDate,
      amount: null,
      pays: null,
      deadline: null,
      expired: false,
      attention: "review",
    },
    detail: {
      bank,
      location,
      team,
      currency,
      legs,
      missing: [],
      position: null,
      cause: null,
      owner: null,
      thresholds: thresholdsOf(policy),
      workspaceThresholds: null,
      escalation: null,
      run: null,
      pressure: [],
      drift: null,
    },
  };
}

export interface Judged {
  session: Session;
  history: History;
  answer: Answer;
  escalation: Escalation | null;
  pressure: Pressure;
  unsure: string[];
}

export function sessionOutcome(
  reading: Reading<SessionFacts>,
  policy: DropPolicy,
  judged: Judged,
): Outcome<DropDetail> {
  const { session, history, answer, escalation, pressure, unsure } = judged;
  const { bank, location, team, gamingDate, currency, legs } = session.facts;
  const position = isCounted(session) ? session.position : null;
  const money = (minor: number | undefined) => (minor === undefined ? null : formatMinor(minor, currency));
  const byRun = position && answer.verdict === "STRUCTURED_BIAS" && policy.pattern_rule === "run";
  const run = byRun ? runBehind(history, position.variance) + 1 : null;
  const { why, trace } = explain(session, history);
  const thresholds = thresholdsOf(session.policy);
  const own = THRESHOLD_NAMES.some((name) => Number(thresholds[name]) !== Number(policy[name]));
  const ownWarning = `The sheet's own thresholds were used (${describeThresholds(thresholds)}), not the workspace's (${describeThresholds(policy)}).`;
  return {
    code: answer.verdict,
    why,
    trace,
    unsure,
    warnings: own ? [...reading.warnings, ownWarning] : reading.warnings,
    printed: {
      bank,
      gaming_date: gamingDate,
      team,
      ...answer,
      escalate_to: DESTINATIONS[answer.verdict] ?? null,
      counted: money(position?.counted),
      expected: money(position?.expected),
      variance: money(position?.variance),
      band: money(position?.band),
      currency,
      rationale: run === null ? why : `${why} ${describeRunChance(run)}`,
      drift: session.drift,
    },
    listing: {
      subject: [bank, team].filter(Boolean).join(" · "),
      date: gamingDate,
      amount: position && { minor: position.variance, currency },
      pays: null,
      deadline: null,
      expired: false,
      attention: answer.escalate_now ? "escalated" : null,
    },
    detail: {
      bank,
      location,
      team,
      currency,
      legs,
      missing: missingFrom(session.facts),
      position,
      cause: answer.cause,
      owner: answer.owner,
      thresholds,
      workspaceThresholds: own ? thresholdsOf(policy) : null,
      escalation,
      run,
      pressure,
      drift: session.drift,
    },
  };
}

/** The drift's own queue item; null when the session's chart did not alarm. */
export function driftOutcome({ detail, listing, printed }: Outcome<DropDetail>): Outcome<DropDetail> | null {
  const { drift, bank, owner } = detail;
  if (drift === null) return null;
  const why = `${describeDrift(drift)}.`;
  return {
    code: DRIFT_CODE,
    why,
    trace: [{ rule: `Drift (${drift.scope})`, state: "fired", note: `The ${drift.direction} sum passed its limit.` }],
    unsure: [],
    warnings: [],
    printed: { bank, gaming_date: printed.gaming_date ?? null, verdict: DRIFT_CODE, owner, rationale: why, drift },
    listing: { ...listing, amount: null, attention: "verify" },
    detail: { ...detail, cause: null, escalation: null, run: null },
  };
}
