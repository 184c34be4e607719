// Looks into a provider's JSON, whatever shape it turns out to have.
import { maskValues } from "@/lib/core/card-number";

/** `path` has dots between its keys. */
export function valueAt(value: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((outer, key) => (typeof outer === "object" && outer !== null ? Reflect.get(outer, key) : undefined), value);
}

/** Empty where there is none. An expanded object stands for its id. */
export function textAt(value: unknown, path: string): string {
  const found = valueAt(value, path);
  const plain = valueAt(found, "id") ?? found ?? "";
  return typeof plain === "object" ? "" : String(plain);
}

export const bodyOf = (payload: unknown) => JSON.stringify(maskValues(payload ?? null));
