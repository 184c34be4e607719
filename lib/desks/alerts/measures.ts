// What the dispute desk gives the evals.
import type { Measures } from "../measures";
import { checkKey } from "./check-key";
import { generateCorpus } from "./corpus";
import type { AlertFacts } from "./facts";
import { bucketOf, BUCKETS } from "./grade/buckets";
import { FLOORS } from "./grade/floors";
import { GRADERS, paidBy } from "./grade/graders";
import type { AlertPolicy } from "./policy";
import { PROBES } from "./prompt/probes";
import { wholeJob } from "./prompt/whole-job";
import { alertsModelReader } from "./prompt";
import { readForm } from "./read";

/** An alert is structured when its fields give the charge, and no sentence says how much of it is disputed. */
const groupOf: Measures<AlertPolicy, AlertFacts>["groupOf"] = ({ document, hints, reading }, policy) => {
  const { facts } = readForm(document, hints, policy).draft;
  const isLabelled = (facts.transaction_amount ?? facts.disputed_amount) !== null || facts.whole_charge;
  const isPartTold =
    facts.disputed_amount === null && reading.facts.disputed_amount !== reading.facts.transaction_amount;
  return isLabelled && !isPartTold ? "structured" : "prose";
};

export const alertsMeasures: Measures<AlertPolicy, AlertFacts> = {
  reader: alertsModelReader,
  brief: {
    job:
      "A card network warns that a cardholder has questioned a charge, and a refund in time stops the chargeback. " +
      "The desk finds the charge on the ledger, works out what is still owed, and hands an analyst a record to confirm.",
    replaces: [
      "Retyping an email, a portal page or a phone note into a search of the ledger.",
      "Checking each charge by eye for refunds, chargebacks and earlier alerts.",
      "Working out the deadline and the sum still owed.",
    ],
    keeps: [
      "The analyst's confirmation of every record.",
      "Judgement where rows tie, amounts differ or the name is another person's.",
      "Sending the refund, and answering the network.",
    ],
    never: [
      {
        act: "Move money or answer a network",
        enforcedBy: "It has no processor or network client. Its output is a record and an export.",
      },
      { act: "Edit the ledger", enforcedBy: "The engine is handed the ledger through look-ups alone." },
      {
        act: "Believe an alert about a refund or a deadline",
        enforcedBy: "A reading has no field for a refund, and only a provider's payload can set a deadline.",
      },
      {
        act: "Pay more than the charge",
        enforcedBy: "What is owed is capped at the row's amount, and only one alert on a row pays.",
      },
    ],
  },
  codeField: "disposition",
  graders: GRADERS,
  buckets: BUCKETS.map(({ id, title }) => ({ id, title })),
  floors: FLOORS,
  probes: PROBES,
  stake: { unit: "money", of: paidBy },
  carriesHistory: false,
  generateCorpus,
  checkKey,
  groupOf,
  bucketOf,
  wholeJob,
};
