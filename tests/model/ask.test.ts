// What a call sends, what is kept of it, and the cap on calls.
import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isAzure, outputLimitField } from "@/lib/model/openai-compatible";
import { apportion } from "@/lib/model/part-tokens";
import { verdictOf } from "@/lib/model/verdict";
import { attemptsLeftToday, storedCalls } from "@/lib/workflow/model/calls";
import { freshContext } from "../support/context";
import { PROTOCOLS } from "../support/mock-provider";
import { GOOD, mockFor, questionAbout, rig } from "./support";

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("sends the schema and the limit, and a temperature only when one is set", async () => {
    const [plain, warm] = [await rig(protocol, [GOOD]), await rig(protocol, [GOOD], { TEMPERATURE: 0 })];
    await Promise.all([plain.put(), warm.put()]);
    const [{ body, schema, prompt }] = plain.mock.requests;
    expect(prompt).toBe("Name the colour in the text.\n\nThe door is red.");
    expect([body.max_tokens, Object.keys(schema.properties), "temperature" in body]).toEqual([
      50 + 4096,
      ["colour"],
      false,
    ]);
    expect(warm.mock.requests[0].body.temperature).toBe(0);
  });

  test("token buckets do not overlap", async () => {
    const usage = {
      "openai-compatible": {
        prompt_tokens: 100,
        prompt_tokens_details: { cached_tokens: 60 },
        completion_tokens: 30,
        completion_tokens_details: { reasoning_tokens: 20 },
      },
      anthropic: {
        input_tokens: 40,
        cache_read_input_tokens: 60,
        output_tokens: 30,
        output_tokens_details: { thinking_tokens: 20 },
      },
    }[protocol];
    const { reply } = (await (await rig(protocol, [{ ...GOOD, usage }])).put()).call;
    expect(reply.usage).toEqual({ input: 40, cacheRead: 60, cacheWrite: null, output: 10, reasoning: 20 });
    expect(reply.rawUsage).toEqual(usage);
  });

  test("parts are measured where the server has a tokenizer, and shared out where it has none", async () => {
    const partsWith = async (tokenizer) =>
      (await (await rig(protocol, [GOOD], {}, { tokenizer })).put()).call.partTokens;
    expect(await partsWith(true)).toEqual({ method: "measured", parts: [6, 4], framing: 7 });
    expect(await partsWith(false)).toEqual({ method: "apportioned", parts: [11, 6], framing: 0 });
  });
});

test.each([
  ["https://api.openai.com/v1", "max_completion_tokens", false],
  ["https://shop.openai.azure.com/openai/v1", "max_completion_tokens", true],
  ["https://shop.openai.azure.us/openai/v1", "max_completion_tokens", true],
  ["https://shop.cognitiveservices.azure.com/openai/v1", "max_completion_tokens", true],
  ["https://shop.services.ai.azure.com/openai/v1", "max_completion_tokens", true],
  ["https://eastus.api.cognitive.microsoft.com/openai/v1", "max_completion_tokens", true],
  ["http://shop.eastus.cloudapp.azure.com:11434/v1", "max_tokens", false],
  ["http://127.0.0.1:11434/v1", "max_tokens", false],
])("%s takes its limit as %s, and is Azure's service: %s", (address, field, azure) => {
  expect([outputLimitField(address), isAzure(address)]).toEqual([field, azure]);
});

test("shares always sum to the total", () => {
  fc.assert(
    fc.property(fc.nat(1e6), fc.array(fc.integer({ min: 1, max: 9999 }), { minLength: 1 }), (total, weights) => {
      expect(apportion(total, weights).reduce((a, b) => a + b)).toBe(total);
    }),
  );
});

test("an attempt is in the store before the provider has answered", async () => {
  let seen;
  const { put, context } = await rig("anthropic", () => {
    seen = storedCalls(context, "run:1").get("a");
    return GOOD;
  });
  await put();
  expect(seen).toMatchObject({ reply: null, attempts: [{ milliseconds: null }] });
});

test("a finished call is bought again only for another owner or another prompt", async () => {
  const { put, mock } = await rig("anthropic", [GOOD]);
  const first = await put();
  expect(await put()).toEqual(first);
  expect(mock.requests).toHaveLength(1);
  await put({ owner: "run:2" });
  await put({}, questionAbout("The door is blue."));
  expect(mock.requests).toHaveLength(3);
  expect(verdictOf(questionAbout("The door is blue."), first.call).cause).toBe("other_prompt");
});

test("an unusable reply stands, unless a new one is asked for", async () => {
  const { put } = await rig("anthropic", [{ text: "Red." }, GOOD]);
  await put();
  expect((await put()).verdict.kind).toBe("no_verdict");
  expect((await put({ retryUnusable: true })).verdict.result).toBe("red");
});

test("a stop ends a call in flight, and its attempt is kept", async () => {
  const stop = new AbortController();
  const { put, context } = await rig("openai-compatible", () => {
    stop.abort(new Error("Enough."));
    return { fault: "hang" };
  });
  await expect(put({ signal: stop.signal })).rejects.toThrow("Enough.");
  expect(storedCalls(context, "run:1").get("a").attempts[0].fault).toMatch(/Stopped/);
});

test.each([0, 2])("retries count against a cap of %i", async (cap) => {
  const { put, mock } = await rig("anthropic", [{ status: 500 }], { MAX_CALLS_PER_DAY: cap });
  await expect(put()).rejects.toThrow(`cap of ${cap} model calls`);
  expect(mock.requests).toHaveLength(cap);
});

test("two processes cannot exceed the cap together", { timeout: 90_000 }, async () => {
  const callers = new Set();
  let release;
  const bothCalling = new Promise((resolve) => (release = resolve));
  // Nobody is answered until both have called, so that they race for the rest.
  const mock = await mockFor(async ({ prompt }) => {
    if (callers.add(/process \d+/.exec(prompt)[0]).size === 2) release();
    return bothCalling.then(() => GOOD);
  });
  const context = freshContext();
  const limit = { MAX_CALLS_PER_DAY: 40 };
  const env = { ...process.env, ...mock.env("openai-compatible", limit), TIEOUT_HOME: context.store.home };
  const script = path.join(import.meta.dirname, "call-until-stopped.ts");
  const run = () => promisify(execFile)(process.execPath, ["--import", "tsx", script], { env });
  const answered = (await Promise.all([run(), run()])).map(({ stdout }) => Number(stdout));
  expect([answered[0] + answered[1], mock.requests.length]).toEqual([40, 40]);
  expect(attemptsLeftToday(context, mock.settings("openai-compatible", limit))).toBe(0);
});
