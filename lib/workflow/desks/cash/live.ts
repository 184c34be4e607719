// The branch desk's stored records: a case depends on its station's recent past and on its branch's same day.
import { cashDesk } from "@/lib/desks/cash";
import { addBusinessDays, windowStart } from "@/lib/desks/cash/business-days";
import { type CashDetail, decide } from "@/lib/desks/cash/decide";
import { historyAmong, knownCase, NO_HISTORY, placeKey } from "@/lib/desks/cash/decide/history";
import type { CashFacts } from "@/lib/desks/cash/facts";
import type { CashPolicy } from "@/lib/desks/cash/policy";
import type { Derived, Held, LiveDesk, Scope } from "../live";

type HeldCase = Held<CashPolicy, CashFacts, CashDetail>;

const known = ({ key, reading }: HeldCase) => knownCase(key, reading.facts);

/** A branch's stale cases, and every case that one of them falls in the window of. */
function* deriveBranch(
  scope: Scope<CashPolicy, CashFacts, CashDetail>,
  branch: string,
  stale: HeldCase[],
): Iterable<Derived<CashPolicy, CashFacts, CashDetail>> {
  const dates = stale.map(({ sequence }) => sequence).sort();
  const [first = "", last = ""] = [dates[0], dates.at(-1)];
  const affected = scope.group(branch, first, addBusinessDays(last, scope.policy.recurrence_window_days, scope.policy));
  // A settled case keeps the policy that decided it, whose window may be longer.
  const policies = [...new Set(affected.map(({ policy }) => policy))];
  const [from] = policies.map((policy) => windowStart(first, policy)).sort();
  const earlier = scope.group(branch, from, first).filter(({ sequence }) => sequence < first);
  const cases = [...earlier, ...affected].flatMap((held) => known(held) ?? []);
  for (const policy of policies) {
    const historyOf = historyAmong(cases, policy);
    for (const held of affected.filter((one) => one.policy === policy))
      yield { held, outcome: decide(held.reading, historyOf(known(held)), policy) };
  }
}

export const liveCash: LiveDesk<CashPolicy, CashFacts, CashDetail> = {
  desk: cashDesk,
  place: ({ facts: { branch, business_date: date } }) => ({
    group: branch === null || date === null ? null : `branch ${placeKey(branch)}`,
    sequence: date ?? "",
  }),
  *derive(scope, stale) {
    const byBranch = new Map<string, HeldCase[]>();
    for (const held of stale) {
      if (held.group === null) yield { held, outcome: decide(held.reading, NO_HISTORY, held.policy) };
      else if (!byBranch.get(held.group)?.push(held)) byBranch.set(held.group, [held]);
    }
    for (const [branch, cases] of byBranch) yield* deriveBranch(scope, branch, cases);
  },
};
