// The adapter for OpenAI's chat completions, and for the services and servers that copy them.
import OpenAI from "openai";
import { z } from "zod";
import { type Adapter, messagesOf, remainder } from "./adapter";
import type { Reply, Usage } from "./call";
import { limitsAsDescriptions } from "./schema-limits";
import type { ProviderSettings } from "./settings";
import { NO_KEY, SDK_OPTIONS } from "./transport";

const OPENAI = "https://api.openai.com/v1";
const OPENAI_HOST = /\.openai\.com$/;
/** Not every host under azure.com: a rented machine there may run any server. */
const AZURE_HOSTS = [
  /\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)$/,
  /\.api\.cognitive\.microsoft\.com$/,
];

const count = z.int().nonnegative().nullish();
const countsSchema = z
  .object({
    prompt_tokens: count,
    completion_tokens: count,
    total_tokens: count,
    prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
  })
  .catch({});

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  /** Gemini gives none when it filters a reply. */
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).default({}),
});
const completionSchema = z.object({
  model: z.string().nullish(),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.json().default(null),
});

/** Here cache reads and writes are inside the input total, and reasoning is inside the output total. */
function usageOf(rawUsage: unknown): Usage {
  const counts = countsSchema.parse(rawUsage);
  const { prompt_tokens: prompt, completion_tokens: completion, total_tokens: total } = counts;
  const cacheRead = counts.prompt_tokens_details?.cached_tokens ?? null;
  const cacheWrite = counts.prompt_tokens_details?.cache_write_tokens ?? null;
  // Gemini's thinking is billed as output, yet only the grand total has it.
  const unlisted = prompt ? (remainder(total, prompt + (completion ?? 0)) ?? 0) : 0;
  const listed = counts.completion_tokens_details?.reasoning_tokens ?? null;
  const reasoning = unlisted > 0 ? Math.max(unlisted, listed ?? 0) : listed;
  return {
    input: remainder(remainder(prompt, cacheRead), cacheWrite),
    cacheRead,
    cacheWrite,
    output: remainder(unlisted > 0 ? unlisted + (completion ?? 0) : completion, reasoning),
    reasoning,
  };
}

function endingOf({ finish_reason, message }: z.infer<typeof choiceSchema>): Reply["ending"] {
  // Gemini adds its reason after a colon.
  if (message.refusal || finish_reason?.startsWith("content_filter")) return "refused";
  return finish_reason === "length" ? "cut_off" : "complete";
}

export function isAzure(baseUrl: string): boolean {
  return AZURE_HOSTS.some((host) => host.test(new URL(baseUrl).hostname));
}

/** OpenAI's newer models refuse `max_tokens`, and Ollama reads nothing else. */
export function outputLimitField(baseUrl: string): "max_completion_tokens" | "max_tokens" {
  return OPENAI_HOST.test(new URL(baseUrl).hostname) || isAzure(baseUrl) ? "max_completion_tokens" : "max_tokens";
}

export function createAdapter({ BASE_URL = OPENAI, API_KEY = NO_KEY }: ProviderSettings): Adapter {
  const client = new OpenAI({ ...SDK_OPTIONS, baseURL: BASE_URL, apiKey: API_KEY, organization: null, project: null });
  return async (request, signal, fallbacks = []) => {
    const refusesLimits = isAzure(BASE_URL) || fallbacks.includes("no_schema_limits");
    const schema = refusesLimits ? limitsAsDescriptions(request.replySchema) : request.replySchema;
    const limitField = fallbacks.includes("max_completion_tokens")
      ? "max_completion_tokens"
      : outputLimitField(BASE_URL);
    const response = await client.chat.completions.create(
      {
        model: request.model,
        messages: messagesOf(request),
        response_format: { type: "json_schema", json_schema: { name: "reply", schema, strict: true } },
        temperature: request.temperature ?? undefined,
        reasoning_effort: request.reasoningEffort,
        // A server that found the limit too high allows as much as it can when it is given none.
        [limitField]: fallbacks.includes("smaller_reply") ? undefined : request.maxOutputTokens,
      },
      { signal },
    );
    const { model, choices, usage } = completionSchema.parse(response);
    const [choice] = choices;
    return {
      text: choice.message.refusal || choice.message.content || "",
      ending: endingOf(choice),
      model: model ?? null,
      usage: usageOf(usage),
      rawUsage: usage,
    };
  };
}
