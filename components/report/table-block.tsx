// A table block: plain, or browsed in TanStack's table.
import clsx from "clsx";
import { Table } from "@/components/ui/table";
import type { TableBlock } from "@/lib/report/blocks";
import { BrowseTable } from "./browse-table";
import { Panel } from "./panel";
import { cellsOf, isDash, Words } from "./words";

function PlainTable({ title, columns, rows }: TableBlock) {
  return (
    <Table label={title} className="[&_td]:align-top [&_th]:align-top">
      <thead>
        <tr>
          {columns.map((column, at) => (
            <th
              key={at}
              className={clsx("align-bottom! whitespace-normal", typeof column !== "string" && "text-right")}
            >
              {typeof column === "string" ? column : column.figure}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head = "", ...cells], row) => (
          <tr key={row}>
            <th scope="row">
              <Words terse prose={head} />
            </th>
            {cells.map((cell, at) => (
              <td key={at} className={typeof columns[at + 1] === "string" ? undefined : "figure"}>
                <Words terse prose={cell} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function TableView({ block }: { block: TableBlock }) {
  const { title, columns, rows, browse, empty = "There is nothing here." } = block;
  if (rows.length === 0) {
    return (
      <Panel block={block}>
        <p className="text-muted">
          <Words prose={empty} />
        </p>
      </Panel>
    );
  }
  const dashes = rows.flat().flatMap(cellsOf).filter(isDash);
  return (
    <Panel flush block={block} commands={[...new Set(dashes.map(({ command }) => command))]}>
      {browse ? <BrowseTable title={title} columns={columns} rows={rows} /> : <PlainTable {...block} />}
    </Panel>
  );
}
