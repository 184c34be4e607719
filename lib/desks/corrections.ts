// A person's corrections to a reading, and how they carry over to another reading of the same record.
import { InputError } from "@/lib/core/problem";
import type { Desk, Doubt, Reading } from "./desk";

/** What a desk's fields are read and corrected by. */
export interface Rules {
  desk: Desk;
  policy: unknown;
}

export interface FieldChange {
  name: string;
  label: string;
  before: string;
  after: string;
}

export function fieldChanges({ desk, policy }: Rules, earlier: Reading, later: Reading): FieldChange[] {
  const before = new Map(desk.fields(earlier.facts, policy).map(({ name, value }) => [name, value]));
  return desk
    .fields(later.facts, policy)
    .map(({ name, label, value }) => ({ name, label, before: before.get(name) ?? "", after: value }))
    .filter((change) => change.before !== change.after);
}

export const showFieldChanges = (changes: FieldChange[]) =>
  changes.map(({ label, before, after }) => `${label} from ${before || "none"} to ${after || "none"}`).join("; ");

/** A field that is sent with the value it had counts as checked, and its doubt is settled too. A second opinion lapses. */
export function corrected(rules: Rules, reading: Reading, changes: Record<string, string>): Reading {
  const { second: _lapsed, ...own } = reading;
  const next = { ...own, facts: rules.desk.correct(reading.facts, changes, rules.policy) };
  const changed = new Set(fieldChanges(rules, reading, next).map(({ name }) => name));
  return {
    ...next,
    spans: Object.fromEntries(Object.entries(reading.spans).filter(([field]) => !changed.has(field))),
    doubts: reading.doubts.filter(({ field }) => field === undefined || !(field in changes)),
  };
}

/**
 * Lays what made `base` into `current` over `next`. Where `next` has a third value for a corrected field, the person's
 * stands, and the record asks.
 */
export function carryOver(rules: Rules, base: Reading, current: Reading, next: Reading): Reading {
  const arrived = new Map(fieldChanges(rules, base, next).map(({ name, after }) => [name, after]));
  const fields = rules.desk.fields(current.facts, rules.policy);
  const asked: Doubt[] = [];
  let merged = next;
  for (const { name, label, after } of fieldChanges(rules, base, current)) {
    if (arrived.get(name) === after) continue;
    const said = `${label} was set to ${after || "none"} by a person`;
    try {
      merged = corrected(rules, merged, { [name]: after });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      asked.push({ text: `${said}, which does not fit the document as it is now.` });
      continue;
    }
    const restsOn = fields.find((field) => field.name === name)?.restsOn ?? [];
    if (arrived.has(name))
      asked.push({
        field: name,
        text: `${said}, and the document now says ${arrived.get(name) || "none"}. Say which is right.`,
      });
    else if (restsOn.some((other) => arrived.has(other)))
      asked.push({ field: name, text: `${said}, and the document has changed since. Say whether that still holds.` });
  }

  const holds = (doubts: Doubt[], { text }: Doubt) => doubts.some((doubt) => doubt.text === text);
  const isUntouched = ({ field = "" }: Doubt) => !arrived.has(field);
  const checked = base.doubts.filter((doubt) => !holds(current.doubts, doubt) && isUntouched(doubt));
  const stillAsked = current.doubts.filter((doubt) => !holds(base.doubts, doubt) && isUntouched(doubt));
  return { ...merged, doubts: [...merged.doubts.filter((doubt) => !holds(checked, doubt)), ...stillAsked, ...asked] };
}
