// Lets an arm answer the chosen cases of a bench. Whatever reads, the same engine decides.
import type { Printed } from "@/lib/desks/desk";
import { seated, unread } from "@/lib/desks/opinion";
import type { Case, Question } from "@/lib/desks/prompt";
import type { Call } from "@/lib/model/call";
import type { Verdict } from "@/lib/model/verdict";
import type { Arm } from "./arms";
import { type Bench, decideBench, isSure } from "./bench";
import { consult, type Consulted, failureOf, type Put } from "./consult";
import { codeIn, commonestAnswer } from "./key";
import type { Failure } from "./results";

/** A call, with the slot that finds it again in its run. It has `failed` when it gave no verdict. */
export type SlottedCall = Call & { slot: string; failed: boolean };

/** Puts a question to a model, or to its stored replies. Null when there is no call for it. */
export type Ask = <Result>(
  slot: string,
  question: Question<Result>,
) => Promise<{ call: Call; slot: string; verdict: Verdict<Result> } | null>;

export interface Answer {
  final: Printed | null;
  /** Present only where a model answers. */
  raw?: Printed | null;
  failure: Failure | null;
  calls: SlottedCall[];
}

/** What a model made of one document. `whole` is its own record, where it was given the whole job. */
type Heard = Consulted & { whole?: Printed };

const NO_DOCUMENT: Failure = { cause: "no_document", why: "No document of the corpus was read with this id." };

type Listener = (subject: Case, place: number, put: Put) => Promise<Heard | null>;

function listenerOf(bench: Bench, arm: Arm, byRules: ReadonlyMap<string, Printed>): Listener {
  if (arm.answers === "whole-job-prompt") {
    const questions = bench.measures.wholeJob(bench.cases, bench.books, bench.policy, { stateless: arm.stateless });
    return async (_subject, place, put) => {
      const question = questions[place];
      const verdict = question ? await put("whole-job", question) : null;
      if (verdict?.kind !== "answered") return verdict && failureOf(verdict);
      return { opinion: verdict.result.opinion, whole: verdict.result.raw };
    };
  }
  const onlyDoubts = arm.answers === "reading-prompt" && arm.onlyUnsure;
  return async (subject, _place, put) =>
    onlyDoubts && isSure(byRules.get(subject.reading.id) ?? null)
      ? {}
      : consult({ ...bench, onlyDoubts }, subject, put);
}

async function answerByModel(bench: Bench, arm: Arm, ids: readonly string[], ask: Ask) {
  const byRules = decideBench(bench);
  const listen = listenerOf(bench, arm, byRules);
  const chosen = new Set(ids);
  const listening = bench.cases.map(async (subject, place) => {
    const { reading } = subject;
    if (!chosen.has(reading.id)) return [];
    const calls: SlottedCall[] = [];
    const heard = await listen(subject, place, async (stage, question) => {
      const asked = await ask(`${reading.id}/${stage}`, question);
      if (asked) calls.push({ ...asked.call, slot: asked.slot, failed: asked.verdict.kind === "no_verdict" });
      return asked?.verdict ?? null;
    });
    return heard ? [{ ...heard, reading, calls }] : [];
  });
  const heard = (await Promise.all(listening)).flat();

  function recordsWith(modelFirst: (id: string) => boolean) {
    const readings = heard.map(({ reading, opinion, failure }) => {
      if (opinion) return seated(bench, opinion, modelFirst(reading.id));
      return failure ? unread(reading, failure.why) : reading;
    });
    return decideBench(bench, new Map(readings.map((reading) => [reading.id, reading])));
  }
  const records = recordsWith((id) => codeIn(byRules.get(id) ?? null, bench.measures.codeField) === null);
  const led = arm.answers === "reading-prompt" ? recordsWith(() => true) : null;
  const lost = ids.filter((id) => !byRules.has(id));
  return new Map<string, Answer>([
    ...lost.map((id): [string, Answer] => [id, { final: null, raw: null, failure: NO_DOCUMENT, calls: [] }]),
    ...heard.map(({ reading: { id }, whole, failure = null, calls }): [string, Answer] => [
      id,
      { final: records.get(id) ?? null, raw: whole ?? led?.get(id) ?? null, failure, calls },
    ]),
  ]);
}

/** By id. A case for which `ask` has no call has no entry. */
export async function answerCases(
  bench: Bench,
  arm: Arm,
  ids: readonly string[],
  ask: Ask,
): Promise<Map<string, Answer>> {
  const free = (recordOf: (id: string) => Printed | undefined) =>
    new Map(
      ids.map((id): [string, Answer] => {
        const final = recordOf(id) ?? null;
        return [id, { final, failure: final ? null : NO_DOCUMENT, calls: [] }];
      }),
    );
  switch (arm.answers) {
    case "commonest": {
      const answer = commonestAnswer(bench.keys, bench.measures.codeField);
      return free((id) => ({ id, ...answer }));
    }
    case "floor": {
      const answers = arm.floor.answer(bench.cases, bench.books, bench.policy);
      const records = new Map(bench.cases.map(({ reading }, place) => [reading.id, answers[place]]));
      return free((id) => records.get(id));
    }
    case "rules": {
      const records = decideBench(bench);
      return free((id) => records.get(id));
    }
    default:
      return answerByModel(bench, arm, ids, ask);
  }
}
