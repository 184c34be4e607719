import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sum } from "@/lib/core/statistics";
import { commonestAnswer, parseKeys } from "@/lib/evals/key";
import { pairedTest } from "@/lib/evals/paired";
import { scopeLabel } from "@/lib/evals/run";
import { drawOrder, firstOf } from "@/lib/evals/subset";
import { corpusCase, listCorpora } from "@/lib/workflow/evals/corpora";
import { caseResults } from "@/lib/workflow/evals/runs";
import { freshContext } from "../support/context";
import { runArm } from "../support/runs";
import { smallCorpus } from "./support";

const rules = (context, corpus, more = {}) => runArm(context, { desk: "drop", arm: "rules", corpus, ...more });

describe("grading", () => {
  it("counts a record right only when every field of its key agrees, and accepts any of several values", async () => {
    const context = freshContext();
    const corpus = smallCorpus(3, (keys) => {
      keys[0].expect.owner = "Somebody Else";
      keys[1].expect.owner = { anyOf: ["Somebody Else", keys[1].expect.owner] };
      return keys;
    });
    const run = await rules(context, corpus);
    expect(run.summary.final.correct).toEqual({ count: 11, total: 12 });
    expect(run.summary.final.wrongWhileSure.count).toBe(1);
    expect(sum(Object.values(run.summary.final.buckets))).toBe(1);
    expect(caseResults(context, run, { missesOf: "final" })).toMatchObject([
      { id: "BK-0201-S1", final: { missed: ["owner"] } },
    ]);
  });

  it("counts a key with no document as a miss, and says so", async () => {
    const context = freshContext();
    const run = await rules(
      context,
      smallCorpus(1, (keys) => [...keys, { ...keys[0], id: "BK-9999-S1" }]),
    );
    expect(run.summary.final).toMatchObject({ correct: { count: 4, total: 5 }, noVerdict: { count: 1 } });
    expect(listCorpora(context, "drop")[0].warnings.join()).toMatch(/no document has.*BK-9999-S1/);
  });

  it("answers a corpus with no key, and scores nothing", async () => {
    const context = freshContext();
    const run = await rules(
      context,
      smallCorpus(2, () => null),
    );
    expect(run.summary).toMatchObject({ cases: 8, final: { correct: { total: 0 }, unsure: { total: 8 } } });
    expect(caseResults(context, run)[0].final).toMatchObject({
      correct: null,
      answer: { verdict: "IN_TOLERANCE_NOISE" },
    });
    expect(caseResults(context, run, { missesOf: "final" })).toEqual([]);
    expect(listCorpora(context, "drop")).toMatchObject([
      { keyed: 0, warnings: [expect.stringMatching(/nothing to score/)] },
    ]);
  });
});

describe("a corpus", () => {
  it("is stored once for each content, and runs from the store as it did from its folder", async () => {
    const context = freshContext();
    const corpus = smallCorpus();
    const first = await rules(context, corpus);
    await rules(context, corpus);
    expect(listCorpora(context, "drop")).toMatchObject([{ name: "mine", documents: 12, keyed: 12, shipped: false }]);
    expect(corpusCase(context, first.corpus, "BK-0201-S2").document.text).toContain("BK-0201");

    appendFileSync(`${corpus.folder}/inbox/BK-0201-S1.txt`, "\nQuiet night.\n");
    await rules(context, corpus);
    expect(listCorpora(context, "drop")).toHaveLength(2);
    const again = await rules(context, first.corpus.id);
    expect([again.guards, again.summary.final]).toEqual([first.guards, first.summary.final]);
  });

  it("takes a key that Windows saved as UTF-16", async () => {
    const corpus = smallCorpus(1);
    const key = `${corpus.folder}/expected.jsonl`;
    writeFileSync(key, `\uFEFF${readFileSync(key, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
    expect((await rules(freshContext(), corpus)).summary.final.correct).toEqual({ count: 4, total: 4 });
  });

  it("is decided under its own policy.json", async () => {
    const corpus = smallCorpus(1);
    writeFileSync(`${corpus.folder}/policy.json`, '{"sessions_to_convict": 9}');
    const run = await rules(freshContext(), corpus);
    expect(JSON.parse(run.guards.policy.text).sessions_to_convict).toBe(9);
  });

  it.each([
    ['{"id":"A","expect":{"code":"X"}}\n\n{"id":', /line 3: it is not JSON/],
    ['{"id":"A","expect":{}}', /line 1: expect: names no field/],
    ['{"id":"A","expect":{"code":"X"}}\n{"id":"A","expect":{"code":"Y"}}', /2 lines for A/],
  ])("refuses the key %j by its line", (text, message) => {
    expect(() => parseKeys(text)).toThrow(message);
  });
});

describe("a subset", () => {
  it("is the same each time, keeps banks whole, and is labelled", async () => {
    const context = freshContext();
    const [first, second] = [
      await rules(context, "sample", { limit: 10 }),
      await rules(context, "sample", { limit: 10 }),
    ];
    expect(first.scope.subset).toEqual(second.scope.subset);
    expect(new Set(caseResults(context, first).map(({ cluster }) => cluster)).size).toBe(2);
    expect(scopeLabel(first)).toBe("seeded subset: 8 of 120 cases");
  });

  it("holds each kind of answer in its share, to within two cases", () => {
    const sizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 2, maxLength: 3 });
    fc.assert(
      fc.property(sizes, fc.integer({ min: 1, max: 100 }), (counts, percent) => {
        const keys = counts.flatMap((count, code) =>
          Array.from({ length: count }, (_, n) => ({
            id: `${code}/${n}`,
            group: "prose",
            expect: { code: `${code}` },
          })),
        );
        const limit = Math.ceil((keys.length * percent) / 100);
        const chosen = firstOf(drawOrder({ codeField: "code" }, keys), limit);
        expect(new Set(chosen).size).toBe(limit);
        counts.forEach((count, code) => {
          const drawn = chosen.filter((id) => id.startsWith(`${code}/`)).length;
          expect(Math.abs(drawn - (count * limit) / keys.length)).toBeLessThan(2);
        });
      }),
    );
  });
});

it("makes the null arm's answer from the commonest code's own cases", () => {
  const keys = [
    ["A", 1],
    ["A", 2],
    ["A", 2],
    ["B", 1],
    ["C", 1],
  ].map(([code, owed]) => ({ expect: { code, owed } }));
  expect(commonestAnswer(keys, "code")).toEqual({ code: "A", owed: 2 });
});

it("pairs only shared cases, and counts a cluster once", () => {
  const outcomes = (marks) =>
    [...marks].map((mark, n) => ({ id: `c${n}`, cluster: `bank${n >> 2}`, correct: mark === "1" }));
  expect(pairedTest(outcomes("111110001"), outcomes("00011001"))).toMatchObject({
    cases: 8,
    firstCorrect: 5,
    secondCorrect: 3,
    onlyFirst: ["c0", "c1", "c2"],
    onlySecond: ["c7"],
    p: expect.closeTo(10 / 16, 10),
    byCluster: { clusters: 2, onlyFirst: ["bank0"], onlySecond: ["bank1"], p: 1 },
  });
});
