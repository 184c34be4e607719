// Turns a desk's policy schema into the settings of a form, so that no desk writes a form of its own.
import { z } from "zod";
import { isSamePerson } from "@/lib/core/names";
import { sentenceCase } from "@/lib/core/words";

export type Json = z.infer<ReturnType<typeof z.json>>;

export interface Choice {
  value: string;
  label: string;
}

/** A value that one input holds. */
export interface Scalar {
  type: "text" | "zone" | "integer" | "number";
  nullable: boolean;
  choices?: Choice[];
  min?: number;
  max?: number;
}

export type Control =
  | { kind: "scalar"; scalar: Scalar }
  | { kind: "list"; example: string }
  | { kind: "choices"; choices: Choice[]; ordered: boolean }
  /** Rows by name. `names` is null where a person adds their own; `columns` is null where a row is one value. */
  | { kind: "rows"; names: Choice[] | null; columns: Choice[] | null; scalar: Scalar }
  | { kind: "parts"; parts: Setting[] }
  /** A list of objects. A part that may be left out is, when its input is empty. */
  | { kind: "entries"; parts: (Setting & { optional: boolean })[] };

export interface Setting {
  name: string;
  title: string;
  description: string;
  control: Control;
  /** Its rows that are only for the sample. */
  invented?: Record<string, number>;
}

/** By setting: why its value, though valid, makes no sense. */
export type Nonsense = Record<string, string | false>;

export function listedTwice(names: string[]): string | false {
  const repeated = names.find((name, place) => names.findIndex((other) => isSamePerson(name, other)) < place);
  return repeated !== undefined && `${repeated} is listed twice.`;
}

/** The part of JSON Schema that policies use. */
const nodeSchema = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  format: z.string().optional(),
  ordered: z.boolean().optional(),
  invented: z.record(z.string(), z.number()).optional(),
  enum: z.array(z.string()).optional(),
  required: z.array(z.string()).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  get anyOf() {
    return z.array(nodeSchema).optional();
  },
  get items() {
    return nodeSchema.optional();
  },
  get propertyNames() {
    return nodeSchema.optional();
  },
  get additionalProperties() {
    return z.union([z.boolean(), nodeSchema]).optional();
  },
  get properties() {
    return z.record(z.string(), nodeSchema).optional();
  },
});
type Node = z.infer<typeof nodeSchema>;

const ABBREVIATIONS: Record<string, string> = { dmy: "Day first", mdy: "Month first" };

const choicesOf = (values: string[]): Choice[] =>
  values.map((value) => ({ value, label: ABBREVIATIONS[value] ?? sentenceCase(value) }));

function scalarOf(node: Node): Scalar {
  const alternatives = node.anyOf ?? [node];
  const types = alternatives.flatMap(({ type }) => type ?? []);
  const { enum: values, minimum, maximum } = alternatives.find(({ type }) => type !== "null") ?? node;
  const textType = node.format === "zone" ? "zone" : "text";
  return {
    type: types.includes("integer") ? "integer" : types.includes("number") ? "number" : textType,
    nullable: types.includes("null"),
    choices: values && choicesOf(values),
    min: minimum,
    max: maximum,
  };
}

function controlOf(node: Node): Control {
  const { items, propertyNames, additionalProperties: row } = node;
  if (items?.enum) return { kind: "choices", choices: choicesOf(items.enum), ordered: node.ordered ?? false };
  if (items?.properties) {
    const parts = settingsIn(items).map((part) => ({ ...part, optional: !items.required?.includes(part.name) }));
    return { kind: "entries", parts };
  }
  if (items) return { kind: "list", example: items.format === "date" ? "2026-12-25, 2027-01-01" : "" };
  if (node.properties) return { kind: "parts", parts: settingsIn(node) };
  if (typeof row !== "object") return { kind: "scalar", scalar: scalarOf(node) };
  return {
    kind: "rows",
    names: propertyNames?.enum ? choicesOf(propertyNames.enum) : null,
    columns: row.properties ? choicesOf(Object.keys(row.properties)) : null,
    scalar: scalarOf(Object.values(row.properties ?? {})[0] ?? row),
  };
}

export const settingsOf = (policySchema: z.ZodType) => settingsIn(nodeSchema.parse(z.toJSONSchema(policySchema)));

function settingsIn({ properties = {} }: Node): Setting[] {
  return Object.entries(properties).map(([name, node]) => ({
    name,
    title: node.title ?? sentenceCase(name),
    description: node.description ?? "",
    control: controlOf(node),
    invented: node.invented,
  }));
}

export const policyBodySchema = z.record(z.string(), z.json());
export type PolicyBody = z.infer<typeof policyBodySchema>;
