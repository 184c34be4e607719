// What went wrong with an attempt, and whether to try again, give up on the call or stop the whole run.
import { z } from "zod";
import type { Fallback } from "./call";
import { LIMIT_KEYWORDS } from "./schema-limits";

export interface Fault {
  cause: string;
  next: "retry" | "give-up" | "stop";
  /** No server answered, so if this lasts, every other call would fail as well. */
  unreachable?: boolean;
  /** How long the provider asked us to wait. */
  waitMilliseconds?: number;
  /** To be tried before `next` applies. */
  fallback?: Fallback;
}

const FIRST_BACKOFF = 500;
const LONGEST_BACKOFF = 30_000;
const LONGEST_WAIT = 120_000;

const anyOf = (...phrases: string[]) => new RegExp(phrases.join("|"), "i");

const NO_QUOTA = anyOf(
  "insufficient_quota",
  "credit[_ ]balance",
  "(spend|usage)_limit_(reached|exceeded)",
  "API usage limits",
  "RequestsPerDay",
);
const FILTERED = anyOf("content[_ ](filter|management policy)", "was flagged", "flagged_input", "request blocked:");
const PROMPT_TOO_LONG = anyOf(
  "context[_ ](length|size|window)",
  "prompt is too long",
  "request_too_large",
  "input token count",
);
const LIMIT_TOO_HIGH = anyOf(
  "tokens'? is too large",
  "greater than max_model_len",
  "requested \\d+ output tokens",
  "\\d+ in the (completion|output)",
  "maximum allowed number of output tokens",
);
const LIMIT_REACHED = anyOf("output limit was reached", "max_tokens_exceeded");
const SCHEMA_LIMIT = new RegExp(`schema.*\\b(${LIMIT_KEYWORDS.join("|")})\\b`, "i");
/** Gemini gives its wait in the message, not in a header. */
const WAIT_IN_WORDS = /retry in (\d+(?:\.\d+)?)s/;
const NO_SERVER = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;

const TOO_LONG = "The prompt is too long for this model.";
const ADVICE = new Map([
  [401, "Check API_KEY."],
  [403, "Check that API_KEY may use this MODEL."],
  [404, "Check BASE_URL and MODEL."],
]);

/** What a refusal of the request's form or content means. The first that fits counts. */
const REFUSALS: (Fault & { sign: RegExp })[] = [
  {
    sign: /use 'max_completion_tokens'/i,
    cause: "The model takes the reply's limit under another name.",
    fallback: "max_completion_tokens",
    next: "stop",
  },
  {
    sign: LIMIT_TOO_HIGH,
    cause: "The prompt and the reply's limit are too long for this model.",
    fallback: "smaller_reply",
    next: "give-up",
  },
  { sign: PROMPT_TOO_LONG, cause: TOO_LONG, next: "give-up" },
  { sign: LIMIT_REACHED, cause: "The reply was cut off. Raise REASONING_TOKENS.", next: "give-up" },
  { sign: SCHEMA_LIMIT, cause: "The provider refuses limits in a schema.", fallback: "no_schema_limits", next: "stop" },
  { sign: /temperature/i, cause: "Check that this MODEL takes this TEMPERATURE, or unset it.", next: "stop" },
  {
    sign: /effort|thinking|reasoning/i,
    cause: "Check that this MODEL takes this REASONING_EFFORT, or unset it.",
    next: "stop",
  },
];

// Both SDKs throw errors of these shapes.
const httpErrorSchema = z.object({
  status: z.int(),
  headers: z.instanceof(Headers),
  message: z.string(),
  error: z.unknown().optional(),
});
const connectionErrorSchema = z.object({ cause: z.object({ code: z.string() }) });

/** `Retry-After` holds either seconds or a date. */
export function requestedWait(headers: Headers, now: number): number | undefined {
  const after = headers.get("retry-after") ?? "";
  const readings = [
    Number.parseFloat(headers.get("retry-after-ms") ?? ""),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - now,
  ];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** Doubles with each attempt up to a cap, with jitter so that workers do not all return together. */
export function backoff(attempt: number, chance: number): number {
  return Math.min(LONGEST_BACKOFF, FIRST_BACKOFF * 2 ** (attempt - 1)) * (0.5 + chance / 2);
}

function httpFault({ status, headers, message, error }: z.infer<typeof httpErrorSchema>): Fault {
  const said = `The provider answered: ${message}`;
  const body = `${message} ${JSON.stringify(error)}`;
  // First, because such an error may quote the document.
  if ([400, 403].includes(status) && FILTERED.test(body)) {
    return { cause: `The provider's content filter refused this document. ${said}`, next: "give-up" };
  }
  // OpenRouter's 402 names a wait when only the calls in flight are holding the credit.
  const passing = [408, 409, 429].includes(status) || status >= 500 || (status === 402 && headers.has("retry-after"));
  if (NO_QUOTA.test(body) || (status === 402 && !passing)) {
    return { cause: `The provider's quota is used up. Add credit or raise the limit. ${said}`, next: "stop" };
  }
  if (status === 413) return { cause: `${TOO_LONG} ${said}`, next: "give-up" };
  const refusal = [400, 422].includes(status) && REFUSALS.find(({ sign }) => sign.test(body));
  if (refusal) return { cause: `${refusal.cause} ${said}`, next: refusal.next, fallback: refusal.fallback };
  const told = headers.get("x-should-retry");
  if (passing && told === "false") return { cause: said, next: "give-up" };
  if (!passing && told !== "true") {
    return { cause: `${ADVICE.get(status) ?? "Check the provider's settings."} ${said}`, next: "stop" };
  }
  const seconds = WAIT_IN_WORDS.exec(message)?.[1];
  const waitMilliseconds = requestedWait(headers, Date.now()) ?? (seconds ? Number(seconds) * 1000 : undefined);
  if (waitMilliseconds !== undefined && waitMilliseconds > LONGEST_WAIT) {
    return { cause: `Try again in ${Math.ceil(waitMilliseconds / 60_000)} minutes. ${said}`, next: "stop" };
  }
  return { cause: said, next: "retry", waitMilliseconds };
}

export function faultOf(error: unknown): Fault {
  const http = httpErrorSchema.safeParse(error);
  if (http.success) return httpFault(http.data);
  if (error instanceof z.ZodError || error instanceof SyntaxError) {
    return { cause: "The server's answer is not in the provider's format. Check BASE_URL.", next: "retry" };
  }
  const code = connectionErrorSchema.safeParse(error).data?.cause.code ?? "";
  if (NO_SERVER.test(code)) {
    const cause = `The provider cannot be reached (${code}). Check BASE_URL, and that the server is running.`;
    return { cause, next: "retry", unreachable: true };
  }
  return { cause: `The connection broke before the reply arrived (${code || String(error)}).`, next: "retry" };
}
