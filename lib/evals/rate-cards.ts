// Rate cards from the price list that ships with the product, which is loaded only when a model is priced.
import type { ProviderSettings } from "@/lib/model/settings";
import type { RateCard } from "./cost";
import type { RunBody } from "./run";

/** The release of the price list in package.json, and the day that it was published. */
export const PRICE_LIST = { name: "@pydantic/genai-prices", version: "0.1.13", asOf: "2026-10-15" };

/** A small and a larger model from each of three providers. */
const PROJECTED_MODELS = {
  openai: ["gpt-6-luna", "gpt-6.1-sol"],
  google: ["gemini-3.5-flash-lite", "gemini-3.8-flash"],
  anthropic: ["claude-haiku-5-5", "claude-sonnet-5-5"],
};

type Seller = { providerId?: string; providerApiUrl?: string };
type Address = Pick<ProviderSettings, "PROVIDER" | "BASE_URL">;

/** A model's name does not say who bills for it: a local server or a reseller may use its maker's name for it. */
function sellerAt({ PROVIDER, BASE_URL }: Address): Seller {
  if (BASE_URL) return { providerApiUrl: BASE_URL };
  return { providerId: PROVIDER === "anthropic" ? "anthropic" : "openai" };
}

/** At today's price, since the list also holds changes that were announced for a later day. */
async function rateCardOf(model: string, seller: Seller): Promise<RateCard | null> {
  const { calcPrice } = await import("@pydantic/genai-prices");
  // Google's own list of models puts this before each name.
  const found = calcPrice({}, model.replace(/^models\//, ""), seller);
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

export async function rateCardsFor(model: string, settings: Address): Promise<RunBody["rateCards"]> {
  const others = await Promise.all(
    Object.entries(PROJECTED_MODELS).flatMap(([providerId, models]) =>
      models.map((each) => rateCardOf(each, { providerId })),
    ),
  );
  const own = await rateCardOf(model, sellerAt(settings));
  return { own, others: others.filter((card) => card !== null) };
}
