// The branch desk's engine: a case depends on its station's and its custodian's recent past, and on its branch's same day.
import { addDays, type CalendarDate } from "@/lib/core/calendar";
import { groupBy } from "@/lib/core/collections";
import { nameKey } from "@/lib/core/names";
import type { Outcome, Reading } from "../../desk";
import { type Decided, decideFresh, type Engine, type Entry, NO_BOOKS, outcomesOf, type Shelf } from "../../engine";
import { addBusinessDays, windowStart } from "../business-days";
import { type CashFacts, differenceOf } from "../facts";
import { journalOf } from "../journal";
import type { CashPolicy } from "../policy";
import { type CashDetail, decideCase } from "./case";
import { historyAmong, type KnownCase, knownCase } from "./history";
import { type Difference, longestLimit } from "./limits";

export { type CashDetail, cashDetailSchema } from "./case";

type Case = Entry<CashPolicy, CashFacts, CashDetail>;

type CashShelf = Shelf<CashPolicy, CashFacts, CashDetail>;

const known = ({ key, reading, resolution }: Case) => knownCase(key, reading.facts, resolution?.code);
const isOut = ({ reading }: Case) => differenceOf(reading.facts) !== 0;

function spanOf(cases: Case[]): [CalendarDate, CalendarDate] {
  const dates = cases.map(({ sequence }) => sequence).sort();
  return [dates[0] ?? "", dates.at(-1) ?? ""];
}

/** The stale cases, and every case that one of them falls in the window of: its branch's, or its custodian's. */
function affectedBy(stale: Case[], shelf: CashShelf): Case[] {
  const { policy } = shelf;
  const atBranch = [...groupBy(stale, ({ group }) => group)].flatMap(([branch, cases]) => {
    if (branch === null) return [];
    const [first, last] = spanOf(cases);
    return shelf.group(branch, first, addBusinessDays(last, policy.recurrence_window_days, policy), "recorded");
  });
  // A settled case keeps the limits under which it was settled, so any custodian's later cases may be affected.
  const ofCustodian = [...groupBy(stale, ({ party }) => party)].flatMap(([custodian, cases]) => {
    if (!custodian) return [];
    const [first, last] = spanOf(cases);
    const days = Math.max(...shelf.policies.map(({ limits }) => longestLimit(limits)));
    return days === 0 ? [] : shelf.party(custodian, first, addDays(last, days - 1), "recorded");
  });
  return [
    ...new Map(
      [...atBranch, ...ofCustodian]
        .filter(isOut)
        .concat(stale)
        .map((one) => [one.id, one]),
    ).values(),
  ];
}

function differencesOf(shelf: CashShelf, { party, sequence, policy }: Case): Difference[] {
  if (!party || policy.limits.length === 0) return [];
  return shelf.party(party, addDays(sequence, 1 - longestLimit(policy.limits)), sequence, "recorded").map((close) => {
    const { facts } = close.reading;
    return { date: close.sequence, minor: differenceOf(facts) ?? 0, currency: facts.currency };
  });
}

/** The station's close of the day before, which may have balanced. Only an opening balance needs it. */
function openedAfter(shelf: CashShelf, entry: Case): KnownCase | undefined {
  const { group, sequence, policy, reading } = entry;
  if (group === null || reading.facts.opening_balance === null) return undefined;
  const closes = shelf.group(group, addBusinessDays(sequence, -1, policy), addDays(sequence, -1));
  return historyAmong(
    closes.flatMap((one) => known(one) ?? []),
    policy,
  )(known(entry)).previous;
}

function* decideBranch(shelf: CashShelf, branch: string | null, cases: Case[]): Iterable<Decided<CashDetail>> {
  for (const [policy, entries] of groupBy(cases, ({ policy }) => policy)) {
    // A close that balanced looks back on nothing.
    const [first, last] = spanOf(entries.filter(isOut));
    const near =
      branch === null || first === "" ? [] : shelf.group(branch, windowStart(first, policy), last, "recorded");
    const historyOf = historyAmong(
      near.flatMap((entry) => known(entry) ?? []),
      policy,
    );
    for (const entry of entries) {
      if (shelf.putOff(entry)) continue;
      const history = historyOf(known(entry));
      const around = isOut(entry)
        ? {
            history: { ...history, previous: openedAfter(shelf, entry) ?? history.previous },
            differences: differencesOf(shelf, entry),
            journal: journalOf(shelf.book, entry.reading.facts),
          }
        : { history, differences: [], journal: [] };
      yield { entry, outcome: decideCase(entry.reading, around, policy) };
    }
  }
}

export const cashEngine: Engine<CashPolicy, CashFacts, CashDetail, null> = {
  place: ({ facts: { branch, custodian, business_date: date } }) => ({
    group: branch === null || date === null ? null : `branch ${nameKey(branch)}`,
    party: (date !== null && nameKey(custodian ?? "")) || null,
    sequence: date ?? "",
  }),
  *decide(stale, shelf) {
    for (const [branch, cases] of groupBy(affectedBy(stale, shelf), ({ group }) => group))
      if (!cases.map(shelf.putOff).every(Boolean)) yield* decideBranch(shelf, branch, cases);
  },
  nothingKept: null,
  keptThrough: () => null,
};

export function decideAll(readings: Reading<CashFacts>[], policy: CashPolicy): Outcome<CashDetail>[] {
  return outcomesOf(decideFresh(cashEngine, readings, NO_BOOKS, policy));
}
