"use client";
// Hands a block's rows to the sortable table. They cross to the browser as data, and only a page of them is drawn.
import { useMemo } from "react";
import { type DataCell, DataTable } from "@/components/ui/data-table";
import type { Prose, TableBlock } from "@/lib/report/blocks";
import { cellsOf, Words } from "./words";

const PAGE_SIZE = 10;

/** A figure with no number behind it sorts last, never as zero. */
function dataCell(prose: Prose, figure: boolean): DataCell {
  const values = cellsOf(prose).map((cell) => (typeof cell === "string" ? { text: cell } : cell));
  const number = values.flatMap((value) => ("sort" in value ? (value.sort ?? []) : []))[0] ?? null;
  const text = values.flatMap((value) => [value.text, "hint" in value ? value.hint : null]).join(" ");
  return { value: figure ? number : text, shown: <Words terse prose={prose} /> };
}

export function BrowseTable({ title, columns, rows }: Pick<TableBlock, "title" | "columns" | "rows">) {
  const table = useMemo(() => {
    const heads = columns.map((column, at) => {
      const figure = typeof column !== "string";
      return { key: String(at), figure, header: figure ? column.figure : column };
    });
    const rowOf = (row: Prose[]) => heads.map(({ key, figure }, at) => [key, dataCell(row[at] ?? "", figure)]);
    return { columns: heads, rows: rows.map((row) => Object.fromEntries(rowOf(row))) };
  }, [columns, rows]);
  return (
    <div className="[&_td]:align-top [&_td_.font-mono]:whitespace-nowrap">
      <DataTable label={title} pageSize={PAGE_SIZE} {...table} />
    </div>
  );
}
