// Finds a corpus's documents, and quotations in them.
import type { CorpusFiles } from "../measures";
import { Fault } from "./keys";

export interface InboxFile {
  path: string;
  /** The file's name without its extension. */
  stem: string;
  text: string;
}

export function inbox(files: CorpusFiles): InboxFile[] {
  return [...files]
    .filter(([path]) => path.startsWith("inbox/"))
    .map(([path, text]) => ({ path, stem: path.replace(/^.*\/|\.[^./]*$/g, ""), text: text.replaceAll("\r\n", "\n") }));
}

/** A table's rows get their ids from the desk, so a gate cannot tell that one of them is missing. */
export function holdsTables(documents: InboxFile[]): boolean {
  return documents.some(({ path }) => /\.(csv|tsv|xlsx|json)$/i.test(path));
}

/** Text without its layout: case, line breaks, indents and an email's quote marks. */
export function plain(text: string): string {
  return text
    .replace(/^[ \t>]+/gm, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** The lines that a quotation touches, verbatim, and where it starts. */
export function locate(text: string, quote: string): { lines: string[]; firstLine: number } {
  const lines = text.split("\n").map((line, number) => ({ line, number, words: plain(line) }));
  const written = lines.filter(({ words }) => words !== "");
  const wanted = plain(quote);
  const start = written
    .map(({ words }) => words)
    .join(" ")
    .indexOf(wanted);
  if (wanted === "" || start < 0) throw new Fault(`the quotation "${quote}" is not in the document`);
  let offset = 0;
  const touched = written.filter(({ words }) => {
    const from = offset;
    offset += words.length + 1;
    return from < start + wanted.length && from + words.length > start;
  });
  return { lines: touched.map(({ line }) => line), firstLine: touched[0]?.number ?? 0 };
}

/** A print-out's cells stand two or more spaces apart. */
export function cellsOf(line: string): string[] {
  return line.trim().split(/\s{2,}/);
}
