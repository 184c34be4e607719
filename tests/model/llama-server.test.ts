// Both adapters against a real model. Opt in with TEST_GGUF=model.gguf, and LLAMA_SERVER if it is not on PATH.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { sum } from "@/lib/core/statistics";
import { readingPrompt } from "@/lib/desks/alerts/prompt/reading-prompt";
import { inputTokens } from "@/lib/model/call";
import { startLocalServer } from "@/lib/model/local-server";
import { connect } from "@/lib/model/provider";
import { providerSettingsSchema } from "@/lib/model/settings";
import { ask } from "@/lib/workflow/model/ask";
import { freshContext } from "../support/context";
import { alertText } from "../support/dispute-desk";
import { PROTOCOLS } from "../support/mock-provider";

const { TEST_GGUF, LLAMA_SERVER = "llama-server" } = process.env;
const PATIENCE = 600_000;
const ALERT = { name: "PA-1.txt", form: "text", text: alertText() };

describe.runIf(TEST_GGUF)("llama-server", { timeout: PATIENCE }, () => {
  let server;
  beforeAll(async () => {
    const options = { model: TEST_GGUF, program: LLAMA_SERVER, port: 0, threads: 1 };
    server = await startLocalServer(options, AbortSignal.timeout(PATIENCE));
  }, PATIENCE);
  afterAll(() => server?.stop());

  async function put(PROVIDER, maxOutputTokens) {
    const settings = providerSettingsSchema.parse({ ...server.settings, API_KEY: undefined, PROVIDER, TEMPERATURE: 0 });
    const question = { prompt: { ...readingPrompt(ALERT), maxOutputTokens }, answer: (reply) => reply };
    return ask(freshContext(), await connect(settings), question, { owner: "run:1", slot: "a" });
  }

  test.each(PROTOCOLS)("answers through %s, with its tokens counted by part", async (protocol) => {
    const { call, verdict } = await put(protocol, 200);
    expect(verdict, call.reply?.text).toMatchObject({ result: { name: "N HADDAD", date: "2026-03-09" } });
    const { method, parts, framing } = call.partTokens;
    expect([method, sum(parts) + framing]).toEqual(["measured", inputTokens(call.reply.usage)]);
  });

  test.each(PROTOCOLS)("a reply that is cut off is no verdict through %s", async (protocol) => {
    expect((await put(protocol, 2)).verdict.cause).toBe("cut_off");
  });
});
