// The adapter for OpenAI's chat completions, and for the servers that copy them: llama.cpp, Ollama, vLLM.
import OpenAI from "openai";
import { z } from "zod";
import { type Adapter, messagesOf, remainder } from "./adapter";
import type { Reply, Usage } from "./call";
import type { ProviderSettings } from "./settings";
import { NO_KEY, SDK_OPTIONS } from "./transport";

const OPENAI = "https://api.openai.com/v1";
const OPENAI_OR_AZURE = /\.(openai|azure)\.com$/;

const count = z.int().nonnegative().nullish();
const countsSchema = z
  .object({
    prompt_tokens: count,
    completion_tokens: count,
    prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
    completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
  })
  .catch({});

const choiceSchema = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
});
const completionSchema = z.object({
  model: z.string().nullish(),
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.json().default(null),
});

/** Here cached tokens are inside the input total, and reasoning is inside the output total. */
function usageOf(rawUsage: unknown): Usage {
  const counts = countsSchema.parse(rawUsage);
  const cacheRead = counts.prompt_tokens_details?.cached_tokens ?? null;
  const reasoning = counts.completion_tokens_details?.reasoning_tokens ?? null;
  return {
    input: remainder(counts.prompt_tokens, cacheRead),
    cacheRead,
    cacheWrite: null,
    output: remainder(counts.completion_tokens, reasoning),
    reasoning,
  };
}

function endingOf({ finish_reason, message }: z.infer<typeof choiceSchema>): Reply["ending"] {
  if (message.refusal || finish_reason === "content_filter") return "refused";
  return finish_reason === "length" ? "cut_off" : "complete";
}

/** OpenAI's newer models refuse `max_tokens`, and Ollama reads nothing else. */
export function outputLimitField(baseUrl: string): "max_completion_tokens" | "max_tokens" {
  return OPENAI_OR_AZURE.test(new URL(baseUrl).hostname) ? "max_completion_tokens" : "max_tokens";
}

export function createAdapter({ BASE_URL = OPENAI, API_KEY = NO_KEY }: ProviderSettings): Adapter {
  const client = new OpenAI({ ...SDK_OPTIONS, baseURL: BASE_URL, apiKey: API_KEY, organization: null, project: null });
  return async (request, signal) => {
    const response = await client.chat.completions.create(
      {
        model: request.model,
        messages: messagesOf(request),
        response_format: {
          type: "json_schema",
          json_schema: { name: "reply", schema: request.replySchema, strict: true },
        },
        temperature: request.temperature ?? undefined,
        [outputLimitField(BASE_URL)]: request.maxOutputTokens,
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
