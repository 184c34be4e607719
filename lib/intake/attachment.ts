// Which files may be attached to a record. One is kept byte for byte, so it is refused where an import would be masked.
import { findCardNumbers } from "@/lib/core/card-number";
import { InputError } from "@/lib/core/problem";
import { takeApart } from "./apart";
import { pdfPagesSchema } from "./apart/messages";
import { emptyFile } from "./kinds";
import { decodeText } from "./text";

interface Kind {
  type: string;
  word: string;
  starts: string;
  isWhole(bytes: Buffer): boolean;
}

const START_OF_SCAN = 0xda;

/** The end mark is looked for behind the headers, since a thumbnail inside them has one of its own. */
function isWholeJpeg(bytes: Buffer): boolean {
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at + 1] !== START_OF_SCAN) at += 2 + bytes.readUInt16BE(at + 2);
  return bytes.includes("\xff\xd9", at, "latin1");
}

const endsIn = (mark: string) => (bytes: Buffer) => bytes.subarray(-1024).includes(mark, 0, "latin1");
const JPEG: Kind = { type: "image/jpeg", word: "a JPEG picture", starts: "\xff\xd8\xff", isWhole: isWholeJpeg };
const TEXT: Kind = { type: "text/plain", word: "plain text", starts: "", isWhole: () => true };
const KINDS = new Map<string, Kind>([
  ["pdf", { type: "application/pdf", word: "a PDF", starts: "%PDF-", isWhole: endsIn("%%EOF") }],
  ["png", { type: "image/png", word: "a PNG picture", starts: "\x89PNG", isWhole: endsIn("IEND\xae\x42\x60\x82") }],
  ["jpg", JPEG],
  ["jpeg", JPEG],
  ["txt", TEXT],
  ["csv", TEXT],
]);

export const ATTACHABLE = [...KINDS.keys()].map((extension) => `.${extension}`);

async function textIn(kind: Kind, bytes: Buffer): Promise<string> {
  if (kind === TEXT) return decodeText(bytes);
  if (kind.type !== "application/pdf") return "";
  const pages = await takeApart({ kind: "pdf", bytes }, pdfPagesSchema);
  return pages.map((runs) => runs.map(({ text }) => text).join(" ")).join("\n");
}

/** Gives the type that it is served as. */
export async function checkAttachment(name: string, bytes: Buffer): Promise<string> {
  const kind = KINDS.get(/\.(\w+)$/.exec(name.toLowerCase())?.[1] ?? "");
  if (!kind)
    throw new InputError(`Only these kinds can be attached: ${ATTACHABLE.join(", ")}. Save it as one of them.`);
  if (bytes.length === 0) throw emptyFile();
  const start = bytes.toString("latin1", 0, 8);
  const found = [...KINDS.values()].find(({ starts }) => start.startsWith(starts));
  if (found !== kind) throw new InputError(`Its name says that it is ${kind.word}, and its content is not.`);
  if (!kind.isWhole(bytes)) throw new InputError(`It is ${kind.word} that is cut short. Save or scan it again.`);
  if (findCardNumbers(await textIn(kind, bytes)).length > 0)
    throw new InputError("It holds a full card number. Take that out, and attach it again.");
  return kind.type;
}
