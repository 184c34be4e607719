// Moves a JSON schema's limits into its descriptions, for a server that refuses them as keywords.

export const LIMIT_KEYWORDS = ["minLength", "maxLength", "minItems", "maxItems", "minimum", "maximum"];

/** A property that happens to have such a name holds a schema, not a number. */
const isLimit = ([key, value]: [string, unknown]) => LIMIT_KEYWORDS.includes(key) && typeof value === "number";

function rewrite(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(rewrite);
  return value !== null && typeof value === "object" ? limitsAsDescriptions(value) : value;
}

/** The reply is still held to the limits, so the model has to be told of them. */
export function limitsAsDescriptions(schema: object): Record<string, unknown> {
  const entries: [string, unknown][] = Object.entries(schema);
  const kept = Object.fromEntries(entries.flatMap((entry) => (isLimit(entry) ? [] : [[entry[0], rewrite(entry[1])]])));
  const limits = entries.filter(isLimit).map(([keyword, limit]) => `${keyword}: ${limit}.`);
  return limits.length > 0 ? { ...kept, description: [kept.description, ...limits].join(" ").trim() } : kept;
}
