// A form's fixed explanations change no record and raise no doubt, wherever they are printed.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { edited, read, sheet } from "./sheets";

const EXPLANATIONS = readFileSync(new URL("explanations.txt", import.meta.url), "utf8")
  .trim()
  .split("\n\n");

const wrapped = (text) => text.replace(/(?=.{71})(.{1,70}) /g, "$1\n");
const under = (document, heading, text) => edited(document, new RegExp(`^${heading}.*\\n-+\\n`, "m"), `$&${text}\n`);
const result = (document) => {
  const { facts, doubts } = read(document);
  return { facts, doubts };
};

describe.each(["Recorded This Session", "Count-Room Notes", "Drop And Meter Position"])("under %s", (heading) => {
  const plain = sheet({ recorded: ["SLIP: TEAM_PROCEDURE  One pass."], notes: ["Pie in the back."] });
  test.each(EXPLANATIONS)("%s", (text) => {
    expect(result(under(plain, heading, wrapped(text)))).toEqual(result(plain));
  });
});

test.each([
  ["A fill slip is missing.", { missing: "A fill slip is missing." }],
  ["Slips are missing for both fills.", { missing: "Slips are missing for both fills." }],
  ["BOX 4 MISSING. NO HANDOVER.", { missing: "BOX 4 MISSING." }],
  ["Staff skipped the second count, against policy.", { cause: "TEAM_PROCEDURE" }],
  ["Notes are stuck in the validator.", { cause: "BILL_JAM_UNDERCOUNT" }],
  ["A bill jammed in the stacker is the reason for the short.", { cause: "BILL_JAM_UNDERCOUNT" }],
  ["Handover recorded here: Jo Lam is supervisor of record.", { handover: "Jo Lam" }],
])("a report that touches the form's words is still read: %s", (note, facts) => {
  expect(read(under(sheet({ notes: [note] }), "Count-Room Notes", "Notes are free text.")).facts).toMatchObject(facts);
});

test("a fact in words that could be the form's is doubted, not taken", () => {
  const { facts, doubts } = read(sheet({ notes: ["The variance above includes a faulty meter."] }));
  expect([facts.cause, doubts.length]).toEqual([null, 1]);
});

test.each([
  ["Bank$", "Count team: the crew that counted.\nGaming date: from 06:00."],
  ["Count-Room Policy", "Immaterial floor: a difference of 0.40, say, is a tie."],
  ["Synthetic Record", "Nothing over\n25.00 is real, nor anything under\nRecorded This Session.\nBox 4 is missing."],
  ["Recorded This Session", "Slips are listed below.\nSLIP: HANDOVER <name>\nSLIP: MISSING means a box did not come."],
])("an explanation under %s is not taken for a field, a heading or a slip", (heading, text) => {
  const plain = sheet({ thresholds: { immaterial_floor: "5.00" } });
  const explained = under(plain, heading, text);
  expect(explained.text).toContain(text);
  expect(result(explained)).toEqual(result(plain));
});
