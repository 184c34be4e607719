// How the branch desk asks a model: of each note, what it tells, and whether it states the cause that the rules took.
import { weekdayOf } from "@/lib/core/calendar";
import { sentenceCase } from "@/lib/core/words";
import { SHORT_REPLY } from "@/lib/desks/closed-questions";
import type { ModelReader, Question } from "@/lib/desks/prompt";
import type { CashFacts } from "../facts";
import { type CashPolicy, WEEKDAYS } from "../policy";
import { oneLine } from "../read/cells";
import { namesOf, notesOf } from "./notes";
import { type Heard, opinionOf } from "./opinion";
import { checkClaim, CLAIMS, onDrawer, type Sorted, sortedSchema, SORTING_PARTS } from "./questions";

export const cashModelReader: ModelReader<CashPolicy, CashFacts, Heard> = {
  questions(subject, policy, onlyDoubts) {
    const { facts } = subject.reading;
    const weekday = facts.business_date && WEEKDAYS[weekdayOf(facts.business_date)];
    const drawer = [facts.station ?? "A drawer", weekday ?? []].flat().map(sentenceCase).join(", ");
    const kept = {
      names: namesOf(facts),
      withheld: ["The branch, the custodian, the balances and every row of the panels."],
    };
    const questions = new Map<string, Question<Heard>>();
    notesOf(subject, policy).forEach(({ block, told: [told, ...more], unsettled }, index) => {
      if (onlyDoubts && unsettled.length === 0) return;
      const [at, text] = [block.start, onDrawer(drawer, oneLine(block.text))];
      const parts = [...SORTING_PARTS, { name: "note", role: "user", text } as const];
      questions.set(`note-${index + 1}`, {
        prompt: { parts, replySchema: sortedSchema, maxOutputTokens: SHORT_REPLY, ...kept },
        answer: (sorted: Sorted) => ({ at, sorted }),
      });
      if (!told || more.length > 0 || !unsettled.some(({ hinge }) => hinge === "stated" || hinge === "unexplained"))
        return;
      questions.set(
        `check-${index + 1}`,
        checkClaim({ text, claim: CLAIMS[told.cause], ...kept }, (holds) => ({ at, holds })),
      );
    });
    return questions;
  },
  opinion: opinionOf,
};
