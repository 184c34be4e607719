// The full record of one model call: what was sent, each attempt, and what came back.
import { z } from "zod";
import { instantSchema } from "@/lib/core/calendar";

const tokens = z.int().nonnegative().nullable();

/** The buckets do not overlap. Null is a count that the provider did not give, which is unknown and never zero. */
export const usageSchema = z.object({
  input: tokens,
  cacheRead: tokens,
  cacheWrite: tokens,
  output: tokens,
  reasoning: tokens,
});
export type Usage = z.infer<typeof usageSchema>;

export const effortSchema = z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]);

/** Exactly what left the machine, so with placeholders in place of personal details. */
export const requestSchema = z.object({
  provider: z.string(),
  model: z.string(),
  parts: z.array(z.object({ name: z.string(), role: z.enum(["system", "user", "assistant"]), text: z.string() })),
  replySchema: z.record(z.string(), z.unknown()),
  maxOutputTokens: z.int(),
  temperature: z.number().nullable(),
  /** Absent when none was sent. */
  reasoningEffort: effortSchema.optional(),
});
export type ModelRequest = z.infer<typeof requestSchema>;

export const replySchema = z.object({
  text: z.string(),
  ending: z.enum(["complete", "cut_off", "refused", "off_schema"]),
  /** The model that the provider says answered. */
  model: z.string().nullable(),
  usage: usageSchema,
  rawUsage: z.json(),
});
export type Reply = z.infer<typeof replySchema>;

/** Another way to put a request, for a server that refused the usual one. */
const fallbackSchema = z.enum(["max_completion_tokens", "no_schema_limits", "smaller_reply"]);
export type Fallback = z.infer<typeof fallbackSchema>;

export const attemptSchema = z.object({
  sentAt: instantSchema,
  /** Null while it is in flight, or if the process ended first. */
  milliseconds: z.int().nullable(),
  /** Null for the attempt that brought the reply. */
  fault: z.string().nullable(),
  /** Absent when there was none. */
  fallbacks: z.array(fallbackSchema).optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

export const partTokensSchema = z.object({
  /** `measured` by the server's tokenizer, or `apportioned` by characters. Both sum to the reply's input total. */
  method: z.enum(["measured", "apportioned"]),
  /** In the order of the request's parts. */
  parts: z.array(z.int()),
  /** What the server put around the parts: role markers and the like. */
  framing: z.int(),
});
export type PartTokens = z.infer<typeof partTokensSchema>;

export const callSchema = z.object({
  key: z.string(),
  request: requestSchema,
  /** What was left out or replaced by a placeholder, in plain words. */
  withheld: z.array(z.string()),
  attempts: z.array(attemptSchema),
  reply: replySchema.nullable(),
  partTokens: partTokensSchema.nullable(),
});
export type Call = z.infer<typeof callSchema>;

/** Cached tokens included. */
export function inputTokens({ input, cacheRead, cacheWrite }: Usage): number | null {
  return input === null ? null : input + (cacheRead ?? 0) + (cacheWrite ?? 0);
}

/** Reasoning included. */
export function outputTokens({ output, reasoning }: Usage): number | null {
  return output === null ? null : output + (reasoning ?? 0);
}

/** How long the attempt that brought the reply took. */
export function replyMilliseconds({ reply, attempts }: Call): number | null {
  return (reply && attempts.at(-1)?.milliseconds) ?? null;
}
