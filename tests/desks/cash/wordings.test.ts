import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { work } from "./support";

const ANSWERS = {
  strap: ["STRAP-DENOMINATION", "TELLER"],
  "vault-strap": ["STRAP-DENOMINATION", "VAULT"],
  transposition: ["ENTRY-TRANSPOSITION", "TELLER"],
  missed: ["MISSED-ENTRY", "TELLER"],
  carrier: ["TIMING-DIFFERENCE", "COURIER-OR-ARMOURED"],
  "in-branch": ["TIMING-DIFFERENCE", "NONE-CLEARS-ITSELF"],
  none: ["TRUE-DIFFERENCE", "BRANCH-OPERATIONS"],
};

function wordings(name) {
  const lines = readFileSync(new URL(`wordings/${name}.txt`, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => /^[-+]/.test(line))
    .map((line) => line.split(" | "))
    .map(([difference, answer, notes]) => ({ difference: Number(difference), answer, notes }));
}

describe.each(["causes", "decoys"])("%s told in a note", (name) => {
  it.each(wordings(name))("$answer at $difference: $notes", ({ difference, answer, notes }) => {
    const { code, owner, line } = work({ difference, notes });
    expect([code, owner]).toEqual(ANSWERS[answer]);
    if (answer !== "none") expect(notes).toContain(line.trim());
  });
});

it.each(wordings("small-talk"))("stays sure beside: $notes", ({ difference, notes }) => {
  expect(work({ difference, notes })).toMatchObject({ code: "TRUE-DIFFERENCE", unsure: [] });
});

it.each(wordings("beyond-the-rules"))("is right or unsure on: $notes", ({ difference, answer, notes }) => {
  const { code, owner, unsure } = work({ difference, notes });
  if (unsure.length === 0) expect([code, owner]).toEqual(ANSWERS[answer]);
  else expect(unsure.join(" ")).toMatch(/note/);
});
