// The provider that the settings name, with the one retry loop that every call goes through.
import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "@/lib/core/problem";
import type { Adapter } from "./adapter";
import type { Attempt, Fallback, ModelRequest, PartTokens, Reply } from "./call";
import { backoff, type Fault, faultOf } from "./fault";
import { countParts, serverTokenizer } from "./part-tokens";
import { scrubCause, scrubReply } from "./scrub";
import { type ProviderSettings, whyNoModel } from "./settings";

/** No further call can succeed for now. Whatever was finished is kept, so the work can be resumed. */
export class ProviderStop extends Error {}

/** Where attempts are written down. */
export interface Journal {
  /** Before anything is sent. It throws to forbid the attempt. */
  sending(attempt: Attempt): void;
  ended(attempt: Attempt, reply: Reply | null): void;
}

export interface Provider {
  settings: ProviderSettings;
  /** Ends when the journal holds a reply, or the fault of a last attempt. Throws a ProviderStop, or the signal's reason. */
  send(request: ModelRequest, journal: Journal, signal?: AbortSignal): Promise<void>;
  countParts(request: ModelRequest, reply: Reply): Promise<PartTokens | null>;
}

// Each SDK is loaded only when its provider is set.
const ADAPTERS = {
  "openai-compatible": () => import("./openai-compatible"),
  anthropic: () => import("./anthropic"),
};

async function tryOnce(
  adapter: Adapter,
  { MODEL_TIMEOUT_SECONDS, API_KEY }: ProviderSettings,
  request: ModelRequest,
  fallbacks: Fallback[],
  stop: AbortSignal | undefined,
): Promise<Reply | Fault> {
  const timeOut = AbortSignal.timeout(Math.ceil(MODEL_TIMEOUT_SECONDS * 1000));
  try {
    return scrubReply(await adapter(request, stop ? AbortSignal.any([stop, timeOut]) : timeOut, fallbacks), API_KEY);
  } catch (error) {
    if (stop?.aborted) return { cause: "Stopped before the reply arrived.", next: "stop" };
    if (timeOut.aborted) {
      return { cause: `No reply came within ${MODEL_TIMEOUT_SECONDS} s (MODEL_TIMEOUT_SECONDS).`, next: "retry" };
    }
    const fault = faultOf(error);
    return { ...fault, cause: scrubCause(fault.cause, API_KEY) };
  }
}

export async function connect(settings: ProviderSettings): Promise<Provider> {
  const obstacle = whyNoModel(settings);
  if (obstacle || !settings.PROVIDER) throw new UsageError(obstacle ?? undefined);
  const adapter = (await ADAPTERS[settings.PROVIDER]()).createAdapter(settings);
  const tokenizer = serverTokenizer(settings);
  // Those that brought a reply are kept, so that the server does not have to refuse every call once.
  const proven = new Set<Fallback>();
  return {
    settings,
    countParts: (request, reply) => countParts(request, reply.usage, tokenizer),
    async send(request, journal, signal) {
      let fallbacks = [...proven];
      for (let failures = 0; ;) {
        signal?.throwIfAborted();
        const sent = { sentAt: Date.now(), ...(fallbacks.length > 0 && { fallbacks }) };
        journal.sending({ ...sent, milliseconds: null, fault: null });
        const result = await tryOnce(adapter, settings, request, fallbacks, signal);
        const milliseconds = Date.now() - sent.sentAt;
        if ("text" in result) {
          for (const fallback of fallbacks) proven.add(fallback);
          return journal.ended({ ...sent, milliseconds, fault: null }, result);
        }
        journal.ended({ ...sent, milliseconds, fault: result.cause }, null);
        signal?.throwIfAborted();
        if (result.fallback && !fallbacks.includes(result.fallback)) {
          fallbacks = [...fallbacks, result.fallback];
          continue;
        }
        const last = ++failures >= settings.MODEL_ATTEMPTS;
        if (result.next === "stop" || (last && result.unreachable)) throw new ProviderStop(result.cause);
        if (result.next === "give-up" || last) return;
        // An abort ends the wait early, and the top of the loop then throws its reason.
        await sleep(result.waitMilliseconds ?? backoff(failures, Math.random()), null, { signal }).catch(() => null);
      }
    },
  };
}
