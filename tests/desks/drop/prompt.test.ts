// What a model is sent, and what is made of its reply.
import { expect, test } from "vitest";
import { dropMeasures } from "@/lib/desks/drop/measures";
import { dropModelReader } from "@/lib/desks/drop/prompt";
import { opinionFrom } from "../../model/support";
import { bank, edited, policy, read, sheet } from "./sheets";

const caseOf = (document) => ({ document, hints: {}, reading: read(document) });
const questions = (document, onlyDoubts = false) => dropModelReader.questions(caseOf(document), policy, onlyDoubts);
const wholeJob = (documents, stateless = false) =>
  dropMeasures.wholeJob(documents.map(caseOf), null, policy, { stateless });
const textOf = ({ prompt }) => prompt.parts.map(({ text }) => text).join("\n");
const OBSCURE = "Something odd about the validator on unit 4.";

test("a sheet with only slips gives a model nothing to read", () => {
  expect(questions(sheet({ recorded: ["SLIP: BILL_JAM  Cleared."] })).size).toBe(0);
});

test.each([
  ["as printed", /$/, ""],
  ["with no dashes under its heading", /(Staff Contact)\n-+/, "$1"],
  ["under another heading", /Count-Room Staff Contact/, "Who To Call"],
  ["with no blank line before it", /\n\nCount-Room Staff/, "\nCount-Room Staff"],
])("neither prompt holds the staff section %s, or an unknown one", (_name, from, to) => {
  const printed = edited(sheet({ recorded: [OBSCURE] }), from, to);
  const document = { ...printed, text: `${printed.text}\nPayroll\n--------\nHourly rates\n` };
  for (const text of [...questions(document).values(), ...wholeJob([document])].map(textOf)) {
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
const sorted = (said) => ({ topic: said.split(" ")[0], status: said.split(" ")[1] ?? "happened" });
const opinion = (recorded, replies) => opinionFrom(dropModelReader, caseOf(sheet({ recorded })), policy, replies);
const heard = (note, said, answer = "yes") => opinion([note], { "note-1": sorted(said), "check-1": { answer } });

test("only a doubted note is asked about where the rules come first, and its fact is checked", () => {
  const document = sheet({ recorded: ["Cake today.", DOUBTED, OBSCURE] });
  expect([...questions(document, true).keys()]).toEqual(["note-2", "check-2", "note-3"]);
  expect([...questions(document).keys()]).toEqual(["note-1", "note-2", "check-2", "note-3"]);
});

test.each([
  [DOUBTED, "device_fault"],
  ["Good news, Nadia Brandt has taken over this bank.", "handover"],
  ["Somebody left strawberry jam by the count table, help yourselves.", "nothing none"],
  ["Lee Grant is due to take this bank over on the 1st of next month.", "handover plan"],
])("a model that reads %j as the rules did settles it", (note, said) => {
  const { facts, doubts } = read(sheet({ recorded: [note] }));
  expect(doubts).not.toEqual([]);
  expect(heard(note, said)).toMatchObject({ checked: { facts, doubts: [] }, own: null });
});

test.each([
  ["it denies the claim", DOUBTED, "device_fault", "no"],
  [
    "the note names another bank",
    "Over on BK-1204 they had fives stuck in a stacker, that's why we started ours late.",
    "bill_jam",
  ],
  [
    "the note states a second fact",
    "Unit 2 had a fifty stuck in the transport, and unit 9's meter is broken.",
    "bill_jam",
  ],
  ["it sees another bank that the note does not name", OBSCURE, "device_fault other_bank"],
  [
    "it alone sets a handover aside",
    "Row 4 East was reassigned to Anselm Okonjo. Questions go to him.",
    "handover plan",
  ],
  ["it speaks of another matter", "No jams. Ask Anselm Okonjo, he has the keys to this bank.", "bill_jam denied"],
])("agreement settles nothing when %s", (_, note, said, answer) => {
  expect(heard(note, said, answer).checked.doubts).not.toEqual([]);
});

test.each([
  [OBSCURE, "device_fault", "read nothing, and the model read a device fault", { cause: "DEVICE_FAULT" }],
  [DOUBTED, "nothing none", "read a device fault, and the model read nothing", { cause: null }],
  ["No jam in any stacker.", "bill_jam", "the model read a bill jam", { cause: "BILL_JAM_UNDERCOUNT" }],
  ["It went to Anselm Okonjo, not Imani Cole.", "handover", "the model read a handover", { handover: "Anselm Okonjo" }],
  ["It went to Anselm Okonjo or Lee Grant.", "handover", "the model read a handover", { handover: null }],
])("on %j the rules' facts stand beside the model's, and the doubt names both", (note, said, says, facts) => {
  const { checked, own } = heard(note, said);
  expect(checked.facts).toEqual(read(sheet({ recorded: [note] })).facts);
  expect(checked.doubts.map(({ text }) => text)).toContainEqual(expect.stringContaining(says));
  expect(own.facts).toMatchObject(facts);
});

test("agreement on one entry does not settle another", () => {
  const { checked } = opinion([DOUBTED, OBSCURE], { "note-1": sorted("device_fault"), "note-2": sorted("bill_jam") });
  expect(checked.doubts.map(({ text }) => text.includes(OBSCURE))).toEqual([true, true]);
});
