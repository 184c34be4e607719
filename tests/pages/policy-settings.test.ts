import { expect, test } from "vitest";
import { differences } from "@/lib/desks/policy-differences";
import { settingsOf } from "@/lib/desks/policy-settings";
import { alertPolicySchema } from "@/lib/desks/alerts/policy";
import { DESKS } from "@/lib/desks/registry";

function fits(control, value) {
  if (control.kind === "entries")
    return value.every((entry) => control.parts.every((part) => fits(part.control, entry[part.name])));
  if (control.kind === "parts") return control.parts.every((part) => fits(part.control, value[part.name]));
  if (control.kind === "list" || control.kind === "choices") return value.every((item) => typeof item === "string");
  const type = ["text", "zone"].includes(control.scalar.type) ? "string" : "number";
  const rows = control.kind === "rows" ? Object.values(value) : [value];
  const cells = control.columns ? rows.flatMap(Object.values) : rows;
  return cells.every((cell) => (cell === null ? control.scalar.nullable : typeof cell === type));
}

test.each(DESKS)(
  "every setting of $name has a description, and a control that holds its default",
  ({ policySchema }) => {
    const defaults = policySchema.parse({});
    const settings = settingsOf(policySchema);
    expect(settings.map(({ name }) => name)).toEqual(Object.keys(defaults));
    expect(settings.filter(({ name, description, control }) => !description || !fits(control, defaults[name]))).toEqual(
      [],
    );
  },
);

test("a network with no deadline differs from one that is not listed", () => {
  const [older, newer] = [
    { A: 24, B: null },
    { A: null, C: 72 },
  ].map((response_hours) => alertPolicySchema.parse({ response_hours }));
  expect(
    differences(settingsOf(alertPolicySchema), older, newer).map(({ label, before, after }) => [label, before, after]),
  ).toEqual([
    ["Response windows, A", "24", "empty"],
    ["Response windows, B", "empty", "not listed"],
    ["Response windows, C", "not listed", "72"],
  ]);
});
