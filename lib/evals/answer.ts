// Lets an arm answer the chosen cases of a bench. Whatever reads, the same engine decides.
import type { Printed, Reading } from "@/lib/desks/desk";
import type { Case, Question } from "@/lib/desks/prompt";
import type { Call } from "@/lib/model/call";
import type { Verdict } from "@/lib/model/verdict";
import type { Arm } from "./arms";
import { type Bench, decideBench, isSure } from "./bench";
import { commonestAnswer } from "./key";
import type { Failure } from "./results";

/** A call, with the slot that finds it again in its run. */
export type SlottedCall = Call & { slot: string };

/** Puts a question to a model, or to its stored replies. Null when there is no call for it. */
export type Ask = <Result>(
  slot: string,
  question: Question<Result>,
) => Promise<{ call: SlottedCall; verdict: Verdict<Result> } | null>;

export interface Answer {
  final: Printed | null;
  /** Present only for the whole-job prompt. */
  raw?: Printed | null;
  failure: Failure | null;
  calls: SlottedCall[];
}

/** What a model made of one document. */
interface Heard extends Omit<Answer, "final"> {
  reading: Reading | null;
}

const NO_DOCUMENT: Failure = { cause: "no_document", why: "No document of the corpus was read with this id." };

async function hearReading({ reader, books, policy }: Bench, subject: Case, ask: Ask): Promise<Heard | null> {
  const stages = {
    read: (now: Case) => reader.reading(now, policy, books),
    "follow-up": (now: Case) => reader.followUp?.(now, books, policy),
  };
  const calls: SlottedCall[] = [];
  let { reading } = subject;
  for (const [stage, questionOf] of Object.entries(stages)) {
    const question = questionOf({ ...subject, reading });
    if (!question) continue;
    const asked = await ask(`${subject.reading.id}/${stage}`, question);
    if (!asked) return null;
    const { call, verdict } = asked;
    calls.push(call);
    if (verdict.kind === "no_verdict") return { reading: null, failure: failureOf(verdict), calls };
    reading = verdict.result;
  }
  return { reading, failure: null, calls };
}

async function hearWholeJob(id: string, question: Question<{ raw: Printed; reading: Reading }>, ask: Ask) {
  const asked = await ask(`${id}/whole-job`, question);
  if (!asked) return null;
  const { call, verdict } = asked;
  if (verdict.kind === "answered") return { ...verdict.result, failure: null, calls: [call] };
  return { reading: null, raw: null, failure: failureOf(verdict), calls: [call] };
}

function failureOf({ cause, why }: Failure): Failure {
  return { cause, why };
}

function listenerOf(bench: Bench, arm: Arm, ask: Ask): (subject: Case, place: number) => Promise<Heard | null> {
  if (arm.answers === "whole-job-prompt") {
    const questions = bench.measures.wholeJob(bench.cases, bench.books, bench.policy, { stateless: arm.stateless });
    return async ({ reading }, place) => {
      const question = questions[place];
      return question ? hearWholeJob(reading.id, question, ask) : null;
    };
  }
  const floor = arm.answers === "reading-prompt" && arm.onlyUnsure ? decideBench(bench) : null;
  return async (subject) => {
    const kept: Heard = { reading: subject.reading, failure: null, calls: [] };
    if (!floor) return hearReading(bench, subject, ask);
    if (isSure(floor.get(subject.reading.id) ?? null)) return kept;
    const heard = await hearReading(bench, subject, ask);
    // As in live work, a failed call leaves the rules' unsure record standing.
    return heard && { ...heard, reading: heard.reading ?? subject.reading };
  };
}

async function answerByModel(bench: Bench, arm: Arm, ids: readonly string[], ask: Ask) {
  const listen = listenerOf(bench, arm, ask);
  const subjects = new Map(bench.cases.map((subject, place) => [subject.reading.id, { subject, place }]));
  const unread: Heard = { reading: null, failure: NO_DOCUMENT, calls: [] };
  if (arm.answers === "whole-job-prompt") unread.raw = null;
  const heard = await Promise.all(
    ids.map(async (id) => {
      const found = subjects.get(id);
      return { id, result: found ? await listen(found.subject, found.place) : unread };
    }),
  );
  const readings = new Map(heard.flatMap(({ id, result }) => (result?.reading ? [[id, result.reading]] : [])));
  const records = decideBench(bench, readings);
  return new Map(
    heard.flatMap(({ id, result }): [string, Answer][] => {
      if (!result) return [];
      const { reading, ...rest } = result;
      return [[id, { ...rest, final: reading && (records.get(id) ?? null) }]];
    }),
  );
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
