// The arms of a desk, as data: what answers, with which prompt and context.
import { UsageError } from "@/lib/core/problem";
import type { Floor, Measures } from "@/lib/desks/measures";
import type { Grading } from "./results";

export type Arm = { id: string; title: string; description: string } & (
  | { answers: "commonest" }
  | { answers: "floor"; floor: Floor }
  | { answers: "rules" }
  | { answers: "reading-prompt"; onlyUnsure: boolean }
  | { answers: "whole-job-prompt"; stateless: boolean }
);

export const RULES_ARM: Arm = {
  id: "rules",
  title: "Rules",
  description: "The free reader that live work uses; the engine decides.",
  answers: "rules",
};

const NULL_ARM: Arm = {
  id: "null",
  title: "Commonest answer",
  description: "The key's commonest answer, every time.",
  answers: "commonest",
};

const MODEL_ARMS: Arm[] = [
  {
    id: "floor-first",
    title: "Floor first",
    description: "The rules, with the model's second opinion only where they are unsure.",
    answers: "reading-prompt",
    onlyUnsure: true,
  },
  {
    id: "model-read",
    title: "Model reads",
    description: "The rules, with the model's second opinion on every document.",
    answers: "reading-prompt",
    onlyUnsure: false,
  },
  {
    id: "model",
    title: "Model, whole job",
    description: "One call gets the whole job. Graded raw, and again with only its reading kept, as a second opinion.",
    answers: "whole-job-prompt",
    stateless: false,
  },
];

const STATELESS_ARM: Arm = {
  id: "stateless",
  title: "Model, no history",
  description: "The whole job with the carried history replaced by one neutral line.",
  answers: "whole-job-prompt",
  stateless: true,
};

/** From the cheapest to the dearest. */
export function armsOf({ floors, carriesHistory }: Measures): Arm[] {
  const weaker = floors.map((floor): Arm => {
    const { id, title, description } = floor;
    return { id, title, description, answers: "floor", floor };
  });
  return [NULL_ARM, ...weaker, RULES_ARM, ...MODEL_ARMS, ...(carriesHistory ? [STATELESS_ARM] : [])];
}

export function armNamed(measures: Measures, id: string): Arm {
  const arms = armsOf(measures);
  const arm = arms.find((candidate) => candidate.id === id);
  if (!arm) throw new UsageError(`This desk has no arm "${id}". Choose ${arms.map((each) => each.id).join(", ")}.`);
  return arm;
}

export function isPaid({ answers }: Arm): boolean {
  return answers === "reading-prompt" || answers === "whole-job-prompt";
}

/** What the two gradings of a paid arm's run are called. */
export function gradingWords(armId: string): Record<Grading, string> {
  const reads = MODEL_ARMS.some(({ id, answers }) => id === armId && answers === "reading-prompt");
  return reads ? { final: "rules first", raw: "model first" } : { final: "rechecked", raw: "raw" };
}
