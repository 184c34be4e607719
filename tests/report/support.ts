// Reads a report's pages as a person would: by a block's title, a row's head and a column's header.
import { stepPage } from "@/lib/report/pages/step";
import { deskReport } from "@/lib/workflow/report/open";

export const stepOf = (context, slug, query = {}, desk = "drop") => stepPage(deskReport(context, desk, query), slug);

export const blocksOf = (blocks) => blocks.flatMap((block) => (block.sides ? blocksOf(block.sides.flat()) : block));

export const textOf = (prose) =>
  [prose]
    .flat()
    .map((cell) => (typeof cell === "string" ? cell : (cell.text ?? "–")))
    .join("");

export function blockOf(page, title) {
  const block = blocksOf(page.blocks).find((each) => each.title?.startsWith(title));
  if (!block) throw new Error(`${page.title} has no block "${title}".`);
  return block;
}

export function cellOf(table, head, header) {
  const column = table.columns.findIndex((each) => (each.figure ?? each) === header);
  return table.rows.find(([first]) => textOf(first) === head)[column];
}

/** The query that a link carries. */
export const queryOf = (href) => Object.fromEntries(new URL(href, "http://localhost").searchParams);

/** A letter a case: `r` is right, `d` right but in doubt, `u` wrong and unsure, `W` is wrong while sure, and `.` was not run. */
export const marks = (letters, clusterOf = (_at) => null) =>
  [...letters].flatMap((letter, at) =>
    letter === "."
      ? []
      : { id: `C${at}`, cluster: clusterOf(at), correct: "rd".includes(letter), sure: "rW".includes(letter) },
  );
