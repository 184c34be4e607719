// A saved email as text: its main headers, then its body.
import PostalMime, { decodeWords, type Email } from "postal-mime";
import type { Instant } from "@/lib/core/calendar";
import { parseInstant } from "@/lib/core/dates";
import { InputError } from "@/lib/core/problem";
import { MOST_NESTING } from "./limits";

const KEPT_HEADERS = ["From", "To", "Subject", "Date"];
const BOUNDARY = /^multipart\/.*\bboundary="?([^";\s]+)/is;

export interface Mail {
  text: string;
  sentAt?: Instant;
  /** The names of attachments other than pictures. */
  attachments: string[];
}

/** Beside HTML, a plain part with no figure in it only says to open the HTML. */
async function bodyOf({ text = "", html }: Email): Promise<string> {
  if (!html || /\d/.test(text.replace(/https?:\S+/g, ""))) return text;
  return (await import("./html")).textOfHtml(html);
}

/** Parts that declare a character set are read from the file's own bytes, unless an editor has saved them anew. */
function sourceOf(bytes: Uint8Array, decoded: string): Uint8Array | string {
  const untouched = bytes[0] === decoded.charCodeAt(0) && bytes[1] !== 0 && bytes.includes(0x0a);
  return untouched && /charset="?(?!utf-8|us-ascii)\w/i.test(decoded) ? bytes : decoded.trimStart();
}

export async function readEmail(bytes: Uint8Array, decoded: string): Promise<Mail> {
  const email = await PostalMime.parse(sourceOf(bytes, decoded), { maxNestingDepth: MOST_NESTING }).catch(
    (error: unknown) => {
      throw new InputError(`It cannot be read as an email: ${error instanceof Error ? error.message : error}`);
    },
  );
  const header = (name: string) =>
    decodeWords(email.headers.find(({ key }) => key === name.toLowerCase())?.value ?? "");
  const boundary = BOUNDARY.exec(header("Content-Type"))?.[1];
  if (boundary && decoded.includes(`--${boundary}\n`) && !decoded.includes(`--${boundary}--`))
    throw new InputError("The email stops before its last part ends, so it is cut short. Save it again.");
  const lines = KEPT_HEADERS.filter(header).map((name) => `${name}: ${header(name).replace(/\s+/g, " ")}`);
  const sent = parseInstant(header("Date"));
  return {
    text: `${lines.join("\n")}\n\n${(await bodyOf(email)).replace(/\r\n?/g, "\n").trim()}\n`,
    ...(sent.kind === "instant" && { sentAt: sent.instant }),
    attachments: email.attachments
      .filter(({ mimeType }) => !mimeType.startsWith("image/"))
      .map(({ filename, mimeType }) => filename ?? mimeType),
  };
}
