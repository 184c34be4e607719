// Weaker free arms. Each is the rules with one ability taken away, and so shows what that ability is worth.
import { type Books, printRecord, type Reading } from "../../desk";
import type { Floor } from "../../measures";
import { decideAlerts } from "../decide";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import { readForm } from "../read";

function decide(readings: Reading<AlertFacts>[], books: Books, policy: AlertPolicy) {
  return decideAlerts(readings, books, policy).map((outcome, place) => printRecord(readings[place]?.id ?? "", outcome));
}

export const FLOORS: Floor<AlertPolicy, AlertFacts>[] = [
  {
    id: "labels-only",
    title: "Labelled fields only",
    description: "Reads labelled fields and no sentence, as a template parser does. The engine is the same.",
    answer(cases, books, policy) {
      const readings = cases.map(({ document, hints, reading }) => {
        const { facts, doubts } = readForm(document, hints, policy).draft;
        return {
          ...reading,
          doubts,
          facts: { ...facts, disputed_amount: facts.disputed_amount ?? facts.transaction_amount },
        };
      });
      return decide(readings, books, policy);
    },
  },
  {
    id: "no-history",
    title: "Match and refund",
    description:
      "Reads and matches as the rules do, but never looks at a row's refunds, chargebacks or earlier alerts.",
    answer(cases, { ledger, now }, policy) {
      const blind = { ...ledger, entriesOf: () => [] };
      return cases.flatMap(({ reading }) => decide([reading], { ledger: blind, now }, policy));
    },
  },
];
