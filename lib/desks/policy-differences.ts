// What differs between two versions of a policy, in the form's own words.
import type { Choice, Control, Json, PolicyBody, Setting } from "./policy-settings";

export interface Difference {
  setting: string;
  label: string;
  before: string;
  after: string;
}

export function entriesOf(value: Json | undefined): [string, Json][] {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
}

const labelIn = (choices: Choice[] | null | undefined, value: string) =>
  choices?.find((choice) => choice.value === value)?.label ?? value;

function shown(value: Json | undefined, choices?: Choice[]): string {
  if (Array.isArray(value)) return value.map((item) => shown(item, choices)).join(", ") || "none";
  return value === null || value === undefined || value === "" ? "empty" : labelIn(choices, String(value));
}

/** Each value that a setting holds, as text, by its label. */
function valuesOf(title: string, control: Control, value: Json | undefined): [string, string][] {
  if (control.kind === "scalar") return [[title, shown(value, control.scalar.choices)]];
  if (control.kind === "choices") return [[title, shown(value, control.choices)]];
  if (control.kind === "list") return [[title, shown(value)]];
  if (control.kind === "parts") {
    const cells = Object.fromEntries(entriesOf(value));
    return control.parts.flatMap((part) => valuesOf(`${title}, ${part.title}`, part.control, cells[part.name]));
  }
  if (control.kind === "entries") {
    return (Array.isArray(value) ? value : []).flatMap((entry, place) => {
      const cells = Object.fromEntries(entriesOf(entry));
      const label = `${title}, ${String(cells.name ?? place + 1)}`;
      const parts = control.parts.filter(({ name }) => name !== "name");
      return parts.flatMap((part) => valuesOf(`${label}, ${part.title}`, part.control, cells[part.name]));
    });
  }
  return entriesOf(value).flatMap(([name, row]): [string, string][] => {
    const label = `${title}, ${labelIn(control.names, name)}`;
    if (!control.columns) return [[label, shown(row)]];
    return entriesOf(row).map(([column, cell]) => [`${label}, ${labelIn(control.columns, column)}`, shown(cell)]);
  });
}

export function differences(settings: Setting[], older: PolicyBody, newer: PolicyBody): Difference[] {
  return settings.flatMap(({ name, title, control }) => {
    const before = new Map(valuesOf(title, control, older[name]));
    const after = new Map(valuesOf(title, control, newer[name]));
    return [...new Set([...before.keys(), ...after.keys()])]
      .filter((label) => before.get(label) !== after.get(label))
      .map((label) => ({
        setting: name,
        label,
        before: before.get(label) ?? "not listed",
        after: after.get(label) ?? "not listed",
      }));
  });
}
