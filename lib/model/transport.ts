// The connection that both SDKs use. Node's own fetch gives up after five minutes, too soon for a slow local model.
import { Agent, request } from "undici";
import { z } from "zod";

const patient = new Agent({ headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 8 * 1024 * 1024 });

/** Waits for as long as the signal allows, and follows no redirect, so a key reaches only the address that was set. */
export async function post(url: string | URL | Request, init: RequestInit = {}): Promise<Response> {
  const response = await request(url instanceof Request ? url.url : url, {
    method: "POST",
    headers: Object.fromEntries(new Headers(init.headers)),
    body: String(init.body),
    signal: init.signal,
    dispatcher: patient,
  });
  const headers = Object.entries(response.headers).map(([name, value]): [string, string] => [name, String(value)]);
  return new Response((await response.body.text()) || null, { status: response.statusCode, headers });
}

const wrappedSchema = z
  .object({ error: z.union([z.looseObject({ message: z.string().min(1) }), z.string().min(1)]) })
  .transform(({ error }) => error);
const endedEarlySchema = z
  .object({ finish_reason: z.enum(["error", "abort"]) })
  .transform(({ finish_reason }) => `The reply ended early, with the reason "${finish_reason}".`);
/** Gemini puts an error in a list. OpenRouter and vLLM may put it in the reply's first choice. */
const errorSchema = z.union([
  wrappedSchema,
  z.tuple([wrappedSchema], z.unknown()).transform(([error]) => error),
  z
    .object({ choices: z.tuple([z.union([wrappedSchema, endedEarlySchema])], z.unknown()) })
    .transform(({ choices: [error] }) => error),
]);
const BAD_GATEWAY = 502;
const statusSchema = z.object({ code: z.coerce.number().int().min(400).max(599) }).catch({ code: BAD_GATEWAY });

/** The SDKs see an error only in a failing status, and OpenAI's reads its words only from `{ error }`. */
async function postForSdk(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await post(url, init);
  const { ok, status, headers } = response;
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => null);
  const error = errorSchema.safeParse(body).data ?? (ok ? null : body);
  if (!error) return response;
  return Response.json({ error }, { status: ok ? statusSchema.parse(error).code : status, headers });
}

/** Retries and time-outs are ours, because each attempt is capped and recorded. An SDK's log could show the key. */
export const SDK_OPTIONS = { fetch: postForSdk, maxRetries: 0, timeout: 2 ** 31 - 1, logLevel: "off" } as const;

/** The SDKs insist on a key, which a local server has no use for. */
export const NO_KEY = "none";
