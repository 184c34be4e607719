// The steps that every desk's label gate takes.
import type { z } from "zod";
import type { CorpusFiles, GateResult } from "../measures";
import { accepted, type Derived, disagreements, type Key, messageOf, parsed, readKeys } from "./keys";

export interface Gate {
  codeField: string;
  /** The type of each graded field. */
  fields: Record<string, z.ZodType>;
  /** The kinds that a corpus with facts must hold, each with the code that it must have, if only one will do. */
  kinds: Record<string, string | null>;
  /** Makes the checks that hold under any policy: the document exists, and the answer agrees with itself. */
  inspector(files: CorpusFiles): (key: Key) => string[];
  /** Works a key out again under the default policy. It throws a `Fault` where the files do not allow that. */
  deriver(files: CorpusFiles, keys: Key[]): (key: Key) => Derived;
}

/** A corpus without facts may be worded anyhow and labelled under any policy, so it is only inspected. */
export function runGate(gate: Gate, files: CorpusFiles): GateResult {
  const { keys, faults } = readKeys(files.get("expected.jsonl"));
  const checkEach = (check: (key: Key) => string[]) => {
    for (const key of keys) faults.push(...caught(() => check(key)).map((fault) => `${key.id}: ${fault}`));
  };
  let cases = 0;
  try {
    const inspect = gate.inspector(files);
    checkEach((key) => {
      checkFields(gate, key);
      return inspect(key);
    });
    if (keys.some((key) => key.facts)) {
      faults.push(...missingKinds(gate, keys));
      const derive = gate.deriver(files, keys);
      checkEach((key) => {
        const derived = derive(key);
        cases += 1;
        return [...disagreements(key, derived), ...misnamedKind(gate, key, derived)];
      });
    }
  } catch (error) {
    faults.push(messageOf(error));
  }
  return { cases, faults };
}

function caught(check: () => string[]): string[] {
  try {
    return check();
  } catch (error) {
    return [messageOf(error)];
  }
}

function checkFields({ fields, codeField }: Gate, key: Key): void {
  for (const [field, schema] of Object.entries(fields)) {
    const values = accepted(key, field);
    if (field === codeField && values.length === 0) values.push(undefined);
    for (const value of values) parsed(schema, value, field);
  }
}

function missingKinds({ kinds }: Gate, keys: Key[]): string[] {
  const present = new Set(keys.map((key) => key.kind));
  return Object.keys(kinds).flatMap((kind) => (present.has(kind) ? [] : [`no case is of the kind ${kind}`]));
}

function misnamedKind({ kinds, codeField }: Gate, { kind }: Key, derived: Derived): string[] {
  const code = Object.hasOwn(kinds, kind) ? kinds[kind] : null;
  return !code || derived[codeField]?.includes(code) ? [] : [`a case of the kind ${kind} must be ${code}`];
}
