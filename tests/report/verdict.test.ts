import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contestOf, FEWEST_CASES, whichIsBetter } from "@/lib/evals/contest";
import { paysOff } from "@/lib/report/duel";
import { overviewPage } from "@/lib/report/pages/overview";
import { verdictOf } from "@/lib/report/verdict";
import { deskReport } from "@/lib/workflow/report/open";
import { mockModel, smallCorpus } from "../evals/support";
import { freshContext } from "../support/context";
import { runArm } from "../support/runs";
import { blockOf, marks, stepOf, textOf } from "./support";

/** Padded with cases that both get right, up to the fewest that give a verdict. */
const padded = (letters, clusterOf?) => marks(letters.padEnd(FEWEST_CASES, "r"), clusterOf);
const finding = (rules, model) => contestOf(padded(rules), padded(model)).finding;

describe("a paid arm against the rules", () => {
  // Six cases to none give p = 2/64, and five give 2/32.
  it("is better or worse from six cases to none, and level at five", () => {
    expect(finding("uuuuuu", "rrrrrr")).toBe("better");
    expect(finding("uuuuur", "rrrrrr")).toBe("level");
    expect(finding("rrrrrr", "uuuuuu")).toBe("worse");
    expect(finding("rrrrrr", "uuuuur")).toBe("level");
  });

  it("is ruled out by one more sure miss, however many more it gets right", () => {
    expect(finding("u".repeat(30), `${"r".repeat(29)}W`)).toBe("riskier");
    expect(finding(`W${"u".repeat(29)}`, `${"r".repeat(29)}W`)).toBe("better");
  });

  it("is safer when it doubts what the rules got wrong while sure", () => {
    expect(finding("WWWWWW", "uuuuuu")).toBe("safer");
    expect(finding("WWWWWu", "uuuuuu")).toBe("level");
  });

  it("is lighter when it settles the rules' doubts at no cost in records", () => {
    expect(finding("ddddddr", "rrrrrrr")).toBe("lighter");
    expect(finding("dddddrr", "rrrrrrr")).toBe("level");
    expect(finding("ddddddd", "rrrrrru")).toBe("level");
  });

  it("has no verdict from fewer than thirty cases", () => {
    const findingOf = (cases) => contestOf(marks("u".repeat(cases)), marks("r".repeat(cases))).finding;
    expect([findingOf(29), findingOf(30)]).toEqual(["untold", "better"]);
  });

  it.each([
    ["uuuuuu", "rrrrrr", /^B is better: it got 30 of 30 right, against 24/],
    ["rrrrrr", "dddddd", /^A is better: it left 0 of 30 to a person, against 6/],
    ["WWWWWW", "uuuuuu", /^B is better: it was wrong while sure on 0 of 30, against 6/],
    ["uuuuuuuu", "rrrrrrrW", /^Neither is shown to be better.*each has a fault/],
    ["uuuuu", "rrrrr", /^Neither is shown to be better.*could be chance/],
    ["r.", "rr", /^It cannot be said.*only 29 scored cases/],
  ])("is put in one sentence: %s against %s", (first, second, sentence) => {
    expect(whichIsBetter(["A", "B"], padded(first), padded(second))).toMatch(sentence);
  });

  it("is judged only on the cases that both answered", () => {
    const { rules, model, test } = contestOf(marks("rrWWWWWW"), marks("ru......"));
    expect([test.cases, rules.right, rules.wrongWhileSure, model.right]).toEqual([2, 2, 0, 1]);
  });

  it("gains nothing from eight wins that fall in two banks", () => {
    const bankOf = (at) => `B${Math.floor(at / 4)}`;
    const contest = contestOf(padded("uuuuuuuu", bankOf), padded("rrrrrrrr", bankOf));
    expect([contest.test.p, contest.p, contest.finding]).toEqual([expect.closeTo(2 / 256), 0.5, "level"]);
  });

  it("never pays off with more sure misses, or with no significant gain", () => {
    const letters = fc.array(fc.constantFrom("r", "d", "u", "W"), { minLength: 30, maxLength: 30 });
    fc.assert(
      fc.property(letters, letters, (free, paid) => {
        const { finding, rules, model, p, riskP, loadP } = contestOf(marks(free), marks(paid));
        if (!paysOff({ finding })) return;
        expect(model.wrongWhileSure).toBeLessThanOrEqual(rules.wrongWhileSure);
        expect(Math.min(p, riskP, loadP)).toBeLessThan(0.05);
      }),
    );
  });
});

