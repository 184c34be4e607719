// The connection that both SDKs use. Node's own fetch gives up after five minutes, too soon for a slow local model.
import { Agent, request } from "undici";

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

/** Retries and time-outs are ours, because each attempt is capped and recorded. An SDK's log could show the key. */
export const SDK_OPTIONS = { fetch: post, maxRetries: 0, timeout: 2 ** 31 - 1, logLevel: "off" } as const;

/** The SDKs insist on a key, which a local server has no use for. */
export const NO_KEY = "none";
