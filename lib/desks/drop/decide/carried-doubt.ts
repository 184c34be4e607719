// Carries doubt by also folding each other way that an unsettled note could be read, and comparing the answers.
import { z } from "zod";
import type { Doubt } from "../../desk";
import { isNotedField, type Noted, NOTED_FIELDS, type NotedField } from "../facts";
import type { Session } from "./rules";
import {
  afterClosures,
  type Answer,
  ANSWER_FIELDS,
  type Closure,
  judge,
  type Standing,
  standingSchema,
} from "./standing";

/** Past this many, the other readings are no longer followed and every later record is unsure. */
const MOST_ALTERNATIVES = 24;

export const carriedDoubtSchema = z.object({
  /** Where the bank would stand had the notes of the session `source` meant something else. */
  alternatives: z.array(z.object({ source: z.string(), standing: standingSchema })),
  /** The first session whose doubt could change anything after it. */
  blanket: z.string().nullable(),
});
type CarriedDoubt = z.infer<typeof carriedDoubtSchema>;

export const NO_DOUBT: CarriedDoubt = { alternatives: [], blanket: null };

function otherReading(field: NotedField, session: Session, settled: Standing): Partial<Noted> {
  switch (field) {
    case "cause":
      return { cause: settled.cause === "DEVICE_FAULT" ? "TEAM_PROCEDURE" : "DEVICE_FAULT" };
    case "handover":
      return { handover: `not ${settled.handover ?? "the supervisor"}` };
    case "offsetting":
      return { offsetting: !session.facts.offsetting };
    case "missing":
      return { missing: session.facts.missing === null ? "something" : null };
  }
}

/** A sentence about the count that was not understood may be of any of the three kinds, whichever it looked like. */
function fieldsInDoubt(doubts: readonly Doubt[]): NotedField[] {
  const doubted = doubts.map((doubt) => doubt.field).filter(isNotedField);
  const ofTheCount = doubted.some((field) => field !== "handover");
  return NOTED_FIELDS.filter((field) => (field === "handover" ? doubted.includes(field) : ofTheCount));
}

/** The session as it was read comes first. */
function readingsOf(session: Session, fields: readonly NotedField[], settled: Standing): Session[] {
  return fields.reduce(
    (sessions, field) => [
      ...sessions,
      ...sessions.map((one) => ({ ...one, facts: { ...one.facts, ...otherReading(field, session, settled) } })),
    ],
    [session],
  );
}

const unsettledSince = (source: string) =>
  `${source} is unsettled and could change this record. Confirm or correct it first.`;

export function blanketed(carried: CarriedDoubt, id: string): CarriedDoubt {
  return { alternatives: [], blanket: carried.blanket ?? id };
}

interface Today {
  id: string;
  doubts: readonly Doubt[];
  session: Session;
  closures: readonly Closure[];
  before: Standing;
  judged: { standing: Standing; answer: Answer };
}

/** The doubts, today's and earlier, that could change today's answer; and those that later sessions inherit. */
export function weighDoubts(carried: CarriedDoubt, today: Today): { carried: CarriedDoubt; unsure: string[] } {
  const { id, doubts, session, before, judged } = today;
  if (doubts.length === 0 && carried.alternatives.length === 0 && carried.blanket === null)
    return { carried, unsure: [] };

  if (carried.blanket !== null)
    return { carried, unsure: [...new Set(doubts.map((doubt) => doubt.text)), unsettledSince(carried.blanket)] };

  const differs = (answer: Answer) => ANSWER_FIELDS.some((field) => answer[field] !== judged.answer[field]);
  const fields = fieldsInDoubt(doubts);
  const readings = readingsOf(session, fields, judged.standing);
  const own = readings.slice(1).map((reading) => ({ source: id, ...judge(before, reading) }));
  const inherited = carried.alternatives.flatMap(({ source, standing }) =>
    readings.map((reading) => ({ source, ...judge(afterClosures(standing, today.closures), reading) })),
  );

  const sources = carried.alternatives
    .filter((_, index) => differs(inherited[index * readings.length]?.answer ?? judged.answer))
    .map(({ source }) => source);
  const alternatives = distinct([...own, ...inherited], judged.standing);
  // A note that changes nothing today is still raised here when it changes what is carried: here is where it is settled.
  const notesMatter =
    [...own, ...inherited].some(({ answer }) => differs(answer)) || distinct(own, judged.standing).length > 0;
  const unsure = [
    ...doubts.filter((doubt) => notesMatter || !isNotedField(doubt.field)).map((doubt) => doubt.text),
    ...sources.map(unsettledSince),
  ];

  // The chart is not folded a second time, so a doubt about whether a session belongs on it cannot be followed.
  const unfollowable =
    doubts.some(({ field }) => !isNotedField(field) && field !== "supervisor") ||
    (fields.includes("missing") && session.policy.pattern_rule === "drift");
  const giveUp = unfollowable || alternatives.length > MOST_ALTERNATIVES;
  return { carried: giveUp ? blanketed(carried, id) : { alternatives, blanket: null }, unsure: [...new Set(unsure)] };
}

function distinct(alternatives: CarriedDoubt["alternatives"], settled: Standing): CarriedDoubt["alternatives"] {
  const seen = new Set([signatureOf(settled)]);
  return alternatives.flatMap(({ source, standing }) => {
    const signature = signatureOf(standing);
    if (seen.has(signature)) return [];
    seen.add(signature);
    return [{ source, standing }];
  });
}

function signatureOf({ history, cause, handover, flagged, open }: Standing): string {
  return JSON.stringify([history.run, history.materialTeams, history.tieTeams, cause, handover, flagged, open]);
}
