// The facts of a session that a person can see and correct.
import { parseAmount } from "@/lib/core/amounts";
import { explainDate, parseDate } from "@/lib/core/dates";
import { formatMinor } from "@/lib/core/money";
import { InputError } from "@/lib/core/problem";
import type { Field } from "../desk";
import { LARGEST_COUNT, type Leg, legField, recordedCauseSchema, type SessionFacts } from "./facts";
import type { DropPolicy } from "./policy";
import { USUAL_LEGS } from "./read/figures";
import { asReference } from "./read/heading";
import { oneLine } from "./read/remarks";
import { CAUSE_LABELS } from "./verdicts";

const SIDES = ["counted", "expected"] as const;
const CAUSES = [
  { value: "", label: "None recorded" },
  ...recordedCauseSchema.options.map((value) => ({ value, label: CAUSE_LABELS[value] })),
];
const OFFSETTING = [
  { value: "no", label: "No" },
  { value: "yes", label: "Yes, confirmed" },
];

/** A sheet whose figures were not found offers the usual legs, to be typed in. */
function legsOf({ legs }: SessionFacts): Leg[] {
  return legs.length > 0 ? legs : USUAL_LEGS.map((name) => ({ name, counted: null, expected: null }));
}

export function fieldsOf(facts: SessionFacts): Field[] {
  const text = (name: string, label: string, value: string | null): Field => ({
    name,
    label,
    value: value ?? "",
    input: "text",
  });
  const figure = (leg: Leg, side: (typeof SIDES)[number]): Field => ({
    name: legField(leg.name, side),
    label: `${leg.name.charAt(0)}${leg.name.slice(1).toLowerCase()}, ${side}`,
    value: leg[side] === null ? "" : formatMinor(leg[side], facts.currency),
    input: "amount",
  });
  return [
    text("bank", "Bank", facts.bank),
    { ...text("gaming_date", "Gaming date", facts.gamingDate), input: "date" },
    text("team", "Count team", facts.team),
    text("supervisor", "Supervisor of record", facts.supervisor),
    { ...text("cause", "Cause recorded", facts.cause), input: "choice", choices: CAUSES },
    {
      ...text("offsetting", "Errors that cancel", facts.offsetting ? "yes" : "no"),
      input: "choice",
      choices: OFFSETTING,
    },
    text("missing", "What is missing", facts.missing),
    text("handover", "Handed over to", facts.handover),
    ...legsOf(facts).flatMap((leg) => SIDES.map((side) => figure(leg, side))),
  ];
}

export function correctFacts(facts: SessionFacts, changes: Record<string, string>, policy: DropPolicy): SessionFacts {
  const fields = new Map(fieldsOf(facts).map((field) => [field.name, field]));
  const unknown = Object.keys(changes).find((name) => !fields.has(name));
  if (unknown !== undefined) throw new InputError(`A count session has no field "${unknown}".`);

  /** The field as it now stands, or null when it is empty. */
  function read<Value>(name: string, parse: (text: string, refuse: (why: string) => never) => Value): Value | null {
    const field = fields.get(name);
    const text = oneLine(changes[name] ?? field?.value ?? "");
    const refuse = (why: string) => {
      throw new InputError(`${field?.label ?? name}: ${why}`);
    };
    if (field?.choices?.every(({ value }) => value !== text)) refuse(`"${text}" is not one of the choices.`);
    return text === "" ? null : parse(text, refuse);
  }
  const amount = (name: string) =>
    read(name, (text, refuse) => {
      const money = parseAmount(text, facts.currency);
      if (money?.currency === facts.currency && Math.abs(money.minor) <= LARGEST_COUNT) return money.minor;
      return refuse(`"${text}" is not an amount in ${facts.currency}. Write it as 1204.50, or leave it empty.`);
    });
  const legs = legsOf(facts).map(({ name }) => ({
    name,
    counted: amount(legField(name, "counted")),
    expected: amount(legField(name, "expected")),
  }));
  return {
    ...facts,
    bank: read("bank", asReference),
    gamingDate: read("gaming_date", (text, refuse) => {
      const date = parseDate(text, policy.date_order ?? undefined);
      return date.kind === "date" ? date.date : refuse(explainDate(text, date));
    }),
    team: read("team", asReference),
    supervisor: read("supervisor", String),
    cause: read("cause", (text) => recordedCauseSchema.parse(text)),
    offsetting: read("offsetting", String) === "yes",
    missing: read("missing", String),
    handover: read("handover", String),
    legs: facts.legs.length > 0 ? legs : legs.filter((leg) => leg.counted !== null || leg.expected !== null),
  };
}
