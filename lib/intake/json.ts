// JSON and JSON Lines, with long ids kept whole, and lists of flat objects as tables.
import { z } from "zod";
import { InputError } from "@/lib/core/problem";
import { MOST_NESTING, tooDeep } from "./limits";
import type { Grid } from "./tables";

const STRING_BRACKET_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|-?\d[\d.eE+-]*/g;
const BEYOND_A_FLOAT = /^\d{16,}$/;
const MOST_KEYS = 500;

export function parseJson(text: string): unknown {
  let depth = 0;
  const guarded = text.replace(STRING_BRACKET_OR_NUMBER, (token) => {
    if ((token === "{" || token === "[") && ++depth > MOST_NESTING) throw tooDeep();
    if (token === "}" || token === "]") depth--;
    return BEYOND_A_FLOAT.test(token) ? `"${token}"` : token;
  });
  try {
    return JSON.parse(guarded);
  } catch (error) {
    if (depth > 0)
      throw new InputError("Its JSON stops before it is closed, so it is cut short. Export or download it again.");
    // The parser's own message may quote the text, and with it a card number.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const line = position && ` at line ${guarded.slice(0, Number(position)).split("\n").length}`;
    throw new InputError(`It is not valid JSON${line ?? ""}. Export it again, or mend it in an editor.`);
  }
}

/** Each line with its number, where the text is JSON Lines; else null. */
export function jsonLinesOf(text: string): { number: number; text: string }[] | null {
  if (!/^\s*\{.*\}[ \t]*\n\s*\{/.test(text)) return null;
  return text
    .split("\n")
    .map((line, index) => ({ number: index + 1, text: line }))
    .filter((line) => line.text.trim() !== "");
}

const objectSchema = z.record(z.string(), z.unknown());
const listSchema = z.array(objectSchema).min(1);

/** A list of objects, alone or as an object's only list. Rows are numbered by their place in the list. */
export function gridOfJson(name: string, value: unknown): Grid | null {
  const lists = Array.isArray(value)
    ? [value]
    : Object.values(objectSchema.safeParse(value).data ?? {}).filter(Array.isArray);
  const objects = lists.length === 1 ? listSchema.safeParse(lists[0]).data : undefined;
  if (!objects) return null;
  const keys = [...new Set(objects.flatMap(Object.keys))];
  if (keys.length > MOST_KEYS) return null;
  const write = (cell: unknown) =>
    typeof cell === "object" && cell !== null ? JSON.stringify(cell) : String(cell ?? "");
  const rows = objects.map((object, index) => ({ number: index + 1, cells: keys.map((key) => write(object[key])) }));
  return { name, rows: [{ number: 0, cells: keys }, ...rows] };
}
