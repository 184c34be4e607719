// What a model is sent, and what is made of its reply.
import { expect, test } from "vitest";
import { dropMeasures } from "@/lib/desks/drop/measures";
import { dropModelReader } from "@/lib/desks/drop/prompt";
import { bank, edited, policy, read, sheet } from "./sheets";

const caseOf = (document) => ({ document, hints: {}, reading: read(document) });
const question = (document) => dropModelReader.reading(caseOf(document), policy);
const wholeJob = (documents, stateless = false) =>
  dropMeasures.wholeJob(documents.map(caseOf), null, policy, { stateless });
const textOf = ({ prompt }) => prompt.parts.map(({ text }) => text).join("\n");
const answer = (note, ...facts) => question(sheet({ notes: [note] })).answer({ facts });
const OBSCURE = "Something odd about the validator on unit 4.";

test("a sheet with only slips gives a model nothing to read", () => {
  expect(question(sheet({ recorded: ["SLIP: BILL_JAM  Cleared."] }))).toBeNull();
});

test.each([
  ["as printed", /$/, ""],
  ["with no dashes under its heading", /(Staff Contact)\n-+/, "$1"],
  ["under another heading", /Count-Room Staff Contact/, "Who To Call"],
  ["with no blank line before it", /\n\nCount-Room Staff/, "\nCount-Room Staff"],
])("neither prompt holds the staff section %s, or an unknown one", (_name, from, to) => {
  const printed = edited(sheet({ recorded: [OBSCURE] }), from, to);
  const document = { ...printed, text: `${printed.text}\nPayroll\n--------\nHourly rates\n` };
  for (const text of [question(document), ...wholeJob([document])].map(textOf)) {
    expect(text).toContain(OBSCURE);
    expect(text).not.toMatch(/4471|saltmarsh\.example|Hourly/);
  }
});

test("the stateless prompt differs in its history alone", () => {
  const sheets = bank({ off: -9000 }, { off: -9000 });
  const [[, full], [, bare]] = [wholeJob(sheets), wholeJob(sheets, true)];
  const differing = full.prompt.parts.filter(({ text }, index) => text !== bare.prompt.parts[index].text);
  expect(differing).toEqual([
    { name: "history", role: "user", text: expect.stringContaining("Open escalations: recount") },
  ]);
});

const DOUBTED = "The meter on unit 4 is faulty, Lou says.";
const doubtsOf = (...reply) => answer(...reply).doubts.map(({ text }) => text);

test("a model that reads a doubted sentence as the rules did settles it", () => {
  expect(read(sheet({ notes: [DOUBTED] })).doubts).not.toEqual([]);
  expect(answer(DOUBTED, { kind: "DEVICE_FAULT", quote: "is faulty" })).toMatchObject({
    facts: { cause: "DEVICE_FAULT" },
    doubts: [],
  });
});

test.each([
  [OBSCURE, [{ kind: "DEVICE_FAULT", quote: "odd about" }], "read nothing, and the model read a device fault"],
  [OBSCURE, [], "read nothing, and the model read nothing"],
  [DOUBTED, [], "read a device fault, and the model read nothing"],
  [DOUBTED, [{ kind: "BILL_JAM", quote: "is faulty" }], "read a device fault, and the model read a bill jam"],
  [`Cake today. ${DOUBTED}`, [{ kind: "DEVICE_FAULT", quote: "Cake today" }], "the rules read a device fault"],
])("short of agreement the record stays unsure, and says what each read: %s %j", (note, facts, says) => {
  expect(doubtsOf(note, ...facts)).toContainEqual(expect.stringContaining(says));
});

test("agreement on one entry does not settle another", () => {
  const { doubts } = question(sheet({ recorded: [DOUBTED, OBSCURE] })).answer({
    facts: [{ kind: "DEVICE_FAULT", quote: "is faulty" }],
  });
  expect(doubts.map(({ text }) => text.includes(OBSCURE))).toEqual([true, true]);
});

test.each(["the box is gone", "ext. 4471"])("a quotation from outside the notes, %j, is dropped", (quote) => {
  const { facts, doubts } = answer("Cake today.", { kind: "MISSING", quote });
  expect([facts.missing, doubts.length]).toEqual([null, 1]);
});

test("a model that contradicts sure rules leaves the record unsure", () => {
  expect(answer("No jam in any stacker.", { kind: "BILL_JAM", quote: "jam" }).doubts).toHaveLength(1);
  expect(answer("Unit 4 has a faulty meter.").doubts).toHaveLength(1);
});

test("a handover needs a name in its quotation", () => {
  const note = "Nadia Brandt has taken over this bank.";
  expect(answer(note, { kind: "HANDOVER", quote: "Nadia Brandt" })).toMatchObject({
    facts: { handover: "Nadia Brandt" },
    doubts: [],
  });
  expect(answer(note, { kind: "HANDOVER", quote: "taken over" }).doubts).not.toEqual([]);
});
