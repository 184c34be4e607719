import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contestOf } from "@/lib/report/duel";
import { overviewPage } from "@/lib/report/pages/overview";
import { paysOff, verdictOf } from "@/lib/report/verdict";
import { deskReport } from "@/lib/workflow/report/open";
import { mockModel, smallCorpus } from "../evals/support";
import { freshContext } from "../support/context";
import { runArm } from "../support/runs";
import { blockOf, textOf } from "./support";

/** A letter a case: `r` is right, `d` right but in doubt, `u` wrong and unsure, `W` is wrong while sure, and `.` was not run. */
const marks = (letters, clusterOf = (_at) => null) =>
  [...letters].flatMap((letter, at) =>
    letter === "."
      ? []
      : { id: `C${at}`, cluster: clusterOf(at), correct: "rd".includes(letter), sure: "rW".includes(letter) },
  );
const finding = (rules, model) => contestOf(marks(rules), marks(model)).finding;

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

  it("is judged only on the cases that both answered", () => {
    const { rules, model, test } = contestOf(marks("rrWWWWWW"), marks("ru......"));
    expect([test.cases, rules.right, rules.wrongWhileSure, model.right]).toEqual([2, 2, 0, 1]);
  });

  it("gains nothing from eight wins that fall in two banks", () => {
    const bankOf = (at) => `B${Math.floor(at / 4)}`;
    const contest = contestOf(marks("uuuuuuuu", bankOf), marks("rrrrrrrr", bankOf));
    expect([contest.test.p, contest.p, contest.finding]).toEqual([expect.closeTo(2 / 256), 0.5, "level"]);
  });

  it("never pays off with more sure misses, or with no significant gain", () => {
    const letters = fc.array(fc.constantFrom("r", "d", "u", "W"), { minLength: 24, maxLength: 24 });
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

it("words the answer for a win, a loss, a draw and a risky win", async () => {
  const [context, mock, corpus] = [freshContext(), await mockModel(), smallCorpus(1)];
  for (const arm of ["rules", "floor-first", "model-read", "model"]) {
    await runArm(context, { desk: "drop", arm, corpus }, mock.settings());
  }
  const reportWith = (byArm) => ({ ...deskReport(context, "drop"), marks: ({ arm }) => marks(byArm[arm] ?? "") });
  const answer = (byArm) => {
    const { value, sentence } = verdictOf(reportWith(byArm));
    return `${value.text} ${textOf(sentence)}`;
  };
  const [none, all] = ["uuuuuuuu", "rrrrrrrr"];

  const win = { rules: none, "floor-first": all, "model-read": all };
  expect(answer(win)).toMatch(/^Yes\. Use Floor first\..* rules got 0 right and .*Floor first, got 8.*p = 0\.0078/);
  expect(blockOf(overviewPage(reportWith(win)), "Which arm").description).toContain("`--reader floor-first`");
  expect(answer({ ...win, "floor-first": "rrrrrrrW" })).toMatch(/^Yes\. Use Model reads\./);
  expect(answer({ rules: none, "floor-first": none, model: all })).toMatch(/^Perhaps\./);

  const loss = { rules: all, "model-read": none };
  expect(answer(loss)).toMatch(/^No\. Use the free rules\..* rules got 8 right and .*Model reads, got 0/);
  expect(blockOf(overviewPage(reportWith(loss)), "Which arm").description).toContain("Work with `--reader rules`,");
  expect(answer({ rules: "rrrrrruu", "model-read": all })).toMatch(/^No gain shown\..*could be chance \(p = 0\.5\)/);
  expect(answer({ rules: all, "model-read": all })).toMatch(/^No gain shown\..*the same ones/);
  expect(answer({ rules: none, "model-read": "rrrrrrrW" })).toMatch(
    /^No\..*on 1 record, and the rules on 0, which outweighs/,
  );
});
