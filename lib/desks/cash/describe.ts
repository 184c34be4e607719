// The policy in sentences, for prompts and pages alike.
import { panelNumber, ruleOf, type Test } from "./codes";
import type { CashPolicy } from "./policy";

export function describePolicy(policy: CashPolicy): { rule: string; text: string }[] {
  const { owners } = policy;
  const tests: Record<Test, string> = {
    "STRAP-DENOMINATION": `the denomination rows' differences add up to the difference, or a mis-banded strap's error is the difference. A strap is ${policy.notes_per_strap} notes and a bundle ${policy.straps_per_bundle} straps. Owner ${owners.strap_from_vault} if a remark or note says that the strap came from the vault, else ${owners.strap}.`,
    "ENTRY-TRANSPOSITION": `an entry and its source hold the same digits in another order, and the gap is the difference. Cash in keyed too high leaves the drawer short; cash out keyed too high leaves it over. Owner ${owners.transposition}.`,
    "MISSED-ENTRY": `an unposted ticket, entry or adjustment is the difference. Unposted cash in leaves the drawer over; unposted cash out leaves it short. Owner ${owners.missed_entry}.`,
    "TIMING-DIFFERENCE": `an item in transit has the difference's size and is due to be verified the next business day. Owner ${owners.timing_with_carrier} on an armoured or courier run, else ${owners.timing}.`,
    "RECURRING-PATTERN": `the station had this signed amount on ${policy.recurrence_count} or more of the last ${policy.recurrence_window_days} business days, by the register's summary or by stored cases, never by the notes. Owner ${owners.recurring}.`,
  };
  const required = policy.required_panels.map(panelNumber).join(", ");
  return [
    {
      rule: "CDC-0",
      text: `UNCLEAR-NEEDS-REVIEW: a required panel (${required}) is absent. An empty panel is not absent. Owner ${owners.unclear}.`,
    },
    ...policy.walk.map((test) => ({ rule: ruleOf(test), text: `${test}: ${tests[test]}` })),
    { rule: "CDC-6", text: `TRUE-DIFFERENCE: nothing above fits. Owner ${owners.true_difference}.` },
    {
      rule: "Sentences",
      text: "A sentence is evidence only when it states as fact something of this station and day that accounts for the whole difference, in amount and sign. A denial, a guess or an event already put right is none.",
    },
    {
      rule: "Review",
      text: `Escalate any difference of ${policy.review_threshold} or more either way${policy.reviewed_codes.map((code) => `, and every ${code}`).join("")}.`,
    },
  ];
}
