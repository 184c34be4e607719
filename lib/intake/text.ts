// Bytes to text with `\n` line ends, from UTF-8, UTF-16 or Windows-1252, whole or as a stream.
import { isUtf8 } from "node:buffer";
import { InputError } from "@/lib/core/problem";

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const LONGEST_LINE_BYTES = 8 * 1024 * 1024;
// eslint-disable-next-line no-control-regex -- No text holds these; tabs, form feeds and printer escapes are left out.
const BINARY = /[\0-\x06\x10\x15-\x19]/;
// eslint-disable-next-line no-control-regex -- Joined files keep their byte-order marks, and DOS ends a file with Ctrl-Z.
const FILE_MARKS = /[\uFEFF\x1a]/g;

/** UTF-16 without its mark shows as a zero in every other byte. */
function wideEncodingOf(head: Uint8Array): "utf-16le" | "utf-16be" | null {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const sample = head.subarray(0, 512);
  const zeros = (side: number) => sample.filter((byte, place) => byte === 0 && place % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 3 || Math.min(even, odd) > sample.length / 20) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Line by line where it is not all UTF-8, since joined exports mix the two. */
async function decodeNarrow(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return bytes.toString("utf8");
  const { default: iconv } = await import("iconv-lite");
  return bytes.toString("latin1").replace(/[\x80-\xff][^\r\n]*/g, (rest) => {
    const part = Buffer.from(rest, "latin1");
    return isUtf8(part) ? part.toString("utf8") : iconv.decode(part, "windows-1252");
  });
}

function tidy(text: string): string {
  if (BINARY.test(text)) throw new InputError("It is not text: it holds binary data. Export it as text, CSV or XLSX.");
  return text.replace(FILE_MARKS, "").replace(/\r\r?\n|\r/g, "\n");
}

async function* decodeChunks(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let wide: TextDecoder | null | undefined;
  let held = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (wide === undefined) {
      const encoding = wideEncodingOf(chunk);
      wide = encoding && new TextDecoder(encoding);
    }
    if (wide) {
      yield wide.decode(chunk, { stream: true });
      continue;
    }
    held = Buffer.concat([held, chunk]);
    // Only whole lines are decoded, so that no character is cut in two.
    const end = held.length > LONGEST_LINE_BYTES && !held.includes(LINE_FEED) ? held.length : lastLineEnd(held);
    yield await decodeNarrow(held.subarray(0, end));
    held = held.subarray(end);
  }
  if (wide?.decode())
    throw new InputError("It is cut short in the middle of a character. Export or download it again.");
  yield await decodeNarrow(held);
}

const lastLineEnd = (bytes: Buffer) => bytes.lastIndexOf(LINE_FEED) + 1 || bytes.lastIndexOf(RETURN) + 1;

export async function* decodeStream(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  let returns = "";
  for await (const piece of decodeChunks(chunks)) {
    const text = returns + piece;
    // A return at the end of a piece may be the first half of a line end.
    returns = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
    if (text.length > returns.length) yield tidy(text.slice(0, text.length - returns.length));
  }
  if (returns) yield tidy(returns);
}

export async function decodeText(bytes: Uint8Array): Promise<string> {
  let text = "";
  for await (const piece of decodeStream([bytes])) text += piece;
  return text;
}
