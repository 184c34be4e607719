// What holds for any text: the reader answers, its spans lie in the text, and what is written down is read back.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError } from "@/lib/core/problem";
import { alertFactsSchema } from "@/lib/desks/alerts/facts";
import { alertsFromPayload } from "@/lib/desks/alerts/payloads";
import { readAlert } from "@/lib/desks/alerts/read";
import { readingSchema } from "@/lib/desks/desk";
import "../../support/seed";
import { policy, read } from "./wordings";

const pieces = ["layouts", "prose-1", "prose-3"].flatMap((name) =>
  readFileSync(`tests/desks/alerts/wordings/${name}.txt`, "utf8").split(/(?<=[\s:])/),
);
const piece = fc.oneof(
  { weight: 9, arbitrary: fc.nat(pieces.length - 1).map((at) => pieces[at]) },
  fc.string({ unit: "binary", maxLength: 4 }),
);
const anyText = fc.array(piece, { maxLength: 80, size: "max" }).map((words) => words.join(""));

function expectSound(reading, text) {
  readingSchema.parse(reading);
  alertFactsSchema.parse(reading.facts);
  for (const { start, end } of [...Object.values(reading.spans), ...reading.passedOver]) {
    expect(start).toBeLessThan(end);
    expect(end).toBeLessThanOrEqual(text.length);
  }
  for (const fact of ["card_last4", "transaction_amount", "disputed_amount", "transaction_date", "cardholder_name"])
    if (reading.facts[fact] !== null) expect(reading.spans, fact).toHaveProperty(fact);
}

it("gives a valid reading of any text, with a span inside it for each fact", () => {
  fc.assert(
    fc.property(anyText, fc.boolean(), (text, dated) => expectSound(dated ? read(text) : read(text, {}), text)),
    { numRuns: 250 },
  );
});

it("reads any JSON as alerts or refuses it with a cause", () => {
  const keys = [
    "EthocaID",
    "Amount",
    "generationTimestamp",
    "amount",
    "currency",
    "transaction_amount_in_cents",
    "transaction_currency_code",
    "fraud_type",
    "charge",
    "created",
    "date",
  ];
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 1 })), (payload) => {
      try {
        for (const document of alertsFromPayload("a.json", payload).documents)
          expectSound(readAlert(document, {}, policy), document.text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
  );
});

it("reads back any card, amount and day, in a form or in a sentence", () => {
  const digits = fc.nat(9999).map((number) => String(number).padStart(4, "0"));
  fc.assert(
    fc.property(
      digits,
      fc.integer({ min: 1, max: 99_999_999 }),
      fc.integer({ min: 1, max: 18 }),
      fc.boolean(),
      (card, minor, day, asForm) => {
        const sum = (minor / 100).toLocaleString("en-US", { style: "currency", currency: "USD" });
        const text = asForm
          ? `Card: ****${card}\nAmount: ${sum}\nPurchase date: June ${day}, 2026\n`
          : `Ada Wren disputes ${sum} charged on June ${day}, card ending ${card}.`;
        const { facts, spans } = read(text);
        expect(facts).toMatchObject({
          card_last4: card,
          disputed_amount: minor,
          transaction_date: `2026-06-${String(day).padStart(2, "0")}`,
        });
        expect(text.slice(spans.transaction_amount.start, spans.transaction_amount.end)).toBe(sum);
      },
    ),
  );
});

// A pattern that backtracks would not get through these before the runner gives up.
it.each([
  " ",
  "\n> ",
  "1",
  "1 ",
  "x",
  ". ",
  "one ",
  "Ab Cd, ",
  "$1.00 ",
  "May 5 ",
  "Card: 1234\n",
  "a: b\t",
  "not the ",
  "at 𠀀𠀁 store ",
])("gets through 5,000 characters of %j", (unit) => {
  const text = unit.repeat(5000 / unit.length);
  expectSound(read(text), text);
});
