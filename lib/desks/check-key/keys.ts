// Reads a corpus's expected.jsonl, and holds a key against what a gate derived.
import { z } from "zod";

const fieldsSchema = z.record(z.string(), z.unknown());
const keySchema = z.object({
  id: z.string().min(1),
  group: z.enum(["structured", "prose"]),
  kind: z.string(),
  expect: fieldsSchema,
  facts: fieldsSchema.optional(),
});
const choiceSchema = z.object({ anyOf: z.array(z.unknown()).min(1) });

export type Key = z.infer<typeof keySchema>;

/** Each field's right values. An empty list means that the key must leave the field out. */
export type Derived = Record<string, readonly unknown[]>;

/** Something wrong with the corpus, as opposed to a bug in the gate. */
export class Fault extends Error {}

export function parsed<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const causes = result.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`.trim());
  throw new Fault(`${where}: ${causes.join("; ")}`);
}

export function parsedJson<T>(schema: z.ZodType<T>, text: string, where: string): T {
  try {
    return parsed(schema, JSON.parse(text.trim()), where);
  } catch (error) {
    throw error instanceof SyntaxError ? new Fault(`${where}: not JSON`) : error;
  }
}

export function readKeys(text: string | undefined): { keys: Key[]; faults: string[] } {
  if (!text?.trim()) return { keys: [], faults: ["expected.jsonl is missing or empty"] };
  const keys = new Map<string, Key>();
  const faults: string[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (!line.trim()) continue;
    try {
      const key = parsedJson(keySchema, line, `expected.jsonl line ${index + 1}`);
      if (keys.has(key.id)) faults.push(`${key.id}: has more than one key`);
      else keys.set(key.id, key);
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  return { keys: [...keys.values()], faults };
}

export function messageOf(error: unknown): string {
  if (error instanceof Fault) return error.message;
  throw error;
}

/** The values that a key accepts for a field; none when it leaves the field out. */
export function accepted(key: Key, field: string): unknown[] {
  const value = key.expect[field];
  if (value === undefined) return [];
  return choiceSchema.safeParse(value).data?.anyOf ?? [value];
}

export function disagreements(key: Key, derived: Derived): string[] {
  return Object.entries(derived).flatMap(([field, right]) => {
    const values = accepted(key, field);
    const agrees = values.length === 0 ? right.length === 0 : values.every((value) => right.includes(value));
    return agrees ? [] : [`${field} is ${listed(values)} in the key, but the files give ${listed(right)}`];
  });
}

function listed(values: readonly unknown[]): string {
  return values.length === 0 ? "absent" : values.map((value) => JSON.stringify(value)).join(" or ");
}

/** The faults whose condition holds. */
export function whichHold(checks: [holds: boolean, fault: string][]): string[] {
  return checks.filter(([holds]) => holds).map(([, fault]) => fault);
}
