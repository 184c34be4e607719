// The dispute gate's own arithmetic, at the policy's boundaries.
import { expect, test } from "vitest";
import { deriveAnswer } from "@/lib/desks/alerts/check-key/derive";
import { surnamesDiffer } from "@/lib/desks/alerts/check-key/wording";

const issued = Date.parse("2026-03-12T00:00:00Z");
const deadline = issued + 24 * 3_600_000;

function disposition({ stated = 20_000, charged = stated, posted = "2026-03-09T12:00:00Z", worked = issued }) {
  const facts = {
    card_last4: "0417",
    transaction_amount: stated,
    disputed_amount: stated,
    currency: "USD",
    transaction_date: "2026-03-09",
  };
  const row = { type: "charge", id: "TX-1", card_last4: "0417", currency: "USD", descriptor: "SHOP" };
  const desk = { id: "PA-1", network: "SENTINEL", issued_at: issued, worked_at: worked };
  return deriveAnswer(facts, desk, [{ ...row, amount: charged, posted_at: Date.parse(posted) }], new Set()).disposition;
}

test.each([
  [{ charged: 20_500 }, "REFUND_NOW"],
  [{ charged: 20_501 }, "NEEDS_REVIEW"],
  [{ stated: 1_000, charged: 900 }, "REFUND_NOW"],
  [{ stated: 1_000, charged: 899 }, "NEEDS_REVIEW"],
  [{ posted: "2026-03-11T23:59:59Z" }, "REFUND_NOW"],
  [{ posted: "2026-03-12T00:00:00Z" }, "NO_MATCH"],
  [{ posted: "2026-03-07T00:00:00Z" }, "REFUND_NOW"],
  [{ posted: "2026-03-06T23:59:59Z" }, "NO_MATCH"],
  [{ worked: deadline }, "REFUND_NOW"],
  [{ worked: deadline + 1 }, "EXPIRED"],
])("an alert with %j is %s", (change, expected) => {
  expect(disposition(change)).toBe(expected);
});

test.each([
  ["Muñoz, Begoña", "BEGONA MUNOZ", false],
  ["Dr. Ferdinand Okafor, Jr.", "F OKAFOR", false],
  ["Ms Faraday-Mbeki", "IMOGEN FARADAY", false],
  ["Ana Garcia Lopez", "A GARCIA", false],
  ["", "NOOR HADDAD", false],
  ["Noor Salem", "NOOR HADDAD", true],
  ["Mary Ann Smith", "MARY ANN JONES", true],
])("whether the surnames of %j and %j differ is %s", (one, other, differ) => {
  expect(surnamesDiffer(one, other)).toBe(differ);
});
