// The sample's invented rows stay in every policy, so that its files work anywhere. A real workspace does not show them.
import { entriesOf } from "./policy-differences";
import type { PolicyBody, Setting } from "./policy-settings";

/** `hidden` has, by setting, the rows that were taken out. One that somebody has changed is their own, and stays. */
export function splitInvented(settings: Setting[], policy: PolicyBody): { shown: PolicyBody; hidden: PolicyBody } {
  const [shown, hidden]: [PolicyBody, PolicyBody] = [{ ...policy }, {}];
  for (const { name, invented } of settings) {
    if (!invented) continue;
    const rows = entriesOf(policy[name]);
    shown[name] = Object.fromEntries(rows.filter(([row, value]) => invented[row] !== value));
    hidden[name] = Object.fromEntries(rows.filter(([row, value]) => invented[row] === value));
  }
  return { shown, hidden };
}

export function joinInvented(shown: PolicyBody, hidden: PolicyBody): PolicyBody {
  const joined = Object.entries(hidden).map(([name, rows]) => [
    name,
    Object.fromEntries([...entriesOf(rows), ...entriesOf(shown[name])]),
  ]);
  return { ...shown, ...Object.fromEntries(joined) };
}
