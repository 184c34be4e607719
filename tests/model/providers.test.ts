// Where one provider differs from the rest, with each body in that provider's own shape.
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ProviderStop } from "@/lib/model/provider";
import { limitsAsDescriptions } from "@/lib/model/schema-limits";
import { GOOD, rig } from "./support";

const OPENAI = "openai-compatible";

const openAi = (status, code, message = "No.") => ({ status, headers: {}, body: { error: { message, code } } });
const anthropic = (status, type, message, error_code?) => ({
  status,
  headers: {},
  body: { type: "error", error: { type, message, details: error_code && { error_code } } },
});
const gemini = (code, message, details = []) => ({
  status: code,
  headers: {},
  body: [{ error: { code, message, details } }],
});
const openRouter = (code, message, metadata?) => ({
  status: code,
  headers: {},
  body: { error: { code, message, metadata } },
});
const vllm = (message) => ({ status: 400, body: { object: "error", message, type: "BadRequestError", code: 400 } });
const inside200 = (body) => ({ status: 200, body });

const NO_ROOM = vllm(
  "This model's maximum context length is 4096 tokens. However, you requested 4146 output tokens and your prompt contains 17 input tokens.",
);
const NO_LIMITS = openAi(400, null, "Invalid schema for response_format 'reply': 'maxLength' is not permitted.");
const NO_MAX_TOKENS = openAi(
  400,
  "unsupported_parameter",
  "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
);

test.each([
  [OPENAI, /quota/, openAi(429, "credit_balance_exhausted")],
  [OPENAI, /quota/, openAi(429, "project_spend_limit_exceeded")],
  [OPENAI, /quota/, openAi(429, "organization_usage_limit_exceeded")],
  [OPENAI, /quota/, openRouter(402, "Insufficient credits")],
  [OPENAI, /quota/, inside200(openRouter(402, "Insufficient credits").body)],
  [OPENAI, /quota/, gemini(429, "No.", [{ violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }] }])],
  [OPENAI, /API key not valid/, gemini(400, "API key not valid.")],
  [OPENAI, /REASONING_EFFORT/, openAi(400, "unsupported_value", "'reasoning_effort' does not support 'none'.")],
  [OPENAI, /TEMPERATURE/, openAi(400, "unsupported_value", "'temperature' does not support 0 with this model.")],
  ["anthropic", /quota/, anthropic(429, "rate_limit_error", "No.", "enforced_spend_limit_reached")],
  ["anthropic", /quota/, anthropic(402, "billing_error", "No.")],
  ["anthropic", /quota/, anthropic(400, "invalid_request_error", "You have reached your specified API usage limits.")],
  [
    "anthropic",
    /REASONING_EFFORT/,
    anthropic(400, "invalid_request_error", '"thinking.type.disabled" is not supported'),
  ],
])("%s stops at once with %s (%#)", async (protocol, cause, reply) => {
  const { put, mock } = await rig(protocol, [reply, GOOD]);
  const stop = await put().catch((error) => error);
  expect(stop).toBeInstanceOf(ProviderStop);
  expect([stop.message, mock.requests.length]).toEqual([expect.stringMatching(cause), 1]);
});

test.each([
  [OPENAI, /content filter/, openAi(400, "content_filter", "The response was filtered")],
  [OPENAI, /content filter/, openAi(400, "invalid_prompt", "Invalid prompt: your prompt was flagged.")],
  [OPENAI, /content filter/, openRouter(403, "No.", { reasons: ["violence"], flagged_input: "my credit balance" })],
  [OPENAI, /content filter/, openRouter(403, "Request blocked: prompt injection patterns detected")],
  [OPENAI, /too long/, gemini(400, "The input token count (9) exceeds the maximum number of tokens allowed (8).")],
  [OPENAI, /REASONING_TOKENS/, openAi(400, null, "Could not finish: max_tokens or model output limit was reached.")],
  [OPENAI, /refused/, inside200({ choices: [{ index: 0, finish_reason: "content_filter: PROHIBITED_CONTENT" }] })],
  [
    "anthropic",
    /content filter/,
    anthropic(400, "invalid_request_error", "Output blocked by content filtering policy"),
  ],
  ["anthropic", /not in the shape/, inside200({ content: [GOOD], stop_reason: "schema_enforcement_failed" })],
])("%s gives no verdict with %s, and the next document is read (%#)", async (protocol, why, reply) => {
  const { put, mock } = await rig(protocol, [reply, GOOD]);
  expect((await put()).verdict).toMatchObject({ kind: "no_verdict", why: expect.stringMatching(why) });
  expect([(await put({ slot: "b" })).verdict.result, mock.requests.length]).toEqual(["red", 2]);
});

