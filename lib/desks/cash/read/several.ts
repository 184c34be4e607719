// Cuts a file that prints several cases into a document each.
import type { SourceDocument } from "@/lib/core/document";
import { linesOf, type Passage } from "@/lib/core/span";
import { splitPanels } from "./panels";

/** At the margin, so that a note cannot open a case. */
const TITLE = /^\f?cash\s+difference\s+case\b/i;

/** A title repeated at the top of a later page cuts nothing. */
export function splitCases(document: SourceDocument): SourceDocument[] {
  const { text } = document;
  const titles = linesOf(text).filter((line) => TITLE.test(line.text));
  const nameOf = (title?: Passage) => /\S*\d\S*/.exec(title?.text ?? "")?.[0];
  const opensCase = (title: Passage, index: number) =>
    index === 0 ||
    nameOf(title) !== nameOf(titles[index - 1]) ||
    splitPanels(text.slice(title.start, titles[index + 1]?.start)).lines.has("header");
  const starts = titles.filter(opensCase).map(({ start }) => start);
  if (starts.length < 2) return [document];
  return starts.map((start, index) => ({
    ...document,
    part: index + 1,
    text: text.slice(index === 0 ? 0 : start, starts[index + 1]),
  }));
}
