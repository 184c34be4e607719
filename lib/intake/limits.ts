// The most that is read, and the refusal of anything more.
import { InputError } from "@/lib/core/problem";

const MB = 1024 * 1024;
export const MOST_NESTING = 64;

const SIZE_LIMITS = {
  document: { bytes: 5 * MB, words: "5 MB for one document" },
  attachment: { bytes: 10 * MB, words: "10 MB for an attachment" },
  mail: { bytes: 50 * MB, words: "50 MB for one email or PDF" },
  table: { bytes: 200 * MB, words: "200 MB for a table of documents or a mailbox" },
  workbook: { bytes: 100 * MB, words: "100 MB for an XLSX workbook once inflated" },
  ledgerJson: { bytes: 100 * MB, words: "100 MB for a JSON ledger" },
  ledger: { bytes: 2048 * MB, words: "2 GB for a CSV" },
};
type Limit = keyof typeof SIZE_LIMITS;

function tooLarge(limit: Limit): InputError {
  return new InputError(`It is over the limit of ${SIZE_LIMITS[limit].words}. Split it into smaller files.`);
}

export function checkSize(bytes: number, limit: Limit): void {
  if (bytes > SIZE_LIMITS[limit].bytes) throw tooLarge(limit);
}

export function tooDeep(): InputError {
  return new InputError(`It is nested more than ${MOST_NESTING} levels deep, which is the limit.`);
}

const TAG = /<(\/?)([a-z_][\w:.-]*)[^<>]{0,2000}/gi;
const EMPTY_IN_HTML = /^(?:br|hr|img|meta|link|input|col|wbr|area|base|source)$/;
// In HTML, each of these tags ends those that were left open just before it.
const ENDED_BY = new Map(
  Object.entries({
    p: ["p"],
    li: ["li"],
    option: ["option"],
    dt: ["dt", "dd"],
    dd: ["dt", "dd"],
    th: ["th"],
    td: ["td", "th"],
    tr: ["tr", "td", "th"],
  }),
);

/** Before a parser sees the markup, since parsers recurse. */
export function checkMarkupDepth(markup: string, language: "html" | "xml"): void {
  const open: string[] = [];
  for (const [tag, closing, written = ""] of markup.matchAll(TAG)) {
    const name = written.toLowerCase();
    if (language === "html" ? EMPTY_IN_HTML.test(name) : tag.endsWith("/")) continue;
    while (language === "html" && !closing && ENDED_BY.get(name)?.includes(open.at(-1) ?? "")) open.pop();
    if (!closing) open.push(name);
    else if (open.includes(name)) open.length = open.lastIndexOf(name);
    if (open.length > MOST_NESTING) throw tooDeep();
  }
}
