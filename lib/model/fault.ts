// What went wrong with an attempt, and whether to try again, give up on the call or stop the whole run.
import { z } from "zod";

export interface Fault {
  cause: string;
  next: "retry" | "give-up" | "stop";
  /** No server answered, so if this lasts, every other call would fail as well. */
  unreachable?: boolean;
  /** How long the provider asked us to wait. */
  waitMilliseconds?: number;
}

const FIRST_BACKOFF = 500;
const LONGEST_BACKOFF = 30_000;
const LONGEST_WAIT = 120_000;

const NO_QUOTA = /insufficient_quota|credit balance is too low/i;
const PROMPT_TOO_LONG = /context[_ ](length|size|window)|prompt is too long|request_too_large/i;
const NO_SERVER = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$|CERT|SSL/;

const ADVICE = new Map([
  [401, "Check API_KEY."],
  [403, "Check that API_KEY may use this MODEL."],
  [404, "Check BASE_URL and MODEL."],
]);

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
  const body = message + JSON.stringify(error);
  if (NO_QUOTA.test(body)) return { cause: `The provider's quota is used up. Add credit. ${said}`, next: "stop" };
  if (status === 413 || (status === 400 && PROMPT_TOO_LONG.test(body))) {
    return { cause: `The prompt is too long for this model. ${said}`, next: "give-up" };
  }
  const passing = [408, 409, 429].includes(status) || status >= 500;
  const told = headers.get("x-should-retry");
  if (passing && told === "false") return { cause: said, next: "give-up" };
  if (!passing && told !== "true") {
    return { cause: `${ADVICE.get(status) ?? "Check the provider's settings."} ${said}`, next: "stop" };
  }
  const waitMilliseconds = requestedWait(headers, Date.now());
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
