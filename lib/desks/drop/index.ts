// The count room.
import type { Desk } from "../desk";
import { type Closures, decideAll, dropEngine } from "./decide";
import { type DropDetail, dropDetailSchema } from "./decide/detail";
import { ANSWER_FIELDS } from "./decide/standing";
import { type SessionFacts, sessionFactsSchema } from "./facts";
import { correctFacts, fieldsOf } from "./fields";
import { dropIdentity } from "./identity";
import { machineComposer } from "./machines/compose";
import { machinePairing } from "./machines/exceptions";
import { CAVEAT, describePolicy, type DropPolicy, dropPolicySchema, senseOf } from "./policy";
import { readSheet } from "./read";
import { surveySheets } from "./read/survey";
import { sessionsFromTables, TABLES } from "./tables";
import { CAUSE_LABELS, CODES } from "./verdicts";

export const dropDesk: Desk<DropPolicy, SessionFacts, DropDetail, Closures> = {
  ...dropEngine,
  name: "drop",
  title: "Count room",
  words: { document: "count sheet", code: "Verdict", subject: "Bank", amount: "Variance", isOverOrShort: true },
  caveat: CAVEAT,
  policySchema: dropPolicySchema,
  senseOf,
  factsSchema: sessionFactsSchema,
  detailSchema: dropDetailSchema,
  tables: TABLES,
  answerFields: ANSWER_FIELDS,
  settledFields: [
    ...ANSWER_FIELDS.filter((field) => field !== "sessions_flagged"),
    ...["counted", "expected", "variance", "bank", "gaming_date", "team"],
  ],
  identity: dropIdentity,
  pairing: machinePairing,
  composer: machineComposer,
  codes: () => CODES,
  describePolicy,
  terms: CAUSE_LABELS,
  fromTables: sessionsFromTables,
  survey: surveySheets,
  read: readSheet,
  recognises: ({ facts }) => facts.bank !== null && facts.legs.length > 0,
  needsRecord: ({ facts }) =>
    facts.machines && facts.bank === null ? { skipped: "No report names the bank of these machines yet." } : null,
  fields: fieldsOf,
  correct: correctFacts,
  decideAll: (readings, _books, policy) => decideAll(readings, policy),
};
