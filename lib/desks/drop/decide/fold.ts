// The fold over one bank's sessions: each record follows from the state before it and its own reading.
import { z } from "zod";
import { type CalendarDate, calendarDateSchema } from "@/lib/core/calendar";
import type { Doubt, Outcome, Reading } from "../../desk";
import { sequenceOf, type SessionFacts } from "../facts";
import type { DropPolicy } from "../policy";
import { type Destination, DESTINATIONS } from "../verdicts";
import { blanketed, carriedDoubtSchema, NO_DOUBT, weighDoubts } from "./carried-doubt";
import { advanceChart, chartSchema, EMPTY_CHART } from "./drift";
import { type DropDetail, type Escalation, escalationSchema } from "./detail";
import { sessionOutcome, undecidedOutcome } from "./outcome";
import { positionOf } from "./position";
import { afterClosures, type Closure, closuresBetween, judge, NEW_STANDING, standingSchema } from "./standing";

export const bankStateSchema = z.object({
  last: z.object({ id: z.string(), date: calendarDateSchema, number: z.int().nullable() }).nullable(),
  standing: standingSchema,
  escalations: z.array(escalationSchema),
  chart: chartSchema,
  doubt: carriedDoubtSchema,
});
export type BankState = z.infer<typeof bankStateSchema>;

export const NEW_BANK: BankState = {
  last: null,
  standing: NEW_STANDING,
  escalations: [],
  chart: EMPTY_CHART,
  doubt: NO_DOUBT,
};

export interface Step {
  state: BankState;
  outcome: Outcome<DropDetail>;
}

function undecidable({ bank, gamingDate, legs }: SessionFacts): string {
  const lacks = [bank === null && "bank", gamingDate === null && "gaming date", legs.length === 0 && "figures"];
  return `No verdict: the sheet gives no ${lacks.filter(Boolean).join(" and no ")}.`;
}

/** A sheet and a table row for one gaming date have different ids, and would count twice in the history. */
function repeatedDay({ last }: BankState, { gamingDate, sessionNumber }: SessionFacts): Doubt[] {
  if (last === null || last.date !== gamingDate || (last.number !== null && sessionNumber !== null)) return [];
  return [{ text: `${last.id} has the same gaming date, so one count may stand twice.`, field: "gaming_date" }];
}

/** The history is judged as it stands, so a gap in it is worth knowing. */
function gapBefore({ last }: BankState, { sessionNumber }: SessionFacts): string[] {
  const from = last === null ? 1 : last.number === null ? null : last.number + 1;
  if (from === null || sessionNumber === null || sessionNumber <= from) return [];
  const absent = sessionNumber === from + 1 ? `session ${from}` : `sessions ${from} to ${sessionNumber - 1}`;
  return [`The bank's history lacks ${absent}. This record is decided again if that arrives.`];
}

function joined(open: readonly Escalation[], destination: Destination, id: string, date: CalendarDate): Escalation {
  const earlier = open.find((escalation) => escalation.destination === destination);
  if (!earlier) return { destination, since: date, openedBy: id, latest: id, sessions: 1 };
  return { ...earlier, latest: id, sessions: earlier.sessions + 1 };
}

/** The escalations that are open after a bank's latest session, and the cause that it then carries. */
export function openEscalations(state: BankState, closures: readonly Closure[]) {
  const { open, cause } = afterClosures(state.standing, closuresBetween(closures, state.last?.date ?? null));
  return { escalations: state.escalations.filter(({ destination }) => open.includes(destination)), cause };
}

/** What people have done: the bank's closed escalations, and whether this session was confirmed or resolved. */
interface Review {
  closures: readonly Closure[];
  settled: boolean;
}

export function step(
  state: BankState,
  reading: Reading<SessionFacts>,
  workspacePolicy: DropPolicy,
  { closures: bankClosures, settled }: Review = { closures: [], settled: false },
): Step {
  const { id, facts } = reading;
  const doubts = settled ? [] : [...reading.doubts, ...repeatedDay(state, facts)];
  const date = facts.gamingDate;
  if (facts.bank === null || date === null || facts.legs.length === 0) {
    const outcome = undecidedOutcome(reading, workspacePolicy, undecidable(facts));
    return { state: doubts.length > 0 ? { ...state, doubt: blanketed(state.doubt, id) } : state, outcome };
  }

  const policy = { ...workspacePolicy, ...facts.thresholds };
  const team = facts.team ?? "unknown";
  const position = positionOf(facts, policy);
  const { chart, drift, pressure } =
    position && facts.missing === null
      ? advanceChart(state.chart, { position, team, date }, policy.drift_false_alarms_per_year)
      : { chart: state.chart, drift: null, pressure: [] };
  const session = { facts, team, position, drift, policy };

  const closures = closuresBetween(bankClosures, state.last?.date ?? null, date);
  const before = afterClosures(state.standing, closures);
  const judged = judge(before, session);
  const { carried, unsure } = weighDoubts(state.doubt, { id, doubts, session, closures, before, judged });

  const stillOpen = state.escalations.filter(({ destination }) => before.open.includes(destination));
  const destination = DESTINATIONS[judged.answer.verdict];
  const escalation = destination ? joined(stillOpen, destination, id, date) : null;
  const others = stillOpen.filter((other) => other.destination !== destination);

  const warnings = [...reading.warnings, ...gapBefore(state, facts)];
  const result = { session, history: before.history, answer: judged.answer, escalation, pressure, unsure };
  return {
    state: {
      last: { id, date, number: facts.sessionNumber },
      standing: judged.standing,
      escalations: escalation ? [...others, escalation] : others,
      chart,
      doubt: carried,
    },
    outcome: sessionOutcome({ ...reading, warnings }, workspacePolicy, result),
  };
}

/** Folds each bank in gaming-date order. Results come in the order of the readings, each with the state before it. */
export function foldBanks(readings: readonly Reading<SessionFacts>[], policy: DropPolicy) {
  const states = new Map<string | null, BankState>();
  return readings
    .map((reading, index) => ({ reading, index, sequence: sequenceOf(reading.id, reading.facts) }))
    .sort((a, b) => (a.sequence < b.sequence ? -1 : Number(a.sequence > b.sequence)))
    .map(({ reading, index }) => {
      const before = states.get(reading.facts.bank) ?? NEW_BANK;
      const { state, outcome } = step(before, reading, policy);
      states.set(reading.facts.bank, state);
      return { index, before, outcome };
    })
    .sort((a, b) => a.index - b.index);
}

export function decideAll(readings: readonly Reading<SessionFacts>[], policy: DropPolicy): Outcome<DropDetail>[] {
  return foldBanks(readings, policy).map(({ outcome }) => outcome);
}
