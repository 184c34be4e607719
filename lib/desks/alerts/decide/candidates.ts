// The steps that find an alert's candidate rows, from the strongest evidence to the weakest.
import { addDays, startOfDay } from "@/lib/core/calendar";
import type { Charge, Ledger, Period } from "@/lib/core/ledger";
import { decimalsOf } from "@/lib/core/money";
import type { RuleTrace } from "../../desk";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import type { MatchStep } from "./detail";

function hundredths(decimal: string): bigint {
  const [whole = "0", fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(2, "0"));
}

/** In minor units. A gap is a whole number of them, so dropping the limit's fraction changes no comparison. */
export function toleranceOf(amount: number, currency: string, policy: AlertPolicy): number {
  const share = (BigInt(amount) * hundredths(policy.tolerance_percent)) / 10_000n;
  const floor = (hundredths(policy.tolerance_floor) * 10n ** BigInt(decimalsOf(currency))) / 100n;
  return Number(share > floor ? share : floor);
}

function postingWindow({ transaction_date: date }: AlertFacts, policy: AlertPolicy): Period | null {
  if (date === null) return null;
  const days = policy.posting_window_days;
  return {
    from: startOfDay(addDays(date, -days), policy.timezone),
    until: startOfDay(addDays(date, days + 1), policy.timezone),
  };
}

/** A shop's order `#1021` is often passed on as `1021`. */
function byOrderId(ledger: Ledger, id: string): Charge[] {
  const rows = ledger.byReference(id);
  return rows.length === 0 && /^\d+$/.test(id) ? ledger.byReference(`#${id}`) : rows;
}

interface Search {
  facts: AlertFacts;
  ledger: Ledger;
  policy: AlertPolicy;
  window: Period | null;
}

/** `find` gives null when the alert does not state what the step needs. */
const STEPS: { step: MatchStep; rule: string; find(search: Search): Charge[] | null }[] = [
  {
    step: "reference",
    rule: "Processor or order id",
    find: ({ facts: { references }, ledger }) =>
      references.length === 0
        ? null
        : [...new Map(references.flatMap((one) => byOrderId(ledger, one)).map((row) => [row.id, row])).values()],
  },
  { step: "arn", rule: "ARN", find: ({ facts: { arn }, ledger }) => (arn ? ledger.byArn(arn) : null) },
  {
    step: "auth_code",
    rule: "Authorisation code",
    find: ({ facts: { auth_code }, ledger, window }) =>
      auth_code && window ? ledger.byAuthCode(auth_code, window) : null,
  },
  {
    step: "last4",
    rule: "Last four",
    find: ({ facts: { card_last4 }, ledger, window }) =>
      card_last4 && window ? ledger.byLast4(card_last4, window) : null,
  },
  {
    step: "amount",
    rule: "Amount alone",
    find({ facts: { transaction_amount: amount, currency, card_last4 }, ledger, policy, window }) {
      if (amount === null || window === null) return null;
      const tolerance = toleranceOf(amount, currency, policy);
      return ledger
        .byAmount(currency, amount - tolerance, amount + tolerance, window)
        .filter((row) => card_last4 === null || row.cardLast4 === null);
    },
  },
];

export interface Candidates {
  step: MatchStep | null;
  candidates: Charge[];
  trace: RuleTrace[];
}

export function findCandidates(facts: AlertFacts, ledger: Ledger, policy: AlertPolicy): Candidates {
  const search = { facts, ledger, policy, window: postingWindow(facts, policy) };
  const trace: RuleTrace[] = [];
  for (const { step, rule, find } of STEPS) {
    const candidates = find(search);
    if (candidates?.length) {
      trace.push({ rule, state: "fired", note: `Found ${candidates.length} row${candidates.length > 1 ? "s" : ""}.` });
      return { step, candidates, trace };
    }
    trace.push(
      candidates ? { rule, state: "passed", note: "No row." } : { rule, state: "not-run", note: "Not stated." },
    );
  }
  return { step: null, candidates: [], trace };
}
