// The dispute desk's graders. Each compares exactly; no model judges anything.
import { parseMinor } from "@/lib/core/money";
import { type Printed, printedSchema } from "../../desk";
import type { Graded, Grader } from "../../measures";

const ANSWER_KEY =
  "The corpus's key. A generated key is derived from planted facts and checked by the label gate; the others are model-labelled.";
const PLANTED_FACTS =
  "The facts that the generator planted. A corpus without them is outside this grader's denominator.";

const RECORD_FIELDS = [
  {
    field: "matched_txn_id",
    title: "Ledger row",
    risk: "A refund on the wrong row leaves the dispute open and gives money away.",
  },
  {
    field: "disposition",
    title: "Disposition",
    risk: "It is what the network is told, and it decides whether anything is paid.",
  },
  {
    field: "refund_amount",
    title: "Refund amount",
    risk: "A refund that is a cent short does not stop the chargeback.",
  },
  { field: "in_time", title: "In time", risk: "A late refund is paid, and then charged back as well." },
  {
    field: "verify",
    title: "Name check",
    risk: "A missed flag lets a stranger's claim through; a false one wastes an analyst's time.",
  },
];

const READING_FIELDS = {
  card_last4: "Last four",
  transaction_amount: "Transaction amount",
  disputed_amount: "Disputed amount",
  currency: "Currency",
  transaction_date: "Transaction date",
  cardholder_name: "Cardholder's name",
};

/** In hundredths; zero for an answer that pays nothing or is missing. */
export function paidBy(record: Printed | null): number {
  const amount = record?.refund_amount;
  return (typeof amount === "string" && parseMinor(amount, "USD")) || 0;
}

/** A name is the same in any case, order and punctuation. */
function comparable(field: string, value: unknown): string {
  if (typeof value !== "string") return "";
  return field === "cardholder_name" ? (value.toUpperCase().match(/\p{L}+/gu) ?? []).sort().join(" ") : value;
}

/** Null when the key holds no facts. */
export function readRightly({ key, answer }: Graded, field: string): boolean | null {
  if (!key.facts || !(field in key.facts)) return null;
  const reading = printedSchema.safeParse(answer?.reading).data;
  return reading !== undefined && comparable(field, reading[field]) === comparable(field, key.facts[field]);
}

export const READ_FIELDS = Object.keys(READING_FIELDS);

const wholeRecord: Grader = {
  id: "whole-record",
  title: "Whole record",
  counts: "right",
  method:
    "The row, disposition, refund amount, in-time flag and name check must all equal the key. A missing answer is wrong.",
  formula: "records with all five right / alerts",
  standard: ANSWER_KEY,
  monitor: "The share of confirmed records that an analyst corrected first.",
  whenToUse: "To choose between arms: it is the record that an analyst could confirm untouched.",
  score: ({ key, agrees }) => ({ counted: Object.keys(key.expect).every((field) => agrees(field)) }),
};

const recordFields = RECORD_FIELDS.map(({ field, title, risk }): Grader => ({
  id: field.replaceAll("_", "-"),
  title,
  counts: "right",
  method: `The record's ${field} must equal the key's, whatever the other fields say.`,
  formula: `records with ${field} right / alerts`,
  standard: ANSWER_KEY,
  monitor: "Corrections and flags on confirmed records, by the field that they change.",
  whenToUse: `To see where a whole record fails. ${risk}`,
  score: ({ key, agrees }) => (field in key.expect ? { counted: agrees(field) } : null),
}));

const closedInError: Grader = {
  id: "closed-should-pay",
  title: "Closed when it should pay",
  counts: "error",
  method: "Among alerts whose key pays, counts the answers that pay nothing, with the money that was owed.",
  formula: "answers that pay nothing / alerts that should pay",
  standard: ANSWER_KEY,
  monitor: "Chargebacks that reach the ledger on a row whose alert was closed without a refund.",
  whenToUse: "To price caution: each one becomes a chargeback, with its fee, unless a person catches it.",
  score: ({ key, answer }) =>
    paidBy(key.expect) > 0 ? { counted: paidBy(answer) === 0, minor: paidBy(key.expect) } : null,
};

const paidInError: Grader = {
  id: "paid-should-not",
  title: "Paid when it should not",
  counts: "error",
  method: "Among alerts whose key pays nothing, counts the answers that pay, with the money that they would send.",
  formula: "answers that pay / alerts that should not pay",
  standard: ANSWER_KEY,
  monitor: "Rows whose refunds and chargebacks add up to more than the charge.",
  whenToUse: "Before trusting an arm with bulk confirms: this money is seldom recovered.",
  score: ({ key, answer }) =>
    "refund_amount" in key.expect && paidBy(key.expect) === 0
      ? { counted: paidBy(answer) > 0, minor: paidBy(answer) }
      : null,
};

const readingFields = Object.entries(READING_FIELDS).map(([field, title]): Grader => ({
  id: `read-${field.replaceAll("_", "-")}`,
  title: `Read: ${title.toLowerCase()}`,
  counts: "right",
  method: `The reading's ${field} must equal the planted one${field === "cardholder_name" ? ", in any case and order" : ""}.`,
  formula: `readings with ${field} right / alerts with planted facts`,
  standard: PLANTED_FACTS,
  monitor: `How often analysts correct ${field}.`,
  whenToUse: "To tell a misreading from a wrong decision on a right reading.",
  score(graded) {
    const right = readRightly(graded, field);
    return right === null ? null : { counted: right };
  },
}));

export const GRADERS = [wholeRecord, ...recordFields, closedInError, paidInError, ...readingFields];
