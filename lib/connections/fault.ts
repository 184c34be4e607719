// Says in plain words why a connection failed, and never with its secret.
import { maskCardNumbers } from "@/lib/core/card-number";

const LONGEST = 400;

const CAUSES: [RegExp, string][] = [
  [/ECONNREFUSED/, "Nothing answers at that address and port."],
  [/ENOTFOUND|EAI_AGAIN|EDNS/, "The server's name was not found."],
  [/TIMEOUT|TIMEDOUT|TimeoutError/, "The server did not answer in time."],
  [/ECONNRESET|EPIPE|UND_ERR_SOCKET|NoConnection|ECONNECTION|EConnectionClosed/, "The server dropped the connection."],
  [/altnames|ALTNAME/, "The server's certificate is for another name."],
  [
    /certificate/i,
    "The server's certificate is not trusted, or has expired. Name a private authority's in NODE_EXTRA_CA_CERTS.",
  ],
  [
    /wrong version number|packet length too long/,
    "The server does not speak TLS on that port. Check the security setting.",
  ],
  [/EAUTH/, "The server refused the user or the password."],
];

/** An error with no code is in plain words already. */
const signsOf = (error: unknown): string =>
  error instanceof Error
    ? `${"code" in error ? `${error.name} ${error.code} ${error.message}` : ""} ${signsOf(error.cause)}`
    : "";

export function explainFault(error: unknown, secret: string): string {
  const signs = signsOf(error);
  const own = error instanceof Error ? (error.cause instanceof Error ? error.cause : error).message : String(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(signs))?.[1] ?? (secret ? own.replaceAll(secret, "…") : own);
  return maskCardNumbers(cause).replace(/\s+/g, " ").trim().slice(0, LONGEST);
}
