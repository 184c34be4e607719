// The adapter for Anthropic's messages.
import Anthropic from "@anthropic-ai/sdk";
import { transformJSONSchema } from "@anthropic-ai/sdk/lib/transform-json-schema";
import { z } from "zod";
import { type Adapter, messagesOf, remainder, serverRoot } from "./adapter";
import type { ModelRequest, Reply, Usage } from "./call";
import type { ProviderSettings } from "./settings";
import { NO_KEY, SDK_OPTIONS } from "./transport";

const ANTHROPIC = "https://api.anthropic.com";

const ENDINGS = new Map<unknown, Reply["ending"]>([
  ["max_tokens", "cut_off"],
  ["model_context_window_exceeded", "cut_off"],
  ["refusal", "refused"],
  ["schema_enforcement_failed", "off_schema"],
]);

const count = z.int().nonnegative().nullish();
const countsSchema = z
  .object({
    input_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
    output_tokens: count,
    output_tokens_details: z.object({ thinking_tokens: count }).nullish(),
  })
  .catch({});

const messageSchema = z.object({
  model: z.string().nullish(),
  content: z.array(z.object({ text: z.string().default("") })),
  stop_reason: z.string().nullish(),
  usage: z.json().default(null),
});

/** Here cached tokens are outside the input total, and reasoning is inside the output total. */
function usageOf(rawUsage: unknown): Usage {
  const counts = countsSchema.parse(rawUsage);
  const reasoning = counts.output_tokens_details?.thinking_tokens ?? null;
  return {
    input: counts.input_tokens ?? null,
    cacheRead: counts.cache_read_input_tokens ?? null,
    cacheWrite: counts.cache_creation_input_tokens ?? null,
    output: remainder(counts.output_tokens, reasoning),
    reasoning,
  };
}

/** Some models think only when they are told that they may, and Anthropic's efforts start at `low`. */
function reasoningOf({ reasoningEffort }: ModelRequest) {
  if (!reasoningEffort) return {};
  if (reasoningEffort === "none") return { thinking: { type: "disabled" } } as const;
  return { thinking: { type: "adaptive" }, effort: reasoningEffort === "minimal" ? "low" : reasoningEffort } as const;
}

export function createAdapter({ BASE_URL = ANTHROPIC, API_KEY = NO_KEY, REASONING_TOKENS }: ProviderSettings): Adapter {
  const client = new Anthropic({ ...SDK_OPTIONS, baseURL: serverRoot(BASE_URL), apiKey: API_KEY, authToken: null });
  return async (request, signal, fallbacks = []) => {
    const messages = messagesOf(request);
    const { thinking, effort } = reasoningOf(request);
    const response = await client.messages.create(
      {
        model: request.model,
        // This protocol insists on a limit, so the smaller one is the prompt's own.
        max_tokens: request.maxOutputTokens - (fallbacks.includes("smaller_reply") ? REASONING_TOKENS : 0),
        thinking,
        // Anthropic caches a prefix only where it is marked.
        system: messages
          .filter(({ role }) => role === "system")
          .map(({ content }) => ({ type: "text", text: content, cache_control: { type: "ephemeral" } })),
        messages: messages.flatMap(({ role, content }) => (role === "system" ? [] : [{ role, content }])),
        // Anthropic refuses length limits in a schema; the SDK moves them into descriptions.
        output_config: { effort, format: { type: "json_schema", schema: transformJSONSchema(request.replySchema) } },
        ...(request.temperature !== null && { temperature: request.temperature }),
      },
      { signal },
    );
    const { model, content, stop_reason, usage } = messageSchema.parse(response);
    return {
      text: content.map(({ text }) => text).join(""),
      ending: ENDINGS.get(stop_reason) ?? "complete",
      model: model ?? null,
      usage: usageOf(usage),
      rawUsage: usage,
    };
  };
}
