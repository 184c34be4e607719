// Judges a bank's latest session from all of its sheets so far, under rules C-2 to C-8.
import type { Derived } from "../../check-key/keys";
import type { Sheet } from "./sheet";

export const ESCALATING = ["OFFSETTING_ERRORS", "OUT_OF_TOLERANCE", "TEAM_LINKED", "STRUCTURED_BIAS"];
export const CAUSE_OF_EVENT = new Map([
  ["BILL_JAM", "BILL_JAM_UNDERCOUNT"],
  ["TEAM_PROCEDURE", "TEAM_PROCEDURE"],
  ["DEVICE_FAULT", "DEVICE_FAULT"],
]);
export const CAUSE_OF_VERDICT = new Map([
  ["COUNT_INCOMPLETE", "UNDETERMINED"],
  ["RECONCILED", "NONE"],
  ["OFFSETTING_ERRORS", "OFFSETTING_POSTING"],
]);

const records = (sheet: Sheet, type: string) => sheet.events.some((event) => event.type === type);
const isCounted = (sheet: Sheet) => sheet.variance !== null && !records(sheet, "MISSING");
const sizeOf = (sheet: Sheet) => Math.abs(sheet.variance ?? 0);
const signOf = (sheet: Sheet) => Math.sign(sheet.variance ?? 0);
const isMaterial = (sheet: Sheet) => sizeOf(sheet) >= sheet.floor;

function verdictOf(today: Sheet, earlier: Sheet[]): string {
  if (!isCounted(today)) return "COUNT_INCOMPLETE";
  if (records(today, "OFFSET")) return "OFFSETTING_ERRORS";
  if (sizeOf(today) > today.band) return "OUT_OF_TOLERANCE";
  if (!isMaterial(today)) return "RECONCILED";
  const history = earlier.filter(isCounted);
  const material = history.filter(isMaterial);
  const tiedUnderAnother = history.some((sheet) => !isMaterial(sheet) && sheet.team !== today.team);
  if (material.length > 0 && material.every(({ team }) => team === today.team) && tiedUnderAnother)
    return "TEAM_LINKED";
  const oneSign = material.every((sheet) => signOf(sheet) === signOf(today));
  return oneSign && material.length >= today.sessionsToConvict ? "STRUCTURED_BIAS" : "IN_TOLERANCE_NOISE";
}

/** Nobody closes an escalation inside a corpus, and each escalating verdict has a place of its own. */
export function deriveAnswer(today: Sheet, earlier: Sheet[]): Derived {
  const verdict = verdictOf(today, earlier);
  const earlierVerdicts = earlier.map((sheet, index) => verdictOf(sheet, earlier.slice(0, index)));
  const events = [...earlier, today].flatMap((sheet) => sheet.events);
  const recordedCause = events.flatMap(({ type }) => CAUSE_OF_EVENT.get(type) ?? []).at(-1);
  const withNoCause = verdict === "IN_TOLERANCE_NOISE" ? "NORMAL_VARIANCE" : "UNDETERMINED";
  return {
    verdict: [verdict],
    cause: [CAUSE_OF_VERDICT.get(verdict) ?? recordedCause ?? withNoCause],
    sessions_flagged: [[...earlierVerdicts, verdict].filter((each) => ESCALATING.includes(each)).length],
    owner: [events.findLast(({ type }) => type === "HANDOVER")?.name ?? today.supervisor],
    escalate_now: [ESCALATING.includes(verdict) && !earlierVerdicts.includes(verdict)],
  };
}
