// A policy takes values as people type them, and a form refuses those that make no sense.
import { expect, it } from "vitest";
import { joinInvented, splitInvented } from "@/lib/desks/policy-invented";
import { settingsOf } from "@/lib/desks/policy-settings";
import { DESKS, findDesk } from "@/lib/desks/registry";

const parsed = (desk, policy) => findDesk(desk).policySchema.safeParse(policy);
const nonsenseIn = (desk, policy) =>
  Object.entries(findDesk(desk).senseOf(parsed(desk, policy).data)).flatMap(([setting, why]) => (why ? setting : []));

it.each([
  ["cash", "review_threshold", "$1,000.00", "1000.00"],
  ["cash", "review_threshold", "1.000,50 €", "1000.50"],
  ["cash", "review_threshold", "1,000", "1000.00"],
  ["cash", "review_threshold", "500", "500"],
  ["cash", "holidays", ["12/25/2026", "Jan 1, 2027"], ["2026-12-25", "2027-01-01"]],
  ["alerts", "settlement_currencies", ["usd", " eur"], ["USD", "EUR"]],
  ["alerts", "tolerance_percent", "2,5 %", "2.5"],
  ["alerts", "alert_fees", { ethoca: "$29" }, { ETHOCA: "29.00" }],
  ["alerts", "timezone", "America/New_York", "America/New_York"],
  ["alerts", "timezone", "chicago", "America/Chicago"],
  ["drop", "tolerance_percent", ".5%", "0.5"],
])("%s takes %s typed as %j", (desk, setting, typed, stored) => {
  expect(parsed(desk, { [setting]: typed }).data[setting]).toEqual(stored);
});

it.each([
  ["cash", { review_threshold: "-5.00" }],
  ["cash", { review_threshold: "1.005" }],
  ["cash", { holidays: ["03/04/2026"] }],
  ["alerts", { settlement_currencies: ["dollars"] }],
  ["alerts", { timezone: "Atlantis" }],
])("%s refuses %j", (desk, policy) => {
  expect(parsed(desk, policy).success).toBe(false);
});

it.each([
  ...DESKS.map(({ name }) => [name, {}, []]),
  ["cash", { recurrence_count: 20, recurrence_window_days: 20 }, []],
  ["cash", { recurrence_count: 21, recurrence_window_days: 20 }, ["recurrence_count"]],
  ["cash", { limits: ["Gross", "gross"].map((name) => ({ name, days: 1, count: 1 })) }, ["limits"]],
  ["alerts", { settlement_currencies: ["usd", "USD"] }, ["settlement_currencies"]],
  ["alerts", { tolerance_percent: "100", alert_fees: { ETHOKA: "9" } }, ["tolerance_percent", "alert_fees"]],
  ["drop", { immaterial_floor: "25.00" }, []],
  ["drop", { immaterial_floor: "25.01", currency: "ABC" }, ["immaterial_floor", "currency"]],
])("on %s, %j is nonsense in %j", (desk, policy, settings) => {
  expect(nonsenseIn(desk, policy)).toEqual(settings);
});

it("hides an invented network until someone changes it, and saves it again unseen", () => {
  const policy = parsed("alerts", { response_hours: { SENTINEL: 24, AEGIS: 48, CDRN: 72 } }).data;
  const { shown, hidden } = splitInvented(settingsOf(findDesk("alerts").policySchema), policy);
  expect(shown.response_hours).toEqual({ AEGIS: 48, CDRN: 72 });
  expect(joinInvented(shown, hidden)).toEqual(policy);
});