const half = { content: '{"colour":"blue"}' };
test.each([
  [/Upstream is down/, inside200({ error: { code: 502, message: "Upstream is down" } })],
  [/Cut short/, inside200({ choices: [{ message: half, error: { code: "server_error", message: "Cut short" } }] })],
  [/ended early/, inside200({ choices: [{ message: half, finish_reason: "abort" }] })],
  [/In flight/, { ...openRouter(402, "In flight"), headers: { "retry-after": "0" } }],
])("%s is tried again", async (fault, reply) => {
  const { call, verdict } = await (await rig(OPENAI, [reply, GOOD])).put();
  expect([verdict.result, call.attempts[0].fault]).toEqual(["red", expect.stringMatching(fault)]);
});

test("the wait that Gemini gives in words is kept", async () => {
  const { put } = await rig(OPENAI, [gemini(429, "You exceeded your current quota.\nPlease retry in 0.65s."), GOOD]);
  const [first, second] = (await put()).call.attempts;
  // Our own first backoff is at most 500 ms.
  expect(second.sentAt - first.sentAt).toBeGreaterThan(640);
});

test("tokens written to OpenAI's cache leave the input bucket for their own", async () => {
  const prompt_tokens_details = { cached_tokens: 1024, cache_write_tokens: 900 };
  const usage = { prompt_tokens: 2000, completion_tokens: 10, total_tokens: 2010, prompt_tokens_details };
  const { call } = await (await rig(OPENAI, [{ ...GOOD, usage }])).put();
  expect(call.reply.usage).toEqual({ input: 76, cacheRead: 1024, cacheWrite: 900, output: 10, reasoning: null });
});

describe("a request that the server refuses is put another way", () => {
  const azureGateway = ({ body, schema }) => {
    if ("max_tokens" in body) return NO_MAX_TOKENS;
    return "maxLength" in schema.properties.colour ? NO_LIMITS : GOOD;
  };

  test("a gateway to Azure refuses only the first call, and uses up none of its attempts", async () => {
    const { put, mock } = await rig(OPENAI, azureGateway, { MODEL_ATTEMPTS: 1 });
    const calls = [await put(), await put({ slot: "b" })];
    expect(calls.map(({ verdict, call }) => [verdict.result, call.attempts.length])).toEqual([
      ["red", 3],
      ["red", 1],
    ]);
    expect(calls[1].call.attempts[0].fallbacks).toEqual(["max_completion_tokens", "no_schema_limits"]);
    const { body, schema } = mock.requests.at(-1);
    expect(body.max_completion_tokens).toBe(50 + 4096);
    expect(schema.properties.colour).toEqual({ type: "string", description: "maxLength: 40." });
  });

  test("a server that takes a schema's limits is sent them", async () => {
    const { put, mock } = await rig(OPENAI, [GOOD]);
    await put();
    expect(mock.requests[0].schema.properties.colour).toEqual({ type: "string", maxLength: 40 });
  });

  test("a reply is still held to the limits that were taken out", async () => {
    const { put } = await rig(OPENAI, [NO_LIMITS, { text: JSON.stringify({ colour: "r".repeat(41) }) }]);
    expect((await put()).verdict.cause).toBe("off_schema");
  });

  test("a refusal that outlasts its fallback stops the work", async () => {
    const { put, mock } = await rig(OPENAI, [NO_LIMITS]);
    await expect(put()).rejects.toThrow(ProviderStop);
    expect(mock.requests).toHaveLength(2);
  });

  test.each([
    [OPENAI, NO_ROOM, undefined],
    [OPENAI, vllm("max_tokens=4146 cannot be greater than max_model_len=4096."), undefined],
    [OPENAI, openAi(400, "invalid_value", "max_tokens is too large: 4146."), undefined],
    ["anthropic", NO_ROOM, 50],
  ])("%s with no room for the limit is asked for a smaller reply (%#)", async (protocol, refusal, limit) => {
    const { put, mock } = await rig(protocol, ({ body }) => (body.max_tokens > 4096 ? refusal : GOOD));
    expect((await put()).verdict.result).toBe("red");
    expect(mock.requests.map(({ body }) => body.max_tokens)).toEqual([4146, limit]);
  });

  test("a prompt that fits no way does not take the limit from later calls", async () => {
    const { put, mock } = await rig(OPENAI, [NO_ROOM, NO_ROOM, GOOD]);
    expect((await put()).verdict.why).toMatch(/too long/);
    await put({ slot: "b" });
    expect(mock.requests.map(({ body }) => body.max_tokens)).toEqual([4146, undefined, 4146]);
  });
});

test("limits become descriptions at any depth, and a property named like one stays", () => {
  const reply = z.strictObject({ maximum: z.array(z.number().min(0).max(9).describe("A count.")).max(3) });
  expect(limitsAsDescriptions(z.toJSONSchema(reply)).properties).toEqual({
    maximum: {
      type: "array",
      description: "maxItems: 3.",
      items: { type: "number", description: "A count. minimum: 0. maximum: 9." },
    },
  });
});
