// Draws a report page as HTML that needs no server and no script.
import { escaped } from "@/lib/core/html";
import { sum } from "@/lib/core/statistics";
import { capitalised } from "@/lib/core/words";
import type { Block, Cell, ChartBlock, Figure, Prose, ReportPage, TableBlock } from "../blocks";
import { STYLE } from "./style";

/** The file that an address became. Null for one that was not written, whose link is then plain text. */
export type FileOf = (href: string) => string | null;

const tag = (name: string, inner: string, look = "") => `<${name}${look && ` class="${look}"`}>${inner}</${name}>`;
const each = <Item>(items: readonly Item[], draw: (item: Item, at: number) => string) => items.map(draw).join("");

class Drawing {
  constructor(private readonly fileOf: FileOf) {}

  link(inner: string, href: string | undefined): string {
    const file = href && this.fileOf(href);
    return file ? `<a href="${escaped(file)}">${inner}</a>` : inner;
  }

  private cell(cell: Cell): string {
    if (typeof cell === "string")
      return each(cell.split("`"), (piece, at) => (at % 2 ? tag("code", escaped(piece)) : escaped(piece)));
    if (cell.text === null) return tag("span", "not measured", "quiet");
    const words = tag(cell.look === "code" ? "code" : "span", escaped(cell.text), cell.tone ?? cell.look);
    return this.link(words, cell.href) + (cell.hint ? tag("small", escaped(cell.hint)) : "");
  }

  words(prose: Prose | undefined): string {
    return each([prose ?? []].flat(), (cell) => this.cell(cell));
  }

  list(items: Prose[]): string {
    return tag(
      "ul",
      each(items, (item) => tag("li", this.words(item))),
    );
  }

  private figures(figures: Figure[]): string {
    const one = ({ label, value }: Figure) => tag("div", tag("dt", escaped(label)) + tag("dd", this.cell(value)));
    return tag("dl", each(figures, one), "figures");
  }

  private table({ columns, rows, empty }: TableBlock): string {
    if (rows.length === 0) return tag("p", this.words(empty ?? "There is nothing here."), "quiet");
    const look = (at: number) => (typeof columns[at] === "object" ? "figure" : "");
    const head = each(columns, (column, at) =>
      tag("th", escaped(typeof column === "string" ? column : column.figure), look(at)),
    );
    const body = each(rows, (row) =>
      tag(
        "tr",
        each(row, (cell, at) => tag("td", this.words(cell), look(at))),
      ),
    );
    return `<div class="wide" tabindex="0">${tag("table", tag("thead", tag("tr", head)) + tag("tbody", body))}</div>`;
  }

  private chart({ bars, axis, series }: ChartBlock): string {
    const most = Math.max(...bars.map(({ values, interval }) => Math.max(sum(values), interval?.[1] ?? 0))) || 1;
    const share = (value: number) => `${((100 * value) / most).toFixed(1)}%`;
    const rows = each(bars, ({ label, values, interval, text, hatched }) => {
      const parts = each(values, (value, at) => `<i class="s${at % 2}" style="width:${share(value)}"></i>`);
      const whisker = interval
        ? `<b style="left:${share(interval[0])};width:${share(interval[1] - interval[0])}"></b>`
        : "";
      const bar = tag("div", parts + whisker, hatched ? "bar hatched" : "bar");
      return tag("tr", tag("td", escaped(label)) + tag("td", bar, "track") + tag("td", escaped(text), "figure"));
    });
    const key = series.length > 1 ? `: ${series.join(", then ")}` : "";
    return tag("table", tag("tbody", rows)) + tag("small", escaped(axis + key));
  }

  private body(block: Block): string {
    switch (block.kind) {
      case "table":
        return this.table(block);
      case "chart":
        return this.chart(block);
      case "figures":
        return this.figures(block.figures);
      case "assumptions":
        return this.figures(
          block.figures.map(({ label, shown, from }) => ({ label, value: { text: shown, hint: from } })),
        );
      case "pairs":
        return tag(
          "dl",
          each(block.pairs, ([label, value]) => tag("dt", escaped(label)) + tag("dd", this.words(value))),
          "pairs",
        );
      case "list":
        return this.list(block.items);
      case "notice":
        return tag("p", this.words(block.text));
      case "text":
        return tag("pre", escaped(block.text));
      case "call": {
        const { request, reply } = block.call;
        const sent = request.parts.map(({ role, text }) => `[${role}]\n${text}`).join("\n\n");
        return tag("pre", escaped(`${sent}\n\n[reply]\n${reply?.text ?? block.failure ?? "none"}`));
      }
      case "beside":
        return tag(
          "div",
          each(block.sides, (side) => tag("div", this.blocks(side))),
          "beside",
        );
      case "tabs": {
        const own = block.tabs.filter(({ href }, at, all) => {
          const file = this.fileOf(href);
          return file !== null && all.findIndex((other) => this.fileOf(other.href) === file) === at;
        });
        const links = each(own, ({ label, href, current }) =>
          current ? tag("b", escaped(label)) : this.link(escaped(label), href),
        );
        return own.length > 1 ? tag("p", tag("span", escaped(block.label), "quiet") + links, "tabs") : "";
      }
      case "tiles":
        return each(block.groups, ({ question, tiles }) => {
          const figures = tiles.map(({ title, href, label, value }) => ({
            label: title,
            value: { text: value.text ?? "not measured", hint: label, href },
          }));
          return tag("h2", escaped(question)) + this.figures(figures);
        });
      case "stations":
        return tag(
          "ol",
          each(block.stations, ({ title, does, marks }) =>
            tag("li", `${tag("b", escaped(title))} ${escaped(does)}${marks.length > 0 ? this.figures(marks) : ""}`),
          ),
        );
      case "picture":
        return `<img src="${escaped(this.fileOf(block.href))}" alt="${escaped(block.title)}" width="${block.width}" height="${block.height}">`;
      // These need the server.
      case "picker":
      case "calculator":
      case "watch-run":
      case "save-corpus":
        return "";
    }
  }

  blocks(blocks: Block[]): string {
    return each(blocks, (block) => {
      const body = this.body(block);
      if (body === "" || !("title" in block)) return body;
      const description = "description" in block ? tag("p", this.words(block.description), "quiet") : "";
      const source = "source" in block ? tag("small", this.words(block.source)) : "";
      return tag("section", tag("h2", escaped(block.title)) + description + body + source);
    });
  }
}

export interface Frame {
  /** The desk, the workspace and the day. */
  heading: string;
  steps: { title: string; href: string }[];
  fileOf: FileOf;
}

export function pageHtml(
  { title, description, lead, blocks, limits }: ReportPage,
  { heading, steps, fileOf }: Frame,
): string {
  const draw = new Drawing(fileOf);
  const short = lead && [
    tag("p", escaped(capitalised(lead.label)), "quiet"),
    tag("p", draw.words(lead.value), "answer"),
    tag("p", draw.words(lead.sentence)),
    tag("small", draw.words(lead.source)),
  ];
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file:">
<title>${escaped(`${title} · ${heading}`)}</title><style>${STYLE}</style>
<header>${tag("p", escaped(heading), "quiet")}${tag(
    "nav",
    each(steps, (step) => draw.link(escaped(step.title), step.href)),
    "tabs",
  )}</header>
<main><h1>${escaped(title)}</h1>${tag("p", escaped(description ?? ""), "quiet")}
${short ? tag("section", short.join(""), "lead") : ""}
${draw.blocks(blocks)}
${limits ? tag("h2", "What this does not show") + draw.list(limits) : ""}</main>
</html>
`;
}
