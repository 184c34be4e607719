// A provider on loopback that speaks both protocols and misbehaves on request.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readBody } from "node:stream/consumers";
import { providerSettingsSchema } from "@/lib/model/settings";

export const MOCK_KEY = "sk-mock-7f3a9c1e5b2d8046";
export const PROTOCOLS = ["openai-compatible", "anthropic"] as const;
export type Protocol = (typeof PROTOCOLS)[number];

export interface MockRequest {
  /** The text of every message, in order. */
  prompt: string;
  schema: { properties: Record<string, unknown> };
  body: Record<string, unknown>;
  headers: Record<string, unknown>;
}

type Answer = { text: string; ending?: "cut_off" | "refused"; usage?: false | object };
export type MockReply =
  Answer | { status: number; headers?: Record<string, string>; body?: unknown } | { fault: "drop" | "hang" };

const tokensIn = (text: string) => text.split(/\s+/).filter(Boolean);

function completion({ text, ending, usage }: Answer, input: number) {
  const refused = ending === "refused";
  return {
    model: "mock-1",
    choices: [
      {
        finish_reason: ending === "cut_off" ? "length" : "stop",
        message: { role: "assistant", content: refused ? null : text, refusal: refused ? text : null },
      },
    ],
    usage: usage === false ? undefined : (usage ?? { prompt_tokens: input, completion_tokens: tokensIn(text).length }),
  };
}

function message({ text, ending, usage }: Answer, input: number) {
  return {
    model: "mock-1",
    content: [{ type: "text", text }],
    stop_reason: ending ? { cut_off: "max_tokens", refused: "refusal" }[ending] : "end_turn",
    usage: usage === false ? undefined : (usage ?? { input_tokens: input, output_tokens: tokensIn(text).length }),
  };
}

function send(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

/** A token is a word, and framing adds seven to each prompt. */
export async function startMockProvider(
  respond: (request: MockRequest, index: number) => MockReply | Promise<MockReply>,
  { tokenizer = false } = {},
) {
  const requests: MockRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = JSON.parse(await readBody(incoming).catch(() => "{}"));
    if (tokenizer && incoming.url === "/tokenize") return send(response, 200, { tokens: tokensIn(body.content) });
    const anthropic = incoming.url === "/v1/messages";
    if (!body.messages || (!anthropic && incoming.url !== "/v1/chat/completions")) return send(response, 404, {});

    const turns: { text?: string; content?: string }[] = [...(body.system ?? []), ...body.messages];
    const prompt = turns.map((turn) => turn.text ?? turn.content).join("\n\n");
    const schema = anthropic ? body.output_config.format.schema : body.response_format.json_schema.schema;
    const request = { prompt, schema, body, headers: incoming.headers };
    const reply = await respond(request, requests.push(request) - 1);
    if ("fault" in reply) return reply.fault === "drop" && incoming.socket.destroy();
    if ("status" in reply) {
      const error = { error: { message: "The mock provider failed." } };
      return send(response, reply.status, reply.body ?? error, reply.headers ?? { "retry-after-ms": "0" });
    }
    send(response, 200, (anthropic ? message : completion)(reply, tokensIn(prompt).length + 7));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;

  const env = (PROVIDER: Protocol = "openai-compatible", overrides: Record<string, string | number> = {}) => ({
    PROVIDER,
    BASE_URL,
    MODEL: "mock-1",
    API_KEY: MOCK_KEY,
    ...Object.fromEntries(Object.entries(overrides).map(([name, value]) => [name, String(value)])),
  });
  return {
    requests,
    env,
    settings: (...choices: Parameters<typeof env>) => providerSettingsSchema.parse(env(...choices)),
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
