// Each fault of a provider ends in a retry, a stop or no verdict with its cause, on both adapters.
import { describe, expect, test } from "vitest";
import { backoff, requestedWait } from "@/lib/model/fault";
import { ProviderStop } from "@/lib/model/provider";
import { storedCalls } from "@/lib/workflow/model/calls";
import { MOCK_KEY, PROTOCOLS } from "../support/mock-provider";
import { GOOD, rig } from "./support";

const RED = { kind: "answered", result: "red" };
const noVerdict = (cause, why) => ({ kind: "no_verdict", cause, why: expect.stringMatching(why) });

describe.each(PROTOCOLS)("%s", (protocol) => {
  test.each([408, 409, 429, 500, 503, 529])("status %i is tried again", async (status) => {
    const { put } = await rig(protocol, [{ status }, GOOD]);
    const { call, verdict } = await put();
    expect(verdict).toEqual(RED);
    expect(call.attempts.map(({ fault }) => fault)).toEqual([expect.stringContaining(String(status)), null]);
  });

  test("a 429 is not tried again before its Retry-After", async () => {
    const { put } = await rig(protocol, [{ status: 429, headers: { "retry-after": "0.6" } }, GOOD]);
    const [first, second] = (await put()).call.attempts;
    // Our own first backoff is at most 500 ms.
    expect(second.sentAt - first.sentAt).toBeGreaterThan(590);
  });

  test("a lasting 5xx ends with no verdict after the attempts allowed", async () => {
    const { put, mock } = await rig(protocol, [{ status: 502 }], { MODEL_ATTEMPTS: 3 });
    expect((await put()).verdict).toEqual(noVerdict("no_reply", /502/));
    expect(mock.requests).toHaveLength(3);
  });

  test.each([
    [/quota is used up/, { status: 429, body: { error: { code: "insufficient_quota", message: "No more." } } }],
    [/quota is used up/, { status: 400, body: { error: { message: "Your credit balance is too low" } } }],
    [/Check API_KEY/, { status: 401 }],
    [/Check BASE_URL and MODEL/, { status: 404 }],
    [/Try again in 60 minutes/, { status: 429, headers: { "retry-after": "3600" } }],
  ])("%s stops the work at once, and it can be resumed", async (cause, reply) => {
    const { put, mock } = await rig(protocol, [reply, GOOD]);
    const stop = await put().catch((error) => error);
    expect(stop).toBeInstanceOf(ProviderStop);
    expect(stop.message).toMatch(cause);
    expect(mock.requests).toHaveLength(1);
    const { call, verdict } = await put();
    expect([verdict, call.attempts.length]).toEqual([RED, 2]);
  });

  test.each([
    [/too long/, { status: 400, body: { error: { message: "exceeds the available context size" } } }],
    [/500/, { status: 500, headers: { "x-should-retry": "false" } }],
  ])("%s gives up on this call alone", async (why, reply) => {
    const { put, mock } = await rig(protocol, [reply, GOOD]);
    expect((await put()).verdict).toEqual(noVerdict("no_reply", why));
    expect(mock.requests).toHaveLength(1);
  });

  test("a time-out is named", async () => {
    const { put } = await rig(protocol, [{ fault: "hang" }], { MODEL_TIMEOUT_SECONDS: 0.05, MODEL_ATTEMPTS: 1 });
    expect((await put()).verdict).toEqual(noVerdict("no_reply", /No reply came within 0.05 s/));
  });

  test("a dropped connection is tried again", async () => {
    const { put } = await rig(protocol, [{ fault: "drop" }, GOOD]);
    const { call, verdict } = await put();
    expect([verdict, call.attempts[0].fault]).toEqual([RED, expect.stringMatching(/connection broke/)]);
  });

  test("a server that has gone stops the work", async () => {
    const { put, mock } = await rig(protocol, [GOOD], { MODEL_ATTEMPTS: 1 });
    await mock.close();
    await expect(put()).rejects.toThrow(/cannot be reached \(ECONNREFUSED\)/);
  });

  test.each([
    ["cut_off", /cut off; its limit was 4146/, { ...GOOD, ending: "cut_off" }],
    ["refused", /refused/, { text: "I cannot help.", ending: "refused" }],
    ["off_schema", /not JSON/, { text: "It is red." }],
    ["off_schema", /not JSON/, { text: "" }],
    ["off_schema", /at colour/, { text: '{"colour":7}' }],
    ["off_schema", /top level/, { text: '{"colour":"red","pay":true}' }],
    ["no_reply", /not in the provider's format/, { status: 200, body: "<html>Sign in</html>" }],
  ])("%s %s is no verdict", async (cause, why, reply) => {
    const { put } = await rig(protocol, [reply], { MODEL_ATTEMPTS: 1 });
    expect((await put()).verdict).toEqual(noVerdict(cause, why));
  });

  test("a fenced reply is read, and stored as it came", async () => {
    const text = `\`\`\`json\n${GOOD.text}\n\`\`\``;
    const { call, verdict } = await (await rig(protocol, [{ text }])).put();
    expect([verdict, call.reply.text]).toEqual([RED, text]);
  });

  test("missing usage is unknown, not zero", async () => {
    const { call, verdict } = await (await rig(protocol, [{ ...GOOD, usage: false }])).put();
    expect([verdict, call.partTokens]).toEqual([RED, null]);
    expect(new Set(Object.values(call.reply.usage))).toEqual(new Set([null]));
  });

  test("a key that the provider echoes is in no error and nowhere in the store", async () => {
    const echo = (status) => ({ status, body: { error: { message: `${"x".repeat(360)} Bad key ${MOCK_KEY}` } } });
    const { put, context, mock } = await rig(protocol, [echo(500), echo(401), { text: `{"colour":"${MOCK_KEY}"}` }]);
    const stop = await put().catch((error) => error);
    expect((await put()).verdict.result).toBe("[key]");
    expect(JSON.stringify(mock.requests[0].headers)).toContain(MOCK_KEY);
    expect(storedCalls(context, "run:1").get("a").attempts).toHaveLength(3);
    const start = MOCK_KEY.slice(0, 6);
    expect(`${stop.stack} ${stop.cause}`).not.toContain(start);
    expect(context.store.sqlite.serialize().includes(start)).toBe(false);
  });
});

test.each([
  [{ "retry-after-ms": "250", "retry-after": "9" }, 250],
  [{ "retry-after": "2" }, 2000],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:30 GMT" }, 20_000],
  [{ "retry-after": "Thu, 01 Jan 1970 00:00:01 GMT" }, 0],
  [{ "retry-after": "soon" }, undefined],
])("the wait asked for by %o", (headers, wait) => {
  expect(requestedWait(new Headers(headers), 10_000)).toBe(wait);
});

test("backoff doubles up to 30 s, and jitter takes off at most half", () => {
  expect([backoff(1, 1), backoff(2, 1), backoff(2, 0), backoff(20, 1)]).toEqual([500, 1000, 500, 30_000]);
});
