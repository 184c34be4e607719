// The inputs of a run. Two runs are differenced only when all of them agree.
import { createPatch } from "diff";
import { z } from "zod";

export const GUARD_NAMES = [
  "corpus",
  "key",
  "cases",
  "policy",
  "prompt",
  "grader",
  "arm",
  "model",
  "output",
  "sampling",
] as const;
export type GuardName = (typeof GUARD_NAMES)[number];

/** A paired test varies the rest on purpose, and takes the cases that both runs graded. */
export const PAIRING_GUARDS: readonly GuardName[] = ["corpus", "key", "policy", "grader"];

const guardSchema = z.object({
  /** What is compared. */
  digest: z.string(),
  /** What is shown. */
  label: z.string(),
  /** For the guards that have a diff. */
  text: z.string().optional(),
});
export const guardsSchema = z.record(z.enum(GUARD_NAMES), guardSchema);
export type Guards = z.infer<typeof guardsSchema>;

export interface GuardDifference {
  guard: GuardName;
  first: string;
  second: string;
  /** Unified, for the prompt and the policy. */
  diff: string | null;
}

export function differingGuards(first: Guards, second: Guards): GuardName[] {
  const differs = (name: GuardName) => first[name].digest !== second[name].digest;
  // The prompt's digest covers the documents inside it, so across corpora only its fixed text can be compared.
  const promptDiffers = differs("corpus") ? first.prompt.text !== second.prompt.text : differs("prompt");
  return GUARD_NAMES.filter((name) => (name === "prompt" ? promptDiffers : differs(name)));
}

function diffOf(guard: GuardName, before?: string, after?: string): string | null {
  if (before === undefined || after === undefined || before === after) return null;
  const patch = createPatch(guard, `${before}\n`, `${after}\n`, undefined, undefined, { context: 2 });
  return patch.slice(patch.indexOf("@@"));
}

export function guardDifferences(first: Guards, second: Guards): GuardDifference[] {
  return differingGuards(first, second).map((guard) => ({
    guard,
    first: first[guard].label,
    second: second[guard].label,
    diff: diffOf(guard, first[guard].text, second[guard].text),
  }));
}