it("words the answer for a win, a loss, a draw and a risky win, and never in the evals' own words", async () => {
  const [context, mock, corpus] = [freshContext(), await mockModel(), smallCorpus(12)];
  for (const arm of ["rules", "floor-first", "model-read", "model"]) {
    await runArm(context, { desk: "drop", arm, corpus }, mock.settings());
  }
  const reportWith = (byArm, given = {}) => ({
    ...deskReport(context, "drop"),
    given,
    marks: ({ arm }) => (byArm[arm] ? padded(byArm[arm]) : []),
  });
  const answer = (...choices) => {
    const { lead, blocks, description } = overviewPage(reportWith(...choices));
    const words = JSON.stringify([description, lead, blocks.slice(0, 3)], (key, value) =>
      /href|command/.test(key) ? "" : value,
    );
    expect(words).not.toMatch(/\b(arms?|floors?|corp(us|ora)|p|Wilson)\b/i);
    return `${lead.value.text} ${textOf(lead.sentence)}`;
  };
  const [none, all] = ["uuuuuuuu", "rrrrrrrr"];

  const win = { rules: none, "floor-first": all, "model-read": all };
  expect(answer(win)).toMatch(
    /^Yes\. It saves about \$1,6\d\d a month\..* got 22 right, and with the model 30.*where the rules are unsure/,
  );
  expect(blockOf(overviewPage(reportWith(win)), "Which arm").description).toContain("`--reader floor-first`");
  expect(answer(win, { modelUpkeep: 2000 })).toMatch(/^No\. It helps, but saves less than it costs/);
  expect(answer({ ...win, "floor-first": "rrrrrrrW" })).toMatch(/^Yes\..*on every document/);
  expect(answer({ rules: none, "floor-first": none, model: all })).toMatch(/^Perhaps\./);

  const loss = { rules: all, "model-read": none };
  expect(answer(loss)).toMatch(/^No\. Use the free rules\..* got 30 right, and with the model 22/);
  expect(blockOf(overviewPage(reportWith(loss)), "Which arm").description).toContain("Work with `--reader rules`,");
  expect(answer({ rules: "rrrrrruu", "model-read": all })).toMatch(/^No gain shown\..*could be chance/);
  expect(answer({ rules: none, "model-read": "rrrrrrrW" })).toMatch(
    /^No\..*1 record came out wrong while sure.*rules it out/,
  );
  expect(answer({})).toMatch(/^Not known yet/);
});

it("stays on the user's own key, gives no verdict from a run that is tiny or made no call, and has one run behind its tiles", async () => {
  const [context, mock, corpus] = [freshContext(), await mockModel(), smallCorpus(12)];
  const run = (request) => runArm(context, { desk: "drop", ...request }, mock.settings());
  await run({ arm: "rules", corpus });
  for (const arm of ["rules", "model"]) await run({ arm, limit: 32 });
  const sentence = (query?) => textOf(verdictOf(deskReport(context, "drop", query)).sentence);
  expect(sentence()).toMatch(/^No model has been run on “mine”. The free rules got 48 of 48/);
  expect(stepOf(context, "cost").lead.value.text).toBeNull();

  await run({ arm: "model", corpus, limit: 4 });
  expect(sentence()).toMatch(/latest run on “mine” scored only 4 cases, and it takes 30/);
  const silent = smallCorpus(1);
  await run({ arm: "floor-first", corpus: silent });
  expect(sentence()).toMatch(/latest run on “mine” made no call to the model/);
  expect(stepOf(context, "cost").lead.value.text).toBeNull();

  const { id, corpus: chosen } = await run({ arm: "model-read", corpus });
  const leads = ["cost", "scenarios", "prompt", "telemetry"].map(
    (slug) => stepOf(context, slug, { corpus: String(chosen.id) }).lead,
  );
  for (const { source } of leads) expect(textOf(source)).toContain(id);
});
