// The count room's graders, and the one bucket into which each miss falls.
import type { Graded, Grader } from "../../measures";
import { ANSWER_FIELDS } from "../decide/standing";
import { DESTINATIONS } from "../verdicts";

const STANDARD =
  "The corpus's key. The sample's is derived from planted facts and checked by the label gate; the others are model-labelled.";

export const escalates = (verdict: unknown) => typeof verdict === "string" && verdict in DESTINATIONS;

function fieldGrader(field: string, title: string, monitor: string, whenToUse: string): Grader {
  return {
    id: field.replaceAll("_", "-"),
    title,
    counts: "right",
    method: `Exact comparison of ${field} with the key.`,
    formula: `sessions with the right ${field} / all sessions`,
    standard: STANDARD,
    monitor,
    whenToUse,
    score: ({ agrees }) => ({ counted: agrees(field) }),
  };
}

export const GRADERS: Grader[] = [
  {
    id: "record",
    title: "Whole record",
    counts: "right",
    method: "Exact comparison of all five fields with the key.",
    formula: "sessions with all five fields right / all sessions",
    standard: STANDARD,
    monitor: "The share of records that are corrected before they are confirmed.",
    whenToUse: "As the headline. One misread note also fails the bank's later sessions, so compare arms by bank too.",
    score: ({ agrees }) => ({ counted: ANSWER_FIELDS.every(agrees) }),
  },
  fieldGrader("verdict", "Verdict", "Resolutions that give another verdict.", "To compare with published figures."),
  fieldGrader("cause", "Cause", "Corrections to the recorded cause.", "To see whether notes are read, and carried."),
  fieldGrader(
    "sessions_flagged",
    "Sessions flagged",
    "Records reopened by a replay.",
    "To see whether history is kept.",
  ),
  fieldGrader("owner", "Owner", "Corrections to the handover.", "To see whether escalations reach the right person."),
  fieldGrader(
    "escalate_now",
    "Escalate now",
    "Escalations closed as repeats.",
    "To see whether a matter is raised once.",
  ),
  {
    id: "band-visible",
    title: "Caught outside the band",
    counts: "right",
    method: "Among sessions that the key puts out of tolerance, whether the answer has any escalating verdict.",
    formula: "escalating answers / sessions outside the band",
    standard: STANDARD,
    monitor: "Recounts ordered by hand on sessions that were not flagged.",
    whenToUse: "As a floor: a band alone catches all of these. Never average it with the catches inside the band.",
    score: ({ key, answer }) =>
      key.expect.verdict === "OUT_OF_TOLERANCE" ? { counted: escalates(answer?.verdict) } : null,
  },
  {
    id: "band-invisible",
    title: "Caught inside the band",
    counts: "right",
    method:
      "Among sessions that the key calls a bias, a team link or offsetting errors, whether the answer has any escalating verdict.",
    formula: "escalating answers / sessions with a pattern",
    standard: STANDARD,
    monitor: "Drift items on banks that no verdict flagged.",
    whenToUse:
      "To see what the desk adds to a band. Read it beside false escalations, since flagging everything scores 100 %.",
    score: ({ key: { expect }, answer }) =>
      escalates(expect.verdict) && expect.verdict !== "OUT_OF_TOLERANCE"
        ? { counted: escalates(answer?.verdict) }
        : null,
  },
  {
    id: "false-escalation",
    title: "False escalations",
    counts: "error",
    method: "Among sessions on which the key raises nothing new, whether the answer escalates now.",
    formula: "answers that escalate now / quiet sessions",
    standard: STANDARD,
    monitor: "Escalations closed with nothing found.",
    whenToUse:
      "To price the catches, and to compare an arm with its stateless control, which raises open matters again.",
    score: ({ key, answer }) => (key.expect.escalate_now === false ? { counted: answer?.escalate_now === true } : null),
  },
];

const incomplete = ({ key, answer }: Graded) => [key.expect.verdict, answer?.verdict].includes("COUNT_INCOMPLETE");
const wrongVerdict = ({ agrees }: Graded) => !agrees("verdict");

/** The first that fits. */
export const BUCKETS: { id: string; title: string; fits(graded: Graded): boolean }[] = [
  { id: "no-verdict", title: "No verdict", fits: ({ answer }) => !answer?.verdict },
  {
    id: "completeness",
    title: "Wrong on whether the count was complete",
    fits: (graded) => wrongVerdict(graded) && incomplete(graded),
  },
  {
    id: "missed",
    title: "A finding was missed",
    fits: ({ key, answer }) => escalates(key.expect.verdict) && !escalates(answer?.verdict),
  },
  {
    id: "invented",
    title: "A quiet session was flagged",
    fits: ({ key, answer }) => !escalates(key.expect.verdict) && escalates(answer?.verdict),
  },
  { id: "other-verdict", title: "Another verdict of the same weight", fits: wrongVerdict },
  { id: "cause", title: "Wrong cause", fits: ({ agrees }) => !agrees("cause") },
  { id: "owner", title: "Wrong owner", fits: ({ agrees }) => !agrees("owner") },
  { id: "history", title: "Wrong count of flags, or wrong on what is open", fits: () => true },
];
