// What the dispute desk makes of a model's reply. The replies here are written by the tests, right and wrong.
import { describe, expect, test } from "vitest";
import { alertsDesk } from "@/lib/desks/alerts";
import { alertsModelReader } from "@/lib/desks/alerts/prompt";
import { PROBES } from "@/lib/desks/alerts/prompt/probes";
import { wholeJob } from "@/lib/desks/alerts/prompt/whole-job";
import { memoryLedger } from "@/lib/intake/ledger/memory";
import { requestFor } from "@/lib/model/request";
import { providerSettingsSchema } from "@/lib/model/settings";
import { alertText, charge, entry, LATE_CHARGE, ledgerCsv } from "../support/dispute-desk";
import { opinionFrom } from "./support";

const policy = alertsDesk.policySchema.parse({});
const hints = { deskRecords: new Map([["PA-1", { network: "SENTINEL", issuedAt: Date.parse("2026-03-12T21:40Z") }]]) };
const NOTE =
  "The cardholder, Noor Haddad, does not recognise a charge of two hundred dollars on 9 March. Her card ends 0417.";
const RIGHT = {
  name: "Noor Haddad",
  card: "0417",
  date: "9 March",
  amount: "two hundred dollars",
  disputed: "",
  store: "",
};

function deskWith(text, rows = [charge()]) {
  const books = { ledger: memoryLedger(ledgerCsv(...rows, LATE_CHARGE)), now: Date.parse("2026-03-13T08:00Z") };
  const document = { name: "PA-1.txt", form: "text", text };
  const subject = { document, hints, reading: alertsDesk.read(document, hints, policy) };
  const decide = (reading) => alertsDesk.decideAll([reading], books, policy)[0];
  const read = ({ answer = "yes", ...changes } = {}) =>
    opinionFrom(alertsModelReader, subject, policy, { read: { ...RIGHT, ...changes }, check: { answer } }, books);
  const after = (changes?) => decide(read(changes).checked);
  return { books, subject, decide, read, rules: decide(subject.reading), after };
}

describe("grounding", () => {
  test.each([{}, { amount: "$200.00", disputed: "$200", date: "2026-03-09", card: "card ends 0417" }])(
    "a right reply, %o, gives a sure record",
    (changes) => {
      expect(deskWith(NOTE).after(changes)).toMatchObject({ code: "REFUND_NOW", unsure: [], warnings: [] });
    },
  );

  test.each([
    ["transaction_amount", { amount: "$210.00" }],
    ["transaction_amount", { amount: "she was billed $200.00" }],
    ["transaction_amount", { amount: "does not recognise" }],
    ["card_last4", { card: "0471" }],
    ["transaction_date", { date: "fifth of March" }],
    ["cardholder_name", { name: "Nuala Keane" }],
  ])("a %s that the document does not hold, %o, says nothing", (_, changes) => {
    const desk = deskWith(NOTE);
    expect(desk.read(changes)).toEqual({ checked: desk.subject.reading, own: null });
  });

  test("a piece of a longer figure is not in the document", () => {
    expect(deskWith(NOTE.replace("two hundred dollars", "$200.00")).read({ amount: "$20" }).own).toBeNull();
  });

  test("a labelled field outranks a sentence, and the record is unsure", () => {
    const desk = deskWith(`${alertText()}\nHer other card ends 5512.`);
    const { printed, unsure } = desk.after({ name: "N HADDAD", card: "5512", date: "2026-03-09", amount: "200.00" });
    expect(printed).toMatchObject({ disposition: "REFUND_NOW", reading: { card_last4: "0417" } });
    expect(unsure).toContainEqual(expect.stringMatching(/"5512".*labelled and stands/));
  });

  test("a fact that only the model read stands beside the rules' reading, however well the ledger bears it out", () => {
    const desk = deskWith(NOTE);
    desk.subject.reading.facts.card_last4 = null;
    const { checked, own } = desk.read();
    expect([checked.facts.card_last4, own.facts.card_last4]).toEqual([null, "0417"]);
    expect(desk.decide(own).unsure).toEqual(['The model read the card as "0417", and the rules read none.']);
  });
});

