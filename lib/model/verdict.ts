// What a stored call says in answer to its question. Nothing here touches the network, so grading is free.
import type { Question } from "@/lib/desks/prompt";
import { type Call, type ModelRequest, outputTokens, type Reply } from "./call";
import { mapStrings } from "./map-strings";
import { redactPrompt } from "./redact";

export type Verdict<Result> =
  | { kind: "answered"; result: Result }
  | { kind: "no_verdict"; cause: "no_reply" | "cut_off" | "refused" | "off_schema" | "other_prompt"; why: string };

/** Servers without structured output often wrap the whole reply in one code fence. */
const FENCED = /^```(?:json)?([^]*)```$/i;
/** A server that does not set a model's thinking apart leaves it before the answer, at times with no opening tag. */
const THINKING = /^[^]*?<\/(?:think|thinking|thought)>/;
/** A provider's count of a reply that met its limit may fall a little short of it. */
const NEARLY = 0.9;

function parseJson(text: string): { value: unknown } | null {
  try {
    return { value: JSON.parse(FENCED.exec(text.trim())?.[1] ?? text) };
  } catch {
    return null;
  }
}

function whyCutOff({ maxOutputTokens: limit }: ModelRequest, { usage }: Reply): string {
  const written = outputTokens(usage);
  const advice =
    written && written < limit * NEARLY
      ? `The server allowed only ${written}, so raise its context size`
      : "Raise REASONING_TOKENS";
  return `The reply was cut off; its limit was ${limit} tokens. ${advice}, or lower REASONING_EFFORT.`;
}

export function verdictOf<Result>({ prompt, answer }: Question<Result>, call: Call): Verdict<Result> {
  const { parts, restore } = redactPrompt(prompt);
  const { request, reply, attempts } = call;
  const kind = "no_verdict";
  if (parts.length !== request.parts.length || parts.some(({ text }, at) => text !== request.parts[at]?.text)) {
    return { kind, cause: "other_prompt", why: "The prompt has changed since this call was made." };
  }
  if (!reply) return { kind, cause: "no_reply", why: attempts.at(-1)?.fault ?? "No reply arrived." };
  if (reply.ending === "refused") return { kind, cause: "refused", why: "The model refused to answer." };
  if (reply.ending === "cut_off") return { kind, cause: "cut_off", why: whyCutOff(request, reply) };
  if (reply.ending === "off_schema") {
    return { kind, cause: "off_schema", why: "The provider says that the reply is not in the shape asked for." };
  }
  const json = parseJson(reply.text) ?? parseJson(reply.text.replace(THINKING, ""));
  if (!json) return { kind, cause: "off_schema", why: "The reply is not JSON." };

  // A length limit holds for the text as the model wrote it, and a choice of names only once they are restored.
  const asWritten = prompt.replySchema.safeParse(json.value);
  if (asWritten.success) return { kind: "answered", result: answer(mapStrings(asWritten.data, restore)) };
  const restored = prompt.replySchema.safeParse(mapStrings(json.value, restore));
  if (restored.success) return { kind: "answered", result: answer(restored.data) };
  const [issue] = restored.error.issues;
  const place = issue?.path.join(".") || "its top level";
  return { kind, cause: "off_schema", why: `The reply is not in the shape asked for, at ${place}: ${issue?.message}.` };
}
