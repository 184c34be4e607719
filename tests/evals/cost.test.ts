import { readFileSync } from "node:fs";
import { expect, it, onTestFinished, vi } from "vitest";
import { projectDollars, showDollars } from "@/lib/evals/cost";
import { PRICE_LIST, rateCardsFor } from "@/lib/evals/rate-cards";

const card = { perMillion: { input: 0.5, cacheRead: 0.05, cacheWrite: 0.625, output: 3 } };
const none = { input: null, cacheRead: null, cacheWrite: null, output: null, reasoning: null };

it("prices 225,401 tokens in and 141,997 out at 0.50 and 3.00 a million as 0.5387", () => {
  expect(showDollars(projectDollars({ ...none, input: 225_401, output: 141_997 }, card))).toBe("$0.5387");
});

it("prices each bucket once, and reasoning as output", () => {
  const usage = { input: 1e6, cacheRead: 1e6, cacheWrite: 1e6, output: 1e6, reasoning: 1e6 };
  expect(projectDollars(usage, card)).toBeCloseTo(0.5 + 0.05 + 0.625 + 3 + 3, 10);
});

it("gives no price for tokens that were not counted", () => {
  expect(projectDollars({ ...none, input: 100 }, card)).toBeNull();
});

it("leaves an unknown model unpriced, and dates and sources every card", async () => {
  const { own, others } = await rateCardsFor("a-model-of-our-own", {});
  expect(own).toBeNull();
  expect(others).toHaveLength(6);
  for (const each of others)
    expect(each).toMatchObject({ asOf: PRICE_LIST.asOf, source: expect.stringMatching(/https:/) });
});

it.each([
  ["gpt-6-luna", { PROVIDER: "openai-compatible" }, "OpenAI"],
  ["claude-haiku-5-5", { PROVIDER: "anthropic" }, "Anthropic"],
  ["gpt-6-luna", { BASE_URL: "https://shop.openai.azure.com/openai/v1" }, "Microsoft Azure"],
  ["openai/gpt-6-luna", { BASE_URL: "https://openrouter.ai/api/v1" }, "OpenRouter"],
  ["models/gemini-3.8-flash", { BASE_URL: "https://generativelanguage.googleapis.com/v1beta/openai/" }, "Google"],
  ["gpt-6-luna", { PROVIDER: "openai-compatible", BASE_URL: "http://127.0.0.1:11434/v1" }, undefined],
  ["claude-haiku-5-5", { PROVIDER: "anthropic", BASE_URL: "https://gateway.example.com" }, undefined],
])("prices %s at %o as %s sells it", async (model, settings, seller) => {
  expect((await rateCardsFor(model, settings)).own?.provider).toBe(seller);
});

it("follows a change of price that the list announces for a later day", async () => {
  onTestFinished(vi.useRealTimers);
  const inputOn = async (day) => {
    vi.setSystemTime(day);
    return (
      await rateCardsFor("gemini-3.8-flash", { BASE_URL: "https://generativelanguage.googleapis.com/v1beta/openai" })
    ).own.perMillion.input;
  };
  expect([await inputOn("2026-12-31"), await inputOn("2027-01-01")]).toEqual([0.75, 1.5]);
});

it("cites the release of the price list that is installed", () => {
  const installed = JSON.parse(readFileSync(`node_modules/${PRICE_LIST.name}/package.json`, "utf8"));
  expect(installed.version).toBe(PRICE_LIST.version);
});
