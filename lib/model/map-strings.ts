// Rewrites every string inside a JSON value, leaving its keys and shape alone.

/** `key` is the nearest property name above the string. */
export function mapStrings(value: unknown, rewrite: (text: string, key: string) => string, key = ""): unknown {
  if (typeof value === "string") return rewrite(value, key);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, rewrite, key));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, rewrite, name)]));
}
