// The count room's label gate.
import { z } from "zod";
import { holdsTables, inbox } from "../../check-key/documents";
import { type Gate, runGate } from "../../check-key/gate";
import { Fault, type Key, messageOf, parsed, whichHold } from "../../check-key/keys";
import type { CorpusFiles, GateResult } from "../../measures";
import { CAUSE_OF_EVENT, CAUSE_OF_VERDICT, deriveAnswer, ESCALATING } from "./derive";
import { factsSchema, identify, readSheet } from "./sheet";

function contradictions({ expect }: Key): string[] {
  const { verdict, cause, sessions_flagged: flagged, escalate_now: escalateNow } = expect;
  if (typeof verdict !== "string") return [];
  const escalates = ESCALATING.includes(verdict);
  const fixedCause = CAUSE_OF_VERDICT.get(verdict);
  const withNoCause = verdict === "IN_TOLERANCE_NOISE" ? "NORMAL_VARIANCE" : "UNDETERMINED";
  const causes = fixedCause ? [fixedCause] : [...CAUSE_OF_EVENT.values(), withNoCause];
  return whichHold([
    [typeof cause === "string" && !causes.includes(cause), `${verdict} cannot have the cause ${String(cause)}`],
    [escalateNow === true && !escalates, `${verdict} cannot have escalate_now true`],
    [flagged === 0 && escalates, `${verdict} cannot have sessions_flagged 0`],
  ]);
}

const gate: Gate = {
  codeField: "verdict",
  fields: {
    verdict: z.enum([...ESCALATING, "COUNT_INCOMPLETE", "IN_TOLERANCE_NOISE", "RECONCILED"]).nullable(),
    cause: z.string().nullable(),
    sessions_flagged: z.int().nonnegative().nullable(),
    owner: z.string().nullable(),
    escalate_now: z.boolean().nullable(),
  },
  kinds: {
    reconciled: "RECONCILED",
    noise: "IN_TOLERANCE_NOISE",
    "out-of-tolerance": "OUT_OF_TOLERANCE",
    "structured-bias": "STRUCTURED_BIAS",
    "team-linked": "TEAM_LINKED",
    "offset-slip": "OFFSETTING_ERRORS",
    "offset-sentence": "OFFSETTING_ERRORS",
    incomplete: "COUNT_INCOMPLETE",
    "cause-slip": null,
    "cause-sentence": null,
    "handover-slip": null,
    "handover-sentence": null,
    decoy: null,
  },

  inspector(files) {
    const documents = inbox(files);
    const ids = new Set(documents.flatMap(({ stem, text }) => [stem, identify(text).id]));
    const hasTables = holdsTables(documents);
    return (key) => [...whichHold([[!ids.has(key.id) && !hasTables, "has no document"]]), ...contradictions(key)];
  },

  deriver(files, keys) {
    const factsById = new Map(keys.map((key) => [key.id, key.facts]));
    const sessions = inbox(files)
      .map(({ text }) => ({ ...identify(text), text }))
      .sort((a, b) => a.date.localeCompare(b.date));
    const read = ({ id, text }: { id: string; text: string }) =>
      readSheet(text, parsed(factsSchema, factsById.get(id), "facts").statements);
    const readEarlier = (session: { id: string; text: string }) => {
      try {
        return read(session);
      } catch (error) {
        throw new Fault(`rests on ${session.id}: ${messageOf(error)}`);
      }
    };
    return (key) => {
      const today = sessions.find(({ id }) => id === key.id);
      if (!today) throw new Fault("has no sheet to derive its key from");
      const earlier = sessions.slice(0, sessions.indexOf(today)).filter(({ bank }) => bank === today.bank);
      return deriveAnswer(read(today), earlier.map(readEarlier));
    };
  },
};

export function checkKey(files: CorpusFiles): GateResult {
  return runGate(gate, files);
}
