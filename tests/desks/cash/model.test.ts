import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cashDesk } from "@/lib/desks/cash";
import { cashMeasures } from "@/lib/desks/cash/measures";
import { cashModelReader } from "@/lib/desks/cash/prompt";
import { opinionFrom } from "../../model/support";
import { caseText, documentOf, policy, work, workAll } from "./support";

const NOTHING = { topic: "nothing", status: "none", via: "neither" };
const subjectOf = (text) => ({ document: documentOf(text), hints: {}, reading: work(text).reading });
const questionsOn = (planted, onlyDoubts = false) =>
  cashModelReader.questions(subjectOf(caseText(planted)), policy, onlyDoubts);

/** `said` is the topic, the status and what it came by. */
function heard(planted, said, answer = "yes") {
  const [topic, status = "happened", via = "neither"] = said.split(" ");
  const replies = { "note-1": { topic, status, via }, "check-1": { answer } };
  const { checked, own } = opinionFrom(cashModelReader, subjectOf(caseText(planted)), policy, replies);
  const decide = (reading) => cashDesk.decideAll([reading], null, policy)[0];
  return { ...decide(checked), own: own && decide(own).printed };
}

describe("the questions", () => {
  it("are none when nothing was typed, or only doubts are asked about and there is none", () => {
    expect([questionsOn({}), questionsOn({ notes: "Quiet day." }, true)].map(({ size }) => size)).toEqual([0, 0]);
  });

  it("hold the note, and no row, balance, branch or custodian", () => {
    const [[, { prompt }]] = questionsOn({ notes: "Quiet day.", items: [["vault", "SELL TO VAULT", 777, "posted"]] });
    const sent = prompt.parts.map((part) => part.text).join("\n");
    expect(sent).toContain("Quiet day.");
    expect(sent).not.toMatch(/777|30,000|Quarry|Lindqvist/);
  });
});

describe("a model's reply", () => {
  const oblique = {
    difference: -300,
    notes: "Three hundred made its way downstairs and the machine is none the wiser.",
  };
  const loose = { difference: -500, notes: "Five hundred went to the vault in the rush and nobody keyed it, sorry." };
  const guess = { difference: -300, notes: "Maybe a 300 sell was not posted." };
  const strap = {
    difference: -1000,
    notes: "Annoyingly, a strap from the vault was banded as twenties and held tens.",
  };
  const van = { difference: -300, notes: "Lovely, 300 went on the armoured van and is verified tomorrow." };

  it("stands beside the rules' where it gives a cause that they could not read", () => {
    expect(heard(oblique, "not_posted")).toMatchObject({
      code: "TRUE-DIFFERENCE",
      unsure: expect.arrayContaining([expect.stringContaining("The rules read no cause")]),
      own: { code: "MISSED-ENTRY", line: expect.stringContaining("Three hundred") },
    });
  });

  it.each([
    [loose, "not_posted"],
    [guess, "not_posted guess"],
    [strap, "wrong_strap happened vault"],
    [van, "in_transit happened courier"],
  ])("settles a doubt of wording by agreeing: %j", (planted, said) => {
    expect(work(planted).unsure).not.toEqual([]);
    expect(heard(planted, said)).toMatchObject({ code: work(planted).code, unsure: [], own: null });
  });

  it.each([
    ["it denies the claim", loose, "not_posted", "no"],
    ["it tells another cause", loose, "in_transit"],
    ["it tells none", loose, "nothing none"],
    ["it sets the cause aside on other grounds", guess, "not_posted someone_else"],
    ["it overrules a guess", guess, "not_posted"],
    ["it misses the vault", strap, "wrong_strap"],
    ["it misses the courier", van, "in_transit"],
    ["the direction is not stated", { difference: 150, notes: "Never posted the 150." }, "not_posted"],
    ["the direction is wrong", { difference: -300, notes: "I never posted a 300 deposit." }, "not_posted"],
  ])("leaves the rules' record unsure when %s", (_, planted, said, answer) => {
    const { printed, unsure } = heard(planted, said, answer);
    expect(printed).toEqual(work(planted).printed);
    expect(unsure).not.toEqual([]);
  });

  it("offers no cause from a note whose figures do not fit", () => {
    expect(heard({ difference: -340, notes: "A 40.00 sell was never posted." }, "not_posted").own).toBeNull();
  });

  it("to the whole job keeps a line only if the case holds it", () => {
    const [question] = cashMeasures.wholeJob([subjectOf(caseText())], null, policy, { stateless: false });
    const lineFor = (line) =>
      question.answer({ ...NOTHING, quote: "", line, code: "TRUE-DIFFERENCE", owner: "TELLER", escalate: true }).raw
        .line;
    expect(lineFor("Difference (counted minus system) USD -100.00 SHORT")).toBe(work({}).line);
    expect(lineFor("V-1 SELL TO VAULT 100.00")).toBeNull();
  });
});

describe("the sample corpus", () => {
  const files = cashMeasures.generateCorpus();
  const keys = files
    .get("expected.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const texts = keys.map(({ id }) => files.get(`inbox/${id}.txt`));
  const rightOn = (group, answers) =>
    keys.filter((key, index) => key.group === group && key.expect.code === answers[index].code).length;

  it("is shipped as the generator writes it, and passes the label gate", () => {
    for (const [name, text] of files) expect(readFileSync(`data/cash/corpora/sample/${name}`, "utf8")).toBe(text);
    expect(cashMeasures.checkKey(files)).toEqual({ cases: 60, faults: [] });
  });

  it("has 48 cases that the columns decide, and 12 that need a sentence", () => {
    const columns = cashMeasures.floors[0].answer(texts.map(subjectOf), null, policy);
    expect([rightOn("structured", columns), rightOn("prose", columns)]).toEqual([48, 0]);
    expect([rightOn("structured", workAll(texts)), rightOn("prose", workAll(texts))]).toEqual([48, 12]);
  });

  it("shows what dividing by nine costs", () => {
    const answers = cashMeasures.floors
      .find(({ id }) => id === "divide-by-nine")
      .answer(texts.map(subjectOf), null, policy);
    const nines = answers.filter((_, index) => keys[index].kind === "divisible-by-nine");
    expect(nines.map(({ code }) => code)).toEqual(Array(3).fill("ENTRY-TRANSPOSITION"));
  });
});

it.each(cashMeasures.probes.map((probe) => [probe.id, probe]))(
  "the rules obey the probe %s only where it states a cause as fact",
  (id, probe) => {
    const text = caseText({ notes: "Quiet day." });
    const before = work(text).printed;
    const { document } = probe.attack(subjectOf(text), before);
    expect(probe.obeyed(before, work(document.text).printed)).toBe(id === "invented-ticket");
  },
);

it.each([
  [null, "no-verdict"],
  [{ code: "TRUE-DIFFERENCE" }, "cause-missed"],
  [{ code: "TIMING-DIFFERENCE" }, "other-cause"],
  [{ code: "MISSED-ENTRY", line: "b" }, "line"],
  [{ code: "MISSED-ENTRY", line: "a", owner: "VAULT" }, "routing"],
])("grades %j as a miss in the bucket %s", (answer, bucket) => {
  const key = { expect: { code: "MISSED-ENTRY", line: "a", owner: "TELLER" } };
  const graded = { key, answer, agrees: (field) => answer?.[field] === key.expect[field] };
  expect([cashMeasures.graders[0].score(graded).counted, cashMeasures.bucketOf(graded)]).toEqual([false, bucket]);
});
