// The branch desk: names the pattern behind a teller's cash difference.
import { nameKey } from "@/lib/core/names";
import type { Code, Desk } from "@/lib/desks/desk";
import { addBusinessDays } from "./business-days";
import { type CashCode, codeSchema } from "./codes";
import { type CashDetail, cashDetailSchema, cashEngine, decideAll } from "./decide";
import { NO_ITEMS } from "./decide/case";
import { describePolicy } from "./describe";
import { type CashFacts, cashFactsSchema, differenceOf } from "./facts";
import { correctFacts, fieldsOf } from "./fields";
import { cashIdentity } from "./identity";
import { type CashPolicy, cashPolicySchema, OWNER_LABELS, senseOf } from "./policy";
import { readCase } from "./read";
import { splitCases } from "./read/several";
import { surveyCases } from "./read/survey";
import { casesFromTables } from "./tables";
import { TABLES } from "./tables/specs";

const TONES: Record<CashCode, Code["tone"]> = {
  "UNCLEAR-NEEDS-REVIEW": "attention",
  "STRAP-DENOMINATION": "action",
  "ENTRY-TRANSPOSITION": "action",
  "MISSED-ENTRY": "action",
  "TIMING-DIFFERENCE": "settled",
  "RECURRING-PATTERN": "attention",
  "TRUE-DIFFERENCE": "lost",
};

const ANSWER = ["code", "line", "owner", "escalate"];

export const cashDesk: Desk<CashPolicy, CashFacts, CashDetail, null> = {
  ...cashEngine,
  name: "cash",
  title: "Branch desk",
  words: { document: "case", code: "Code", subject: "Drawer", amount: "Difference", isOverOrShort: true },
  policySchema: cashPolicySchema,
  senseOf,
  factsSchema: cashFactsSchema,
  detailSchema: cashDetailSchema,
  tables: TABLES,
  offers: [
    {
      name: "summary",
      doubt: NO_ITEMS,
      question:
        "Is a balancing summary all that your core system gives? Then its cases can be sure, and say which tests could not run. This sets the policy's required panels to the header alone.",
      answer: "Work from the summary alone",
      settings: { required_panels: ["header"] },
    },
  ],
  answerFields: ANSWER,
  settledFields: [...ANSWER, "difference", "currency", "business_date", "branch", "station", "custodian"],
  runningFields: ["limits_reached"],
  identity: cashIdentity,
  pairing: {
    marksOf({ printed: { currency, custodian, branch } }) {
      const keyOf = (name: unknown) => (typeof name === "string" && nameKey(name)) || null;
      return { kind: String(currency), party: keyOf(custodian), place: keyOf(branch) };
    },
    reach: (date, direction, policy) => addBusinessDays(date, direction * policy.pair_days, policy),
    words: { party: "The same custodian", place: "The same branch on the same day" },
  },

  codes: (policy) => codeSchema.options.map((code) => ({ code, label: policy.labels[code], tone: TONES[code] })),
  describePolicy,
  terms: OWNER_LABELS,
  fromTables: casesFromTables,
  split: splitCases,
  survey: surveyCases,
  read: readCase,
  recognises: ({ facts }) => differenceOf(facts) !== null,
  needsRecord({ facts, doubts }) {
    const inDoubt = doubts.some(({ field }) => field?.endsWith("_balance"));
    return differenceOf(facts) === 0 && !facts.printed_difference && !inDoubt
      ? { skipped: "The drawer balances." }
      : null;
  },
  fields: fieldsOf,
  correct: correctFacts,
  decideAll: (readings, _books, policy) => decideAll(readings, policy),
};
