// What a bank carries from one session to the next, and the five answers that follow from it.
import { z } from "zod";
import { type CalendarDate, calendarDateSchema } from "@/lib/core/calendar";
import { type RecordedCause, recordedCauseSchema } from "../facts";
import { type Cause, DESTINATIONS, destinationSchema, type Verdict } from "../verdicts";
import { extendHistory, historySchema, NO_HISTORY } from "./history";
import { isCounted, type Session, verdictOf } from "./rules";

export const standingSchema = z.object({
  history: historySchema,
  cause: recordedCauseSchema.nullable(),
  handover: z.string().nullable(),
  flagged: z.int(),
  open: z.array(destinationSchema),
});
export type Standing = z.infer<typeof standingSchema>;

export const NEW_STANDING: Standing = { history: NO_HISTORY, cause: null, handover: null, flagged: 0, open: [] };

/** A count as a person saw it. An incomplete one has no variance. */
export const seenCountSchema = z.object({ id: z.string(), date: calendarDateSchema, variance: z.int().nullable() });

/** A person closed the bank's escalation to this place, after the session of gaming date `asOf`. */
export const closureSchema = z.object({
  destination: destinationSchema,
  asOf: calendarDateSchema,
  retiresCause: z.boolean(),
  /** In order. No other count is closed with it, and none of these at another figure. */
  covers: z.array(seenCountSchema),
});
export type Closure = z.infer<typeof closureSchema>;

export type Answer = {
  verdict: Verdict;
  cause: Cause;
  sessions_flagged: number;
  owner: string | null;
  escalate_now: boolean;
};

export const ANSWER_FIELDS = ["verdict", "cause", "sessions_flagged", "owner", "escalate_now"] as const;

function causeOf(verdict: Verdict, recorded: RecordedCause | null): Cause {
  if (verdict === "COUNT_INCOMPLETE") return "UNDETERMINED";
  if (verdict === "RECONCILED") return "NONE";
  if (verdict === "OFFSETTING_ERRORS") return "OFFSETTING_POSTING";
  return recorded ?? (verdict === "IN_TOLERANCE_NOISE" ? "NORMAL_VARIANCE" : "UNDETERMINED");
}

export function judge(before: Standing, session: Session): { standing: Standing; answer: Answer } {
  const verdict = session.ruled ?? verdictOf(session, before.history);
  const destination = DESTINATIONS[verdict];
  const closed = destination && session.closed?.[destination];
  const opens = destination !== undefined && !closed && !before.open.includes(destination);
  const standing = {
    history: isCounted(session) ? extendHistory(before.history, session.position, session.team) : before.history,
    cause: session.facts.cause ?? before.cause,
    handover: session.facts.handover ?? before.handover,
    flagged: before.flagged + (destination ? 1 : 0),
    open: opens ? [...before.open, destination].sort() : before.open,
  };
  const answer = {
    verdict,
    cause: causeOf(verdict, standing.cause),
    sessions_flagged: standing.flagged,
    owner: standing.handover ?? session.facts.supervisor,
    escalate_now: closed ? closed.opened : opens,
  };
  return { standing, answer };
}

/** The closures that take effect after the session of `last` and before that of `next`, where there is one. */
export function closuresBetween(closures: readonly Closure[], last: CalendarDate | null, next?: CalendarDate) {
  return closures.filter(({ asOf }) => last !== null && asOf >= last && (next === undefined || asOf < next));
}

export function afterClosures(standing: Standing, closures: readonly Closure[]): Standing {
  return closures.some((closure) => closure.retiresCause) ? { ...standing, cause: null } : standing;
}
