// Rate cards from the price list that ships with the product, which is loaded only when a model is priced.
import type { RateCard } from "./cost";
import type { RunBody } from "./run";

/** The release of the price list in package.json, and the day that it was published. */
export const PRICE_LIST = { name: "@pydantic/genai-prices", version: "0.1.13", asOf: "2026-10-15" };

/** A small and a larger model from each of three providers. */
const PROJECTED_MODELS = [
  "gpt-5-nano",
  "gpt-5-mini",
  "gemini-3.1-flash-lite",
  "gemini-3-flash-preview",
  "claude-haiku-4-5",
  "claude-sonnet-4-5",
];

async function rateCardOf(model: string): Promise<RateCard | null> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  const found = calcPrice({}, model, { timestamp: new Date(PRICE_LIST.asOf) });
  if (!found) return null;
  const rate = (name: string) => {
    const price = found.model_price[name];
    // Higher tiers start far above the size of any desk's prompt.
    return typeof price === "object" ? price.base : price;
  };
  const [input, output] = [rate("input_mtok"), rate("output_mtok")];
  if (input === undefined || output === undefined) return null;
  const list = `${PRICE_LIST.name} ${PRICE_LIST.version}`;
  const page = found.provider.pricing_urls?.[0];
  return {
    model: found.model.id,
    title: found.model.name ?? found.model.id,
    provider: found.provider.name,
    perMillion: {
      input,
      cacheRead: rate("cache_read_mtok") ?? input,
      cacheWrite: rate("cache_write_mtok") ?? input,
      output,
    },
    asOf: PRICE_LIST.asOf,
    source: page ? `${list}, from ${page}` : list,
  };
}

export async function rateCardsFor(model: string): Promise<RunBody["rateCards"]> {
  const others = await Promise.all(PROJECTED_MODELS.map(rateCardOf));
  return { own: await rateCardOf(model), others: others.filter((card) => card !== null) };
}
