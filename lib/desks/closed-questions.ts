// The two questions that a small model can answer of a note: what it tells, unprompted, and whether one claim holds.
import { z } from "zod";
import type { Prompt, PromptPart, Question } from "./prompt";

/** Room for a few closed answers, however the model spaces them. */
export const SHORT_REPLY = 80;

/** An instruction with its worked examples. They are the same in every call, so a provider can cache them. */
export function taught(name: string, instruction: string, examples: [given: string, reply: object][]): PromptPart[] {
  return [
    { name, role: "system", text: instruction },
    ...examples.flatMap(([given, reply], at): PromptPart[] => [
      { name: `example ${at + 1} of ${name}`, role: "user", text: given },
      { name: `example ${at + 1} of ${name}, reply`, role: "assistant", text: JSON.stringify(reply) },
    ]),
  ];
}

const checkSchema = z.strictObject({ answer: z.enum(["yes", "no"]) });
const withClaim = (text: string, claim: string) => `${text}\nClaim: ${claim}.`;

type Private = Pick<Prompt, "names" | "withheld">;

/** Gives the way to ask whether a text states what the rules took from it. */
export function claimChecker(instruction: string, examples: [text: string, claim: string, answer: "yes" | "no"][]) {
  const worked = examples.map(([text, claim, answer]): [string, object] => [withClaim(text, claim), { answer }]);
  const fixed = taught("check", instruction, worked);
  return <Heard>(
    { text, claim, ...rest }: Private & { text: string; claim: string },
    hear: (holds: boolean) => Heard,
  ): Question<Heard, z.infer<typeof checkSchema>> => ({
    prompt: {
      parts: [...fixed, { name: "claim", role: "user", text: withClaim(text, claim) }],
      ...{ replySchema: checkSchema, maxOutputTokens: SHORT_REPLY, ...rest },
    },
    answer: ({ answer }) => hear(answer === "yes"),
  });
}

/** One answer on the note that starts at `at` in its document. */
export interface NoteAnswer<Sorted> {
  at: number;
  /** What the model said of the note, with no sight of the rules' reading. */
  sorted?: Sorted;
  /** Whether it then granted the rules' claim. */
  holds?: boolean;
}

export function answersOn<Sorted>(heard: readonly NoteAnswer<Sorted>[], at: number): Omit<NoteAnswer<Sorted>, "at"> {
  return heard.filter((answer) => answer.at === at).reduce((all, answer) => ({ ...all, ...answer }), {});
}
