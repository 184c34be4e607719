// How the count room asks a model: of each note, what it tells, and whether it states the fact that the rules took.
import { SHORT_REPLY } from "../../closed-questions";
import type { ModelReader, Question } from "../../prompt";
import type { SessionFacts } from "../facts";
import type { DropPolicy } from "../policy";
import { readForm } from "../read";
import { oneLine } from "../read/remarks";
import { notesOf } from "./notes";
import { type Heard, opinionOf } from "./opinion";
import { checkClaim, claimOf, onSheet, type Sorted, sortedSchema, SORTING_PARTS } from "./questions";
import { withheldFrom } from "./withheld";

export const dropModelReader: ModelReader<DropPolicy, SessionFacts, Heard> = {
  questions({ document, hints }, policy, onlyDoubts) {
    const form = readForm(document, hints, policy);
    const { location, team, supervisor } = form.facts;
    const bank = form.facts.bank ?? "unnamed";
    const place = [bank, location?.split(" (")[0], team && `team ${team}`].filter(Boolean).join(", ");
    const kept = {
      names: supervisor === null ? [] : [supervisor],
      withheld: [
        "Every figure, slip and other note",
        ...withheldFrom(document, ["bank", "position", "recorded", "notes"]),
      ],
    };
    const questions = new Map<string, Question<Heard>>();
    notesOf(form).forEach(({ entry: { start: at, text }, told: [told, ...more], doubts }, index) => {
      if (onlyDoubts && doubts.length === 0) return;
      const parts = [...SORTING_PARTS, { name: "note", role: "user", text: onSheet(place, oneLine(text)) } as const];
      questions.set(`note-${index + 1}`, {
        prompt: { parts, replySchema: sortedSchema, maxOutputTokens: SHORT_REPLY, ...kept },
        answer: (sorted: Sorted) => ({ at, sorted }),
      });
      if (!told || more.length > 0 || doubts.length === 0) return;
      const claim = { text: onSheet(bank, oneLine(text)), claim: claimOf(told, bank), ...kept };
      questions.set(
        `check-${index + 1}`,
        checkClaim(claim, (holds) => ({ at, holds })),
      );
    });
    return questions;
  },
  opinion: opinionOf,
};
