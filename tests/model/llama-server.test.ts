// Both adapters against a real model. Opt in with TEST_GGUF=model.gguf, and LLAMA_SERVER if it is not on PATH.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { inputTokens } from "@/lib/model/call";
import { startLocalServer } from "@/lib/model/local-server";
import { connect } from "@/lib/model/provider";
import { providerSettingsSchema } from "@/lib/model/settings";
import { ask } from "@/lib/workflow/model/ask";
import { freshContext } from "../support/context";
import { PROTOCOLS } from "../support/mock-provider";
import { questionAbout } from "./support";

const { TEST_GGUF, LLAMA_SERVER = "llama-server" } = process.env;
const PATIENCE = 600_000;

describe.runIf(TEST_GGUF)("llama-server", { timeout: PATIENCE }, () => {
  let server;
  beforeAll(async () => {
    const options = { model: TEST_GGUF, program: LLAMA_SERVER, port: 0, threads: 1 };
    server = await startLocalServer(options, AbortSignal.timeout(PATIENCE));
  }, PATIENCE);
  afterAll(() => server?.stop());

  async function put(PROVIDER, maxOutputTokens) {
    const settings = providerSettingsSchema.parse({ ...server.settings, API_KEY: undefined, PROVIDER, TEMPERATURE: 0 });
    const { prompt, answer } = questionAbout('The door is red. Reply with JSON alone, such as {"colour":"blue"}.');
    const question = { prompt: { ...prompt, maxOutputTokens }, answer };
    return ask(freshContext(), await connect(settings), question, { owner: "run:1", slot: "a" });
  }

  test.each(PROTOCOLS)("answers through %s, with its tokens counted by part", async (protocol) => {
    const { call, verdict } = await put(protocol, 50);
    expect(verdict, call.reply?.text).toEqual({ kind: "answered", result: expect.stringMatching(/red/i) });
    const { method, parts, framing } = call.partTokens;
    expect([method, parts[0] + parts[1] + framing]).toEqual(["measured", inputTokens(call.reply.usage)]);
  });

  test.each(PROTOCOLS)("a reply that is cut off is no verdict through %s", async (protocol) => {
    expect((await put(protocol, 2)).verdict.cause).toBe("cut_off");
  });
});
