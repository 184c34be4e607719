// The steps that find an alert's candidate rows, from the strongest evidence to the weakest.
import { addDays, startOfDay } from "@/lib/core/calendar";
import type { Charge, Ledger, Period } from "@/lib/core/ledger";
import { decimalsOf } from "@/lib/core/money";
import { counted } from "@/lib/core/words";
import type { RuleTrace } from "../../desk";
import type { AlertFacts } from "../facts";
import type { AlertPolicy } from "../policy";
import type { MatchStep } from "./detail";
import { SAME_TIME, timeFinding, timeOf } from "./evidence";
import { ruledOut } from "./ruled-out";

/** An amount alone can fit thousands of rows, and a person has to choose among them in any case. */
const MOST_BY_AMOUNT = 40;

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

export function postingWindow({ transaction_date: date }: AlertFacts, policy: AlertPolicy): Period | null {
  if (date === null) return null;
  const days = policy.posting_window_days;
  return {
    from: startOfDay(addDays(date, -days), policy.timezone),
    until: startOfDay(addDays(date, days + 1), policy.timezone),
  };
}

export function aroundTime(facts: AlertFacts, policy: AlertPolicy): Period | null {
  const time = timeOf(facts.transaction_time, policy.timezone);
  return time === null ? null : { from: time - SAME_TIME, until: time + SAME_TIME + 1 };
}

const unique = (rows: Charge[]) => [...new Map(rows.map((row) => [row.id, row])).values()];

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
      references.length === 0 ? null : unique(references.flatMap((one) => byOrderId(ledger, one))),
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
    step: "customer",
    rule: "Customer or subscription id",
    find({ facts: { customer_id, subscription_id, card_last4 }, ledger, window }) {
      const ids = [subscription_id, customer_id].filter((id) => id !== null);
      if (ids.length === 0 || window === null) return null;
      return unique(ids.flatMap((id) => ledger.byCustomer(id))).filter(
        ({ postedAt, cardLast4 }) => postedAt >= window.from && postedAt < window.until && !(card_last4 && cardLast4),
      );
    },
  },
  {
    step: "amount",
    rule: "Amount alone",
    find({ facts, ledger, policy, window }) {
      const { transaction_amount: amount, currency, card_last4 } = facts;
      if (amount === null || window === null) return null;
      const tolerance = toleranceOf(amount, currency, policy);
      const only = { cardless: card_last4 !== null, limit: MOST_BY_AMOUNT };
      const during = (period: Period | null) =>
        period ? ledger.byAmount(currency, amount - tolerance, amount + tolerance, period, only) : [];
      return unique([...during(aroundTime(facts, policy)), ...during(window)]);
    },
  },
];

export const namesTheRow = (step: MatchStep | null) => step === "reference" || step === "arn";

export interface Candidates {
  step: MatchStep | null;
  candidates: Charge[];
  /** Whether the ledger has more of them than were fetched. */
  cut: boolean;
  /** Rows that a step found and that cannot be the charge. */
  excluded: { row: Charge; why: string }[];
  trace: RuleTrace[];
}

export function findCandidates(facts: AlertFacts, ledger: Ledger, policy: AlertPolicy): Candidates {
  const search = { facts, ledger, policy, window: postingWindow(facts, policy) };
  const trace: RuleTrace[] = [];
  const excluded: Candidates["excluded"] = [];
  for (const { step, rule, find } of STEPS) {
    const found = find(search);
    if (!found) {
      const note = search.window === null && !namesTheRow(step) ? "Needs the charge date." : "Not stated.";
      if (step !== "customer") trace.push({ rule, state: "not-run", note });
      continue;
    }
    const candidates = found.filter((row) => {
      // A row that only its amount found is never more than proposed, and its exact time is worth a person's look.
      const isSpared =
        namesTheRow(step) || (step === "amount" && timeFinding(facts, row, policy.timezone) === "agrees");
      const why = isSpared ? null : ruledOut(facts, row, ledger);
      if (why && !excluded.some((other) => other.row.id === row.id)) excluded.push({ row, why });
      return why === null;
    });
    const cut = step === "amount" && found.length >= MOST_BY_AMOUNT;
    const out = found.length - candidates.length;
    const note = `Found ${cut ? "at least " : ""}${counted(found.length, "row")}${out > 0 ? `, and ruled out ${out}` : ""}.`;
    const isLast = candidates.length > 0 || cut;
    trace.push({ rule, state: isLast ? "fired" : "passed", note: found.length > 0 ? note : "No row." });
    if (isLast) return { step, candidates, cut, excluded, trace };
  }
  return { step: null, candidates: [], cut: false, excluded, trace };
}
