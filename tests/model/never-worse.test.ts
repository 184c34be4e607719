// No reply, valid or not, changes what the rules suggest, unless they reach no decision or a run has earned the model its place.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { MEASURES } from "@/lib/desks/measures-registry";
import { answerCases } from "@/lib/evals/answer";
import { armNamed } from "@/lib/evals/arms";
import { decideBench, isSure } from "@/lib/evals/bench";
import { redactPrompt } from "@/lib/model/redact";
import { verdictOf } from "@/lib/model/verdict";
import { readWithModel } from "@/lib/workflow/model/reading";
import { workDocuments } from "@/lib/workflow/import/documents";
import { importLedger } from "@/lib/workflow/import/ledger";
import { currentOutcomes } from "@/lib/workflow/records/record";
import { seededRandom } from "@/lib/core/random";
import { freshContext } from "../support/context";
import { readCorpus } from "./corpus";
import { mockFor } from "./support";

const DESKS = Object.keys(MEASURES);
const BROKEN = [{ text: "" }, { text: "null" }, { text: '{"topic":' }, { text: "No.", ending: "refused" }];

/** Any reply that the schema allows. A text is most often a figure, name or phrase that the prompt holds. */
function anyValue(schema, sent, random) {
  const pick = (choices) => choices[Math.floor(random.fraction() * choices.length)];
  if (schema.enum) return schema.enum.includes("happened") && random.fraction() < 0.5 ? "happened" : pick(schema.enum);
  if (schema.properties)
    return Object.fromEntries(
      Object.entries(schema.properties).map(([name, one]) => [name, anyValue(one, sent, random)]),
    );
  if (schema.type === "array") return [anyValue(schema.items, sent, random)];
  if (schema.type !== "string") return schema.type === "boolean" ? pick([true, false]) : 1;
  const phrases = sent.match(/\$?\d[\d,./-]*\d|\p{Lu}\p{L}+ [\p{Lu}\d][\p{L}\d]*/gu) ?? [];
  return pick([...phrases, "", "invented"]).slice(0, 16);
}

function anyReply(schema, sent, random) {
  const broken = BROKEN[Math.floor(random.fraction() * BROKEN.length * 10)];
  return broken ?? { text: JSON.stringify(anyValue(schema, sent, random)) };
}

const answerOf = (desk, record) => desk.answerFields.map((field) => record[field]);

describe.each(DESKS)("%s", (name) => {
  test("in a run, on any arm, every decided record keeps the rules' answer", async () => {
    const measures = MEASURES[name];
    const corpora = await Promise.all(["sample", "independent"].map((corpus) => readCorpus(name, corpus)));
    const seen = { overruled: 0, failed: 0, settled: 0 };
    const arms = fc.constantFrom("floor-first", "model-read", "model-read", "model");
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...corpora), arms, fc.integer(), async (corpus, arm, seed) => {
        const [bench, random] = [{ ...corpus, measures, reader: measures.reader, keys: [] }, seededRandom(seed)];
        const byRules = decideBench(bench);
        const answers = await answerCases(
          bench,
          armNamed(measures, arm),
          [...byRules.keys()],
          async (slot, question) => {
            const { parts } = redactPrompt(question.prompt);
            const reply = anyReply(z.toJSONSchema(question.prompt.replySchema), parts.at(-1).text, random);
            const call = { request: { parts }, attempts: [], reply: { ending: "complete", ...reply } };
            return { slot, call, verdict: verdictOf(question, call) };
          },
        );
        expect(answers.size).toBe(byRules.size);
        for (const [id, { final, raw, failure }] of answers) {
          const rules = byRules.get(id);
          if (rules[measures.codeField] === null) expect(isSure(final), id).toBe(false);
          else expect(answerOf(corpus.desk, final), id).toEqual(answerOf(corpus.desk, rules));
          if (failure) expect(isSure(final), id).toBe(false);
          const differs =
            arm !== "model" && String(answerOf(corpus.desk, raw)) !== String(answerOf(corpus.desk, rules));
          seen.overruled += Number(differs);
          seen.failed += Number(failure !== null);
          seen.settled += Number(isSure(final) && !isSure(rules));
        }
      }),
      { numRuns: 16 },
    );
    // The replies did reach the records: with the model first, they would have changed some.
    expect(Math.min(seen.overruled, seen.failed)).toBeGreaterThan(3);
  });

  test("in the queue, every decided record keeps the rules' answer", async () => {
    const [context, { desk, cases }] = [freshContext(), await readCorpus(name, "independent")];
    if (name === "alerts") await importLedger(context, ["data/alerts/corpora/independent/ledger.csv"], {});
    const documents = cases.map(({ document }) => document);
    const { recordIds } = await workDocuments(context, name, documents, cases[0].hints);
    const answers = () =>
      [...currentOutcomes(context, recordIds)].map(({ id, outcome }) => [
        id,
        outcome.code && answerOf(desk, outcome.printed),
      ]);
    const [before, random] = [answers(), seededRandom(7)];
    const mock = await mockFor(({ schema, body }) => anyReply(schema, body.messages.at(-1).content, random));
    const settings = mock.settings(undefined, { EVAL_WORKERS: 1 });
    const { read } = await readWithModel(context, name, recordIds, { reader: "model", settings });
    expect(read).toBeGreaterThan(10);
    expect(answers()).toEqual(expect.arrayContaining(before.filter(([, answer]) => answer)));
  });
});
