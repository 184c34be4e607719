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

describe("where a strap in the columns came from", () => {
  const items = [
    ["strap", "USD 20", 2000, 4000],
    ["strap", "USD 10", 2000, 1000],
  ];
  const read = (remark) => work({ difference: -1000, items, remark });

  it.each([
    ["VAULT", "Strap received from vault 09:10."],
    ["VAULT", "That's the one Marguerite handed me out of the vault at nine."],
    ["VAULT", "Not my banding - it has the vault's initials on it."],
    ["VAULT", "got the dodgy one off Priya in the vault at 11"],
    ["VAULT", "Vault's mistake. Their band, their initials."],
    ["VAULT", "Standard day. The wrong strap came from the vault in a standard band."],
    ["VAULT", "Bad one originated in the vault."],
    ["VAULT", "I didn't band it. It came from the vault."],
    ["TELLER", "The strap from the vault was fine. The wrong one came from a customer."],
    ["TELLER", "None of today's straps came from the vault."],
    ["TELLER", "Maybe it came from the vault, can't remember."],
    ["TELLER", "Will send the strap to the vault tomorrow."],
    ["TELLER", "The vault log shows two straps of twenties."],
  ])("gives %s for: %s", (owner, remark) => expect(read(remark).owner).toBe(owner));

  it("stays sure beside a word on the vault's log", () => {
    expect(read("Checked against the vault's log.")).toMatchObject({ owner: "TELLER", unsure: [] });
  });

  it.each([
    "vault's, not mine",
    "Source: vault.",
    "Straight from downstairs, that one.",
    "Drawer 5 got a bad strap from the vault too.",
    "The strap that came from the vault was returned at noon.",
    "The bad strap was part of my opening issue from downstairs.",
  ])("is unsure with: %s", (remark) => expect(read(remark).unsure.join(" ")).toContain("came from the vault"));
});

it.each(
  [...readFileSync("docs/desk-cash.md", "utf8").matchAll(/^\| (.+?) +\| `([A-Z-]+)` +\| (Yes|No):/gm)].map((row) =>
    row.slice(1),
  ),
)("reads the manual's example as it says: %s", (notes, code, sure) => {
  const record = work({ difference: -500, notes });
  expect([record.code, record.unsure.length === 0]).toEqual([code, sure === "Yes"]);
});
