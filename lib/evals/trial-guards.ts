// Works out a trial's guards from its inputs.
import { z } from "zod";
import { groupBy } from "@/lib/core/collections";
import type { Prompt } from "@/lib/desks/prompt";
import { withoutSupervision } from "@/lib/desks/supervision";
import { redactPrompt } from "@/lib/model/redact";
import { isPaid } from "./arms";
import type { Corpus } from "./corpus";
import { digest } from "./digest";
import type { Guards } from "./guards";
import type { ModelSetup } from "./run";
import type { Trial } from "./trial";

/** Raised when the harness's own way of marking a case changes. */
const GRADING_VERSION = 1;

type Guard = Guards["arm"];

const plain = (label: string): Guard => ({ digest: digest(label), label });
const named = (name: string, data: unknown): Guard => ({
  digest: digest(data),
  label: `${name} ${digest(data).slice(0, 8)}`,
});
const NONE = plain("none");

/** For every document of the corpus, so that a subset or the rules' doubt does not change the guard. */
function promptsOf({ bench: { reader, measures, cases, books, policy }, arm }: Trial): Prompt[] {
  const questions =
    arm.answers === "whole-job-prompt"
      ? measures.wholeJob(cases, books, policy, { stateless: arm.stateless })
      : cases.flatMap((subject) => [...reader.questions(subject, policy, false).values()]);
  return questions.map(({ prompt }) => prompt);
}

function promptGuard(prompts: Prompt[]): Guard {
  if (prompts.length === 0) return NONE;
  const byName = groupBy(
    prompts.flatMap(({ parts }) => parts),
    ({ name, role }) => `[${name}, ${role}]`,
  );
  const template = [...byName].map(([heading, parts]) => {
    const [text, ...others] = new Set(parts.map((part) => part.text));
    return `${heading}\n${others.length === 0 && parts.length > 1 ? text : "(differs by document)"}`;
  });
  const sent = prompts.map((prompt) => digest([redactPrompt(prompt).parts, z.toJSONSchema(prompt.replySchema)]));
  return { ...named("prompt", sent), text: template.join("\n\n") };
}

function casesGuard({ kind, scope: { whole, subset, unanswered } }: Trial): Guard {
  const unit = kind === "probe" ? "pairs" : "cases";
  if (!subset && unanswered.length === 0) return { digest: digest([kind]), label: `all ${whole} ${unit}` };
  const count = (subset?.length ?? whole) - unanswered.length;
  return { digest: digest([kind, subset, unanswered]), label: `${count} of ${whole} ${unit}` };
}

function modelGuards(trial: Trial, model: ModelSetup | null): Pick<Guards, "prompt" | "model" | "output" | "sampling"> {
  if (!model || !isPaid(trial.arm)) return { prompt: NONE, model: NONE, output: NONE, sampling: NONE };
  const prompts = promptsOf(trial);
  const limit = prompts.reduce((most, { maxOutputTokens }) => Math.max(most, maxOutputTokens), 0);
  const sampling = [
    model.temperature !== null && `temperature ${model.temperature}`,
    model.reasoningEffort && `${model.reasoningEffort} effort`,
  ];
  return {
    prompt: promptGuard(prompts),
    model: plain(`${model.model} (${model.provider})`),
    output: plain(`at most ${limit + model.reasoningTokens} tokens`),
    sampling: plain(sampling.filter(Boolean).join(", ") || "the provider's default"),
  };
}

export function guardsOf(trial: Trial, corpus: Corpus, model: ModelSetup | null): Guards {
  const { measures } = trial.bench;
  const policy = withoutSupervision(trial.bench.policy);
  const marking =
    trial.kind === "probe"
      ? measures.probes.map(({ id }) => id)
      : measures.graders.map(({ id, formula }) => [id, formula]);
  return {
    corpus: named(corpus.name, corpus.digest),
    key: corpus.keyed === 0 ? NONE : named("key", corpus.keyDigest),
    cases: casesGuard(trial),
    policy: { ...named("policy", policy), text: JSON.stringify(policy, null, 2) },
    grader: named(`${trial.kind === "probe" ? "probes" : "graders"} v${GRADING_VERSION}`, [GRADING_VERSION, marking]),
    arm: plain(trial.arm.id),
    ...modelGuards(trial, model),
  };
}
