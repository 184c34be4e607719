// A batch shows which lines are the form's own, whatever their wording.
import { expect, test } from "vitest";
import { dropDesk } from "@/lib/desks/drop";
import { edited, policy, read, sheet } from "./sheets";

const FIXED = [
  "A jammed bill leaves the box short of the meter.",
  "By signing, the team certifies that all boxes were accounted for.",
  "Missing paperwork must be reported to revenue audit the same day.",
  "How to log:\n  - Bills jammed in the stacker: raise BILL_JAM\n  - Box did not come up: raise MISSING",
  "End of sheet. Page 1 of 1.",
];
const WRITTEN = [
  { recorded: ["Two twenties were jammed in the stacker of unit 4."] },
  { notes: ["I have taken over this bank. - Nadia Brandt"] },
  { recorded: ["SLIP: MISSING  Credit slip 20871."] },
];

const batch = (banks, dates, written = (place) => WRITTEN[place]) =>
  Array.from({ length: banks * dates }, (_, place) =>
    sheet({ bank: `BK-030${place % banks}`, session: 1 + Math.floor(place / banks), ...written(place) }),
  );
const survey = (documents) => dropDesk.survey(documents, {}, policy);
const results = (documents) => {
  const hints = survey(documents);
  return documents.map((document) => read(document, hints)).map(({ facts, doubts }) => ({ facts, doubts }));
};

test.each(
  Object.entries({
    "the head of the entries": /(?<=Recorded This Session\n-+)\n/,
    "the foot of the entries": /\n(?=\nCount-Room Staff)/,
    "the head of the notes": /(?<=Count-Room Notes\n-+)\n/,
    "the foot of the notes": /\n$/,
  }).flatMap(([where, at]) => FIXED.map((text) => [where, text, at])),
)("fixed text at %s changes nothing: %s", (_where, text, at) => {
  const printed = batch(3, 3).map((document) => edited(document, at, `\n${text}\n`));
  expect(printed[0].text).toContain(text);
  expect(results(printed)).toEqual(results(batch(3, 3)));
});

test.each(["No exceptions, jams, faults or handovers were recorded.", "No slips were received."])(
  "an empty section may print: %s",
  (mark) => {
    const printed = batch(3, 3).map((document) => edited(document, "(no entries)", mark));
    expect(survey(printed).formLines).toEqual([mark]);
    expect(results(printed)).toEqual(results(batch(3, 3)));
  },
);

test.each([
  [3, 3, [FIXED[0]]],
  [2, 9, undefined],
  [9, 2, undefined],
])("a line on %i banks and %i dates", (banks, dates, formLines) => {
  expect(survey(batch(banks, dates, () => ({ notes: [FIXED[0]] }))).formLines).toEqual(formLines);
});

test.each([
  [5, [FIXED[0]]],
  [4, undefined],
])("a line on %i sheets of 25", (count, formLines) => {
  const written = (place) => (place % 6 === 0 && place < count * 6 ? { notes: [FIXED[0]] } : {});
  expect(survey(batch(5, 5, written)).formLines).toEqual(formLines);
});

test.each([
  [{ notes: ["The meter readings are missing."] }, "missing"],
  [{ notes: ["The meter on unit 4 is faulty, Lou says."] }, "cause"],
  [{ notes: ["Nadia Brandt has taken over this bank."] }, "handover"],
  [{ recorded: ["Bills jammed in the stacker."] }, "cause"],
  [{ recorded: ["SLIP: BILL_JAM"] }, "cause"],
])("a report that is pasted on every sheet is still read: %j", (written, field) => {
  expect(results(batch(3, 3, () => written)).map(({ facts }) => facts[field])).not.toContain(null);
});

test("a note keeps a last word that also ends the form's paragraph", () => {
  const document = edited(sheet(), "Nothing further.", "The box from unit 4 is\nmissing.");
  const formLines = ["Say here if anything is", "missing."];
  expect(read(document, { formLines }).facts.missing).toBe("The box from unit 4 is missing.");
});
