// How a call's input tokens divide among the parts of its prompt.
import { z } from "zod";
import { serverRoot } from "./adapter";
import { inputTokens, type ModelRequest, type PartTokens, type Usage } from "./call";
import type { ProviderSettings } from "./settings";

/** Null where the server cannot count. */
type Tokenizer = (texts: string[]) => Promise<number[] | null>;

const TOKENIZER_TIME_OUT = 60_000;
const tokensSchema = z.object({ tokens: z.array(z.unknown()) });
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** llama.cpp's `/tokenize`. A server that answers it with anything else is not asked again. */
export function serverTokenizer({ BASE_URL, API_KEY }: ProviderSettings): Tokenizer {
  let address = BASE_URL && `${serverRoot(BASE_URL)}/tokenize`;
  return async (texts) => {
    const { post } = await import("./transport");
    const counts: number[] = [];
    for (const content of texts) {
      if (!address) return null;
      const response = await post(address, {
        headers: { "content-type": "application/json", ...(API_KEY && { authorization: `Bearer ${API_KEY}` }) },
        body: JSON.stringify({ content }),
        signal: AbortSignal.timeout(TOKENIZER_TIME_OUT),
      }).catch(() => null);
      if (!response) return null;
      const tokens = tokensSchema.safeParse(await response.json().catch(() => null)).data?.tokens;
      if (tokens) counts.push(tokens.length);
      else address = undefined;
    }
    return counts.length === texts.length ? counts : null;
  };
}

/** Whole shares in proportion to the weights. Rounding the running total makes them sum exactly. */
export function apportion(total: number, weights: number[]): number[] {
  const whole = sum(weights) || 1;
  const upTo = (count: number) => Math.round((total * sum(weights.slice(0, count))) / whole);
  return weights.map((_, index) => upTo(index + 1) - upTo(index));
}

/** Null when the provider gave no input total. */
export async function countParts(
  request: ModelRequest,
  usage: Usage,
  tokenizer: Tokenizer,
): Promise<PartTokens | null> {
  const total = inputTokens(usage);
  if (total === null) return null;
  const texts = request.parts.map(({ text }) => text);
  const parts = await tokenizer(texts);
  if (parts && sum(parts) <= total) return { method: "measured", parts, framing: total - sum(parts) };
  const lengths = texts.map((text) => text.length);
  return { method: "apportioned", parts: apportion(total, lengths), framing: 0 };
}
