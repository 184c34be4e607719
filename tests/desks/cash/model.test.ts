import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { cashDesk } from "@/lib/desks/cash";
import { cashMeasures } from "@/lib/desks/cash/measures";
import { cashModelReader } from "@/lib/desks/cash/prompt";
import { caseText, documentOf, policy, work, workAll } from "./support";

const NOTHING = {
  quote: "",
  event: "none",
  status: "none",
  cash: "none",
  real: 0,
  recorded: 0,
  count: 0,
  party: "none",
};
const subjectOf = (text) => ({ document: documentOf(text), hints: {}, reading: work(text).reading });

function heard(planted, reply) {
  const reading = cashModelReader
    .reading(subjectOf(caseText(planted)), policy)
    .answer({ ...NOTHING, status: "fact", ...reply });
  return cashDesk.decideAll([reading], null, policy)[0];
}

describe("the reading prompt", () => {
  it("is not sent when nothing was typed", () => {
    expect(cashModelReader.reading(subjectOf(caseText()), policy)).toBeNull();
  });

  it("holds the note, and no row, balance, branch or custodian", () => {
    const text = caseText({ notes: "Quiet day.", items: [["vault", "SELL TO VAULT", 777, "posted"]] });
    const sent = cashModelReader
      .reading(subjectOf(text), policy)
      .prompt.parts.map((part) => part.text)
      .join("\n");
    expect(sent).toContain("Quiet day.");
    expect(sent).not.toMatch(/777|30,000|Quarry|Lindqvist/);
  });
});

describe("a model's reply", () => {
  const oblique = {
    difference: -300,
    notes: "Three hundred made its way downstairs and the machine is none the wiser.",
  };
  const sell = { quote: "Three hundred made its way", event: "not_posted", cash: "out", real: 300 };

  it("gives a cause that the rules could not read, in a record that stays unsure", () => {
    expect(work(oblique).code).toBe("TRUE-DIFFERENCE");
    expect(heard(oblique, sell)).toMatchObject({
      code: "MISSED-ENTRY",
      unsure: expect.arrayContaining([expect.stringContaining("the rules did not")]),
      warnings: [expect.stringContaining("Only a model")],
    });
  });

  it.each([
    ["an invented quotation", { quote: "sold 300 to the vault" }],
    ["a figure that is not in the note", { real: 350 }],
    ["the wrong sign", { cash: "in" }],
    ["nothing, where the note has the difference's size", NOTHING],
  ])("leaves the record unsure with %s", (_, change) => {
    const { code, unsure } = heard(oblique, { ...sell, ...change });
    expect(code).toBe("TRUE-DIFFERENCE");
    expect(unsure).not.toEqual([]);
  });

  it.each([
    [-100, "A strap of tens held ninety notes.", { quote: "tens held ninety", real: 10, recorded: 10, count: 90 }],
    [-1000, "A strap marked twenties held tens.", { quote: "twenties held tens", real: 10, recorded: 20 }],
  ])("has its operands worked out by code: %d, %s", (difference, notes, reply) => {
    expect(heard({ difference, notes }, { event: "wrong_strap", ...reply })).toMatchObject({
      code: "STRAP-DENOMINATION",
      unsure: [],
    });
  });

  it("settles a guess by agreeing with the rules, and is unsure when it overrules them", () => {
    const guess = { difference: -300, notes: "Maybe a 300 sell was not posted." };
    expect(heard(guess, { ...sell, quote: "a 300 sell", status: "guess" })).toMatchObject({
      code: "TRUE-DIFFERENCE",
      unsure: [],
    });
    expect(heard(guess, { ...sell, quote: "a 300 sell" }).unsure).toContainEqual(expect.stringContaining("guess"));
  });

  it("clears no doubt by its silence", () => {
    expect(heard({ notes: "I never posted my sell to the vault." }, NOTHING).unsure).toHaveLength(1);
  });

  it("to the whole job keeps a line only if the case holds it", () => {
    const [question] = cashMeasures.wholeJob([subjectOf(caseText())], null, policy, { stateless: false });
    const lineFor = (line) =>
      question.answer({ ...NOTHING, line, code: "TRUE-DIFFERENCE", owner: "TELLER", escalate: true }).raw.line;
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
