// HTML to the text that a reader of the page sees, with each table row on one line.
import { compile } from "html-to-text";
import { checkMarkupDepth } from "./limits";

// A private-use character, since the converter collapses white space.
const CELL_END = "\uE000";
const LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

const convert = compile({
  wordwrap: false,
  formatters: {
    cell(element, walk, builder) {
      walk(element.children, builder);
      builder.addInline(CELL_END);
    },
  },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    { selector: "img", format: "skip" },
    { selector: "title", format: "skip" },
    { selector: "table", format: "block" },
    { selector: "tr", format: "block", options: LINE },
    { selector: "dt", format: "cell" },
    { selector: "dd", format: "block", options: LINE },
    { selector: "td", format: "cell" },
    { selector: "th", format: "cell" },
    // Mail programs wrap each cell's text in a paragraph.
    ...["td > p:only-child", "td > div:only-child", "th > p:only-child"].map((selector) => ({
      selector,
      format: "inline",
    })),
    ...["h1", "h2", "h3", "h4", "h5", "h6"].map((selector) => ({ selector, options: { uppercase: false } })),
  ],
});

function writeRow(line: string): string {
  if (!line.includes(CELL_END)) return line;
  const cells = line.split(CELL_END).map((cell) => cell.trim());
  const [label = "", value, ...more] = cells.filter((cell) => cell !== "");
  if (more.length > 0) return cells.join("\t").trimEnd();
  return value === undefined ? label : `${label.replace(/:$/, "")}: ${value}`;
}

export function textOfHtml(html: string): string {
  checkMarkupDepth(html, "html");
  return convert(html)
    .replaceAll("\u00a0", " ")
    .split("\n")
    .map(writeRow)
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}
