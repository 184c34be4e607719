// A form's fixed lines, found by comparing a batch, change no record; what merely recurs is still read.
import { describe, expect, it } from "vitest";
import { cashDesk } from "@/lib/desks/cash";
import { caseText, documentOf, policy } from "./support";

const PLANTED = [
  { difference: -1250 },
  { difference: -25 },
  { difference: -500, notes: "I sold 500 to the vault and never posted it." },
  { difference: 300, items: [["vault", "BUY FROM VAULT", 300, "written, not posted"]] },
  { difference: -90, items: [["entry", "DEPOSIT", 540, 450]] },
  { difference: -1000, items: [["strap", "USD 20", 3000, 4000]] },
  { difference: -20, summary: "USD -20.00 on 4 of the last 20 business days" },
  { difference: -650, items: [["transit", "Bag, armoured run", 650, "verifies next business day"]] },
  { difference: 12, notes: "Maybe a 12 deposit was not posted." },
  { difference: -7, omit: ["vault"] },
];

function workBatch(planted, surveys = true) {
  const documents = planted.map((one, index) =>
    documentOf(caseText({ id: `CD-${index}`, station: `TELLER DRAWER ${index + 1}`, ...one })),
  );
  const hints = surveys ? cashDesk.survey(documents, {}, policy) : {};
  const readings = documents.map((document) => cashDesk.read(document, hints, policy));
  return { facts: readings.map(({ facts }) => facts), records: cashDesk.decideAll(readings, null, policy) };
}

const TEMPLATES = {
  "a rule under the notes": { notes: ["(End of notes. Anything not keyed by 17:30 is carried to the next day.)"] },
  "a worked example that fits one drawer": {
    notes: ['Say what happened, e.g. "sold 1,250.00 to the vault, ticket not posted".'],
  },
  "a declaration in the first person": {
    notes: ["I have reported any ticket I did not post, and any strap that", "came from the vault wrongly banded."],
  },
  "a fixed comment": { count: ["Standard remark: 20s are 2,000.00 a strap and come from the vault."] },
  "a banding table": { count: ["USD 100     10,000.00     100,000.00", "USD 5       100 notes     500.00"] },
  "a limit set like a row": { vault: ["Dual control from      1,250.00     two signatures"] },
  "a key to the register": {
    register: ["Summary lists any amount, such as USD -25.00, seen on 3 of the last 20 days."],
  },
};

describe("a form's fixed lines", () => {
  it.each(Object.entries(TEMPLATES))("%s changes nothing", (_, add) => {
    const printed = PLANTED.map((one) => ({ ...one, add }));
    const bare = workBatch(PLANTED);
    expect(workBatch(printed, false).facts).not.toEqual(bare.facts);
    expect(workBatch(printed).records).toEqual(bare.records);
  });

  it("are not taken for the fields of a single-spaced print-out", () => {
    const documents = PLANTED.map((one, index) =>
      documentOf(caseText({ station: `TELLER DRAWER ${index + 1}`, ...one }).replace(/(?<=\S) +/g, " ")),
    );
    const factsUnder = (hints) => documents.map((document) => cashDesk.read(document, hints, policy).facts);
    expect(factsUnder(cashDesk.survey(documents, {}, policy))).toEqual(factsUnder({}));
  });

  it("are not found among fewer than three drawers", () => {
    const two = PLANTED.slice(0, 2).map((one) => documentOf(caseText(one)));
    expect(cashDesk.survey(two, {}, policy)).toEqual({});
  });
});

const RECURRING = {
  "a row": { items: [["vault", "SELL TO VAULT", 1250, "written, not posted"]] },
  "a denomination row": { items: [["strap", "USD 20", 2750, 4000]] },
  "an adjustment": { add: { adjustments: ["ADJ-118 USD -25.00 written, not posted"] } },
  "a summary": { summary: "USD -25.00 on 4 of the last 20 business days" },
  "a wrapped summary": { summary: "USD -25.00 on 4 of the", add: { register: ["    last 20 business days"] } },
  "a remark": { remark: "The strap came from the vault." },
  "the end of a wrapped value": { summary: "USD -25.00 on 4", add: { register: ["  of the last 20 business days"] } },
  "an account": { notes: "I sold 1250 to the vault and never posted it." },
};

describe.each([
  ["every case", PLANTED.length],
  ["some cases", 4],
])("what recurs on %s and is still read", (_, count) => {
  it.each(Object.entries(RECURRING))("%s", (_name, repeated) => {
    const batch = PLANTED.map((one, index) => (index < count ? { ...one, ...repeated } : one));
    expect(workBatch(batch).facts).toEqual(workBatch(batch, false).facts);
    expect(workBatch(batch).facts).not.toEqual(workBatch(PLANTED).facts);
  });
});
