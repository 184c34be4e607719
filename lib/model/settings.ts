// The settings that choose a model provider and limit what is spent on it.
import { z } from "zod";
import { effortSchema } from "./call";

export const providerSettingsSchema = z.object({
  PROVIDER: z
    .enum(["openai-compatible", "anthropic"])
    .optional()
    .meta({ description: "`openai-compatible` or `anthropic`. Unset means no model and no outside traffic." }),
  BASE_URL: z
    .url({ protocol: /^https?$/, error: "a web address, such as http://127.0.0.1:8080/v1" })
    .optional()
    .meta({ description: "The provider's address. Unset means OpenAI's or Anthropic's own." }),
  MODEL: z.string().optional().meta({ description: "The model's name, as the provider knows it." }),
  API_KEY: z
    .string()
    .trim()
    .regex(/^[!-~]+$/, "a key is printable ASCII with no spaces")
    .optional()
    .meta({ description: "The provider's key. It is never stored, logged or sent to a browser." }),
  MAX_CALLS_PER_DAY: z.coerce
    .number()
    .int()
    .nonnegative()
    .default(2000)
    .meta({ description: "The most attempts in one UTC day, retries included, across workspaces and processes." }),
  EVAL_WORKERS: z.coerce
    .number()
    .int()
    .min(1)
    .max(256)
    .default(4)
    .meta({ description: "How many model calls a run or a batch keeps in flight." }),
  RECORDED_RUN: z.string().optional().meta({ description: "The run that the report features." }),
  TEMPERATURE: z.coerce
    .number()
    .min(0)
    .max(2)
    .optional()
    .meta({ description: "Sampling temperature. Unset sends none, because some models refuse any." }),
  REASONING_TOKENS: z.coerce
    .number()
    .int()
    .nonnegative()
    .default(4096)
    .meta({ description: "Added to each reply's token limit, for models that reason before they answer." }),
  REASONING_EFFORT: effortSchema.optional().meta({
    description: "How hard the model reasons, such as `none`, `low` or `high`. Unset leaves it to the model.",
  }),
  MODEL_TIMEOUT_SECONDS: z.coerce
    .number()
    .positive()
    .max(86_400)
    .default(900)
    .meta({ description: "How long one attempt may take, from sending to the reply's last byte." }),
  MODEL_ATTEMPTS: z.coerce
    .number()
    .int()
    .min(1)
    .max(10)
    .default(4)
    .meta({ description: "How often a call is tried before it ends with no verdict." }),
  LLAMA_SERVER: z
    .string()
    .default("llama-server")
    .meta({ description: "The llama.cpp server that `tieout local-model` starts: a path, or a name on PATH." }),
});
export type ProviderSettings = z.infer<typeof providerSettingsSchema>;

/** Why no model can be asked, in words for a disabled control. Null when one can. */
export function whyNoModel({ PROVIDER, MODEL, BASE_URL, API_KEY }: ProviderSettings): string | null {
  if (!PROVIDER) return "No model provider is set. Set PROVIDER and MODEL, or run tieout local-model.";
  if (!MODEL) return "PROVIDER is set but MODEL is not. Set MODEL to the model's name.";
  if (!BASE_URL && !API_KEY) return "Set API_KEY for a hosted provider, or BASE_URL for a server of your own.";
  return null;
}
