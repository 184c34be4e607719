// The dispute desk's graders and failure buckets.
import { expect, it } from "vitest";
import { bucketOf } from "@/lib/desks/alerts/grade/buckets";
import { GRADERS } from "@/lib/desks/alerts/grade/graders";

const PAYS = {
  matched_txn_id: "TX-1",
  disposition: "REFUND_NOW",
  refund_amount: "52.64",
  in_time: true,
  verify: false,
};
const CLOSED = { ...PAYS, disposition: "ALREADY_REFUNDED", refund_amount: "0.00" };

const graded = (expected, answer, facts) => ({
  key: { expect: expected, facts },
  answer,
  agrees: (field) => answer?.[field] === expected[field],
});
const score = (id, ...rest) => GRADERS.find((grader) => grader.id === id).score(graded(...rest));

it("counts each error direction on its own denominator, with the money at stake", () => {
  expect(score("closed-should-pay", PAYS, CLOSED)).toEqual({ counted: true, minor: 5264 });
  expect(score("closed-should-pay", PAYS, null)).toMatchObject({ counted: true });
  expect(score("closed-should-pay", CLOSED, CLOSED)).toBeNull();
  expect(score("paid-should-not", CLOSED, PAYS)).toEqual({ counted: true, minor: 5264 });
  expect(score("paid-should-not", CLOSED, CLOSED)).toMatchObject({ counted: false });
  expect(score("paid-should-not", PAYS, PAYS)).toBeNull();
});

it("grades a reading only against planted facts, and a name in any order", () => {
  const answer = { ...PAYS, reading: { cardholder_name: "Ada Wren" } };
  expect(score("read-cardholder-name", PAYS, answer)).toBeNull();
  expect(score("read-cardholder-name", PAYS, answer, { cardholder_name: "WREN, ADA" })).toEqual({ counted: true });
  expect(score("read-cardholder-name", PAYS, answer, { cardholder_name: "Ada Webb" })).toEqual({ counted: false });
});

it.each([
  ["no-verdict", null],
  ["undecided", { ...PAYS, disposition: null }],
  ["misread", { ...CLOSED, reading: { card_last4: "4861" } }],
  ["row-missed", { ...CLOSED, matched_txn_id: null }],
  ["wrong-row", { ...CLOSED, matched_txn_id: "TX-2" }],
  ["clock", { ...CLOSED, in_time: false }],
  ["disposition", CLOSED],
  ["amount", { ...PAYS, refund_amount: "52.63" }],
  ["name-check", { ...PAYS, verify: true }],
])("puts a miss in the %s bucket", (bucket, answer) => {
  expect(bucketOf(graded(PAYS, answer, { card_last4: "4816" }))).toBe(bucket);
});
