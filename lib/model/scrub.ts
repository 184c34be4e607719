// Takes the key out of whatever a provider sends back, before any of it is stored or shown.
import { type Reply, replySchema } from "./call";
import { mapStrings } from "./map-strings";

/** Local servers take stand-ins such as "ollama". They are no secret, and removing them would spoil an honest reply. */
const SHORTEST_SECRET = 8;
const LONGEST_CAUSE = 400;

function scrub(text: string, key: string | undefined): string {
  if (!key) return text;
  const spellings = [key, JSON.stringify(key).slice(1, -1), encodeURIComponent(key)];
  return [...new Set(spellings)].reduce((rest, spelling) => rest.replaceAll(spelling, "[key]"), text);
}

/** Shortened only afterwards, so that no piece of a key survives at the cut. */
export function scrubCause(cause: string, key: string | undefined): string {
  return scrub(cause, key).replace(/\s+/g, " ").slice(0, LONGEST_CAUSE);
}

export function scrubReply(reply: Reply, key: string | undefined): Reply {
  if (!key || key.length < SHORTEST_SECRET) return reply;
  return replySchema.parse(mapStrings(reply, (text, name) => (name === "ending" ? text : scrub(text, key))));
}
