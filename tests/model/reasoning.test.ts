// A model that reasons before it answers: its room, its effort, its thinking text and its tokens.
import { describe, expect, test } from "vitest";
import { callSchema } from "@/lib/model/call";
import { PROTOCOLS } from "../support/mock-provider";
import { GOOD, rig } from "./support";

const cutOffAt = (tokens) => ({
  text: "",
  ending: "cut_off",
  usage: { completion_tokens: tokens, output_tokens: tokens },
});
const thinker = ({ body }) => (body.max_tokens > 2000 ? GOOD : cutOffAt(body.max_tokens));

describe.each(PROTOCOLS)("%s", (protocol) => {
  test("a model that reasons for 2,000 tokens answers with no setting", async () => {
    expect((await (await rig(protocol, thinker)).put()).verdict.result).toBe("red");
  });

  test("a reply that meets its limit names REASONING_TOKENS", async () => {
    const { verdict } = await (await rig(protocol, thinker, { REASONING_TOKENS: 100 })).put();
    expect(verdict.why).toMatch(/limit was 150 tokens. Raise REASONING_TOKENS/);
  });

  test("a reply that is cut off short of its limit names the server's context", async () => {
    const { verdict } = await (await rig(protocol, [cutOffAt(900)])).put();
    expect(verdict.why).toMatch(/allowed only 900, so raise its context size/);
  });

  test.each([
    ["red", `<think>Is it {"colour":"blue"}? No.</think>\n\n${GOOD.text}`],
    ["red", `The text says red.\n</think>\n\`\`\`json\n${GOOD.text}\n\`\`\``],
    ["</think>", '{"colour":"</think>"}'],
    [undefined, `<think>${GOOD.text}`],
  ])("the answer is %s in %j, which is stored as it came", async (colour, text) => {
    const { call, verdict } = await (await rig(protocol, [{ text }])).put();
    expect([verdict.result, call.reply.text]).toEqual([colour, text]);
  });

  test("a call with no effort and no fallback is stored with neither field, and parses", async () => {
    const { call } = await (await rig(protocol, [GOOD])).put();
    const stored = JSON.stringify(call);
    expect(stored).not.toMatch(/reasoningEffort|fallbacks/);
    expect(callSchema.parse(JSON.parse(stored))).toStrictEqual(call);
  });
});

test.each([
  [undefined, undefined, undefined],
  ["none", "disabled", undefined],
  ["minimal", "adaptive", "low"],
  ["high", "adaptive", "high"],
])(
  "the effort %s goes to OpenAI as it is, and to Anthropic as thinking %s at effort %s",
  async (given, type, effort) => {
    const sentBy = async (protocol) => {
      const { put, mock } = await rig(protocol, [GOOD], given && { REASONING_EFFORT: given });
      expect((await put()).call.request.reasoningEffort).toBe(given);
      return mock.requests[0].body;
    };
    expect((await sentBy("openai-compatible")).reasoning_effort).toBe(given);
    const { thinking, output_config } = await sentBy("anthropic");
    expect([thinking?.type, output_config.effort]).toEqual([type, effort]);
  },
);

test("Anthropic's thinking block is no part of the answer", async () => {
  const content = [
    { type: "thinking", thinking: "A door.", signature: "c2ln" },
    { type: "text", text: GOOD.text },
  ];
  const { put } = await rig("anthropic", [{ status: 200, body: { content, stop_reason: "end_turn" } }]);
  expect((await put()).verdict.result).toBe("red");
});

test.each([
  ["inside the completion", { completion_tokens: 310, completion_tokens_details: { reasoning_tokens: 300 } }],
  ["beside the completion", { completion_tokens: 10, completion_tokens_details: { reasoning_tokens: 300 } }],
  ["only in the total", { completion_tokens: 10 }],
])("reasoning that is counted %s is counted once", async (_, counts) => {
  const usage = { prompt_tokens: 100, total_tokens: 410, ...counts };
  const { call } = await (await rig("openai-compatible", [{ ...GOOD, usage }])).put();
  expect(call.reply.usage).toMatchObject({ input: 100, output: 10, reasoning: 300 });
});