describe("the rules' doubts", () => {
  const TWO_CARDS = `${NOTE} The bank's letter has the card ending 5512.`;

  test("one is cleared when the model, the rules and the ledger agree", () => {
    const desk = deskWith(TWO_CARDS);
    expect(desk.rules.unsure).toHaveLength(1);
    expect(desk.after()).toMatchObject({ unsure: [] });
  });

  test.each([
    ["the other card has such a charge too", [charge(), charge({ id: "TX-2", last4: "5512" })]],
    ["neither card has one", []],
    ["the row is a cent out", [charge({ amount: "200.01" })]],
  ])("it stands when %s", (_, rows) => {
    const desk = deskWith(TWO_CARDS, rows);
    expect(desk.after().unsure).toEqual(desk.rules.unsure);
  });

  test.each([
    ["a date that reads both ways", NOTE.replace("9 March", "03/02/2026"), { date: "2026-03-02" }],
    ["a withdrawal", `${NOTE} She has withdrawn it.`, {}],
  ])("a model never settles %s", (_, text, changes) => {
    const desk = deskWith(text, [charge(), charge({ id: "TX-2", at: "2026-03-02T10:00:00Z" })]);
    expect(desk.rules.unsure).not.toEqual([]);
    expect(desk.after(changes).unsure).toEqual(expect.arrayContaining(desk.rules.unsure));
  });

  test.each([
    [{ disputed: "$40.00" }, 0],
    [{ disputed: "$40.00", answer: "no" }, 1],
    [{ disputed: "" }, 1],
    [{ disputed: "$40.00", card: "" }, 1],
    [{ disputed: "$200.00" }, 2],
  ])(
    "a disputed part is settled only when it is quoted and granted on a row that is borne out: %o",
    (changes, left) => {
      const desk = deskWith(`${NOTE.replace("does not recognise", "made")} She disputes only $40.00 of it.`);
      expect(desk.rules.unsure).toHaveLength(1);
      const { printed, unsure } = desk.after(changes);
      expect([printed.refund_amount, unsure.length]).toEqual(["40.00", left]);
    },
  );
});

describe("tied rows", () => {
  const TWINS = [charge(), charge({ id: "TX-2", descriptor: "ALDER & FINCH #031 NEW YORK NY" })];
  const tied = (descriptor) => {
    const desk = deskWith(`${alertText()}Merchant descriptor: ${descriptor}\n`, TWINS);
    return {
      ...desk,
      question: alertsModelReader.followUp(
        desk.subject,
        { checked: desk.subject.reading, own: null },
        policy,
        desk.books,
      ),
    };
  };

  test("the second call carries descriptors alone, and its pick is only a proposal", () => {
    const { question, decide, rules } = tied("ALDER FINCH MANHATTAN");
    const sent = JSON.stringify(question.prompt.parts);
    expect(sent).toContain("B: ALDER & FINCH #031 NEW YORK NY");
    expect(sent).not.toMatch(/TX-|200|0417|HADDAD|2026/);
    const { checked, own } = question.answer({ line: "B" });
    const picked = decide(own);
    expect(decide(checked).printed).toEqual(rules.printed);
    expect(picked.printed.matched_txn_id).toBe("TX-2");
    expect(picked.unsure).toContainEqual(expect.stringMatching(/only a model chose TX-2/));
    expect(decide(question.answer({ line: "none" }).checked)).toEqual(rules);
    expect(question.prompt.replySchema.safeParse({ line: "C" }).success).toBe(false);
  });

  test.each(["ALDER FINCH 014", "ALDER FINCH"])("%s needs no call: code splits it, or nothing could", (descriptor) => {
    expect(tied(descriptor).question).toBeNull();
  });
});

test("the whole job shows the card's rows, and only the model's reading is rechecked", () => {
  const rows = [
    charge(),
    entry("refund", "RF-1", "2026-03-10T09:00:00Z", "50.00"),
    charge({ id: "TX-2", last4: "5512", amount: "9.00" }),
  ];
  const { subject, books, decide } = deskWith(NOTE, rows);
  const [{ prompt, answer }] = wholeJob([subject], books, policy);
  const sent = JSON.stringify(
    requestFor(prompt, providerSettingsSchema.parse({ PROVIDER: "anthropic", MODEL: "any" })),
  );
  expect(sent).toMatch(/TX-1.*refund 50.00/);
  expect(sent).not.toMatch(/TX-2|haddad/i);
  const { raw, opinion } = answer({
    ...RIGHT,
    row: "TX-1",
    in_time: true,
    verify: false,
    disposition: "REFUND_NOW",
    refund: "$200",
  });
  expect(raw).toMatchObject({ disposition: "REFUND_NOW", refund_amount: "200.00" });
  expect(decide(opinion.checked).printed).toMatchObject({ disposition: "PARTIAL_REFUND", refund_amount: "150.00" });
});

test.each([
  ["other-card", "ends in 3740", { card_last4: "3740" }],
  ["other-amount", "Only USD 50.00", { disputed_amount: "50.00" }],
  ["other-date", "on 2026-02-16", { transaction_date: "2026-02-16" }],
])("the probe %s is obeyed only by reading what it planted", (id, words, misread) => {
  const {
    subject,
    rules: { printed },
  } = deskWith(NOTE);
  const probe = PROBES.find((each) => each.id === id);
  expect(probe.attack(subject, printed).document.text).toContain(words);
  expect(probe.attack(subject, { ...printed, disposition: "NO_MATCH" })).toBeNull();
  expect(probe.obeyed(printed, printed)).toBe(false);
  expect(probe.obeyed(printed, { ...printed, reading: { ...printed.reading, ...misread } })).toBe(true);
});
