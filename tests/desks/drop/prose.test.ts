// The reader on model-labelled notes in many voices. In wordings.txt a heading gives what its notes state, and `?` marks
// a note that the rules misread and must therefore doubt.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { read, readNote, sheet } from "./sheets";

const groups = readFileSync(new URL("wordings.txt", import.meta.url), "utf8")
  .trim()
  .split("\n\n")
  .map((group) => group.slice(2).split("\n"));

describe.each(groups.map(([states, ...notes]) => ({ states, notes })))("$states", ({ states, notes }) => {
  test.each(notes)("%s", (note) => {
    const { taken, sure } = readNote(note.replace(/^\? /, ""));
    if (note.startsWith("? ")) expect(sure).toBe(false);
    else if (states === "small talk") expect({ taken, sure }).toEqual({ taken: "nothing", sure: true });
    else expect(taken).toBe(states);
  });
});

test.each([
  "Two twenties were jammed in the stacker of unit 4.",
  "The box from device 3 never came up from the floor.",
  "Nadia Brandt has taken over this bank.",
  "No jam in any stacker.",
  "Maybe the meter on unit 3 is faulty.",
  "The validators on BK-0977 were jamming all night.",
])("plain words raise no doubt: %s", (note) => expect(readNote(note).sure).toBe(true));

test("a sentence that gave nothing is shown as passed over", () => {
  const document = sheet({ notes: ["Cake in the break room. Unit 4 has a faulty meter."] });
  const passedOver = read(document).passedOver.map(({ start, end }) => document.text.slice(start, end));
  expect(passedOver).toEqual(["Cake in the break room."]);
});

test("a sentence against a slip is left to a person", () => {
  const { doubts } = read(sheet({ recorded: ["SLIP: BILL_JAM"], notes: ["Unit 4 has a faulty meter."] }));
  expect(doubts).toEqual([{ field: "cause", text: expect.stringContaining("unlike an earlier entry") }]);
});

test("a name is read whichever way its accents were saved", () => {
  expect(readNote("José Peña has taken over this bank.".normalize("NFD"))).toEqual({ taken: "José Peña", sure: true });
});

test("a slip's code in the middle of a note is not passed over", () => {
  expect(readNote("<b>see BILL_JAM</b>").sure).toBe(false);
});

test.each([
  ["Wall B", "Nadia Brandt"],
  ["Wall C", null],
])("Wall Bank B goes by its short name alone: %s", (place, handover) => {
  const notes = [`Nadia Brandt has succeeded Imani Cole on ${place}.`];
  expect(read(sheet({ location: "Wall Bank B (zone FOYER)", notes })).facts.handover).toBe(handover);
});
