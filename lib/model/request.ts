// A desk's prompt as it leaves the machine.
import { z } from "zod";
import type { Prompt } from "@/lib/desks/prompt";
import { type Call, requestSchema } from "./call";
import { mapStrings } from "./map-strings";
import { redactPrompt } from "./redact";
import type { ProviderSettings } from "./settings";

/** A schema's choices and descriptions are sent too, and could hold a name. */
const WORDED = new Set(["enum", "const", "description"]);

export function requestFor(prompt: Prompt, settings: ProviderSettings): Pick<Call, "request" | "withheld"> {
  const redaction = redactPrompt(prompt);
  const { $schema: _dialect, ...schema } = z.toJSONSchema(prompt.replySchema);
  const request = requestSchema.parse({
    provider: settings.PROVIDER,
    model: settings.MODEL,
    parts: redaction.parts,
    replySchema: mapStrings(schema, (text, key) => (WORDED.has(key) ? redaction.hide(text) : text)),
    maxOutputTokens: prompt.maxOutputTokens + settings.REASONING_TOKENS,
    temperature: settings.TEMPERATURE ?? null,
    ...(settings.REASONING_EFFORT && { reasoningEffort: settings.REASONING_EFFORT }),
  });
  return { request, withheld: [...prompt.withheld, ...redaction.replaced] };
}
