"use client";
// A table that is sorted, searched and paged in the browser. Its props are plain data, so a server page can fill it.
import {
  columnFilteringFeature,
  createColumnHelper,
  createFilteredRowModel,
  createPaginatedRowModel,
  createSortedRowModel,
  filterFn_includesString,
  globalFilteringFeature,
  rowPaginationFeature,
  rowSortingFeature,
  sortFn_alphanumeric,
  sortFn_basic,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { type ReactNode, useMemo } from "react";
import { Input } from "./inputs";
import { Pager } from "./pager";
import { SortableHeader } from "./sortable-header";
import { Table } from "./table";

export interface DataColumn {
  key: string;
  header: string;
  /** Aligned right and sorted as numbers. */
  figure?: boolean;
}

type Value = string | number | null;

/** `value` is sorted and searched; `shown` is drawn in its place. Null is a dash, and sorts last. */
export type DataCell = Value | { value: Value; shown: ReactNode };
export type DataRow = Record<string, DataCell>;

const features = tableFeatures({
  columnFilteringFeature,
  globalFilteringFeature,
  rowSortingFeature,
  rowPaginationFeature,
  filteredRowModel: createFilteredRowModel(),
  sortedRowModel: createSortedRowModel(),
  paginatedRowModel: createPaginatedRowModel(),
});
const columnHelper = createColumnHelper<typeof features, DataRow>();

const valueOf = (cell: DataCell = null) => (cell !== null && typeof cell === "object" ? cell.value : cell);
const shownOf = (cell: DataCell = null) => (cell !== null && typeof cell === "object" ? cell.shown : (cell ?? "–"));

interface Props {
  label: string;
  columns: DataColumn[];
  rows: DataRow[];
  pageSize?: number;
}

export function DataTable({ label, columns, rows, pageSize = 25 }: Props) {
  const definitions = useMemo(
    () =>
      columnHelper.columns(
        columns.map(({ key, figure }) =>
          columnHelper.accessor((row) => valueOf(row[key]) ?? undefined, {
            id: key,
            sortFn: figure ? sortFn_basic : sortFn_alphanumeric,
            sortUndefined: "last",
          }),
        ),
      ),
    [columns],
  );
  const table = useTable({
    features,
    columns: definitions,
    data: rows,
    globalFilterFn: filterFn_includesString,
    getColumnCanGlobalFilter: () => true,
    initialState: { pagination: { pageIndex: 0, pageSize } },
  });
  const found = table.getRowCount();

  return (
    <div>
      {rows.length > Math.min(10, pageSize) && (
        <div className="flex items-center justify-between gap-3 border-b px-4 py-2">
          <Input
            type="search"
            aria-label={`Search ${label}`}
            placeholder="Search"
            className="print:invisible"
            onChange={(event) => table.setGlobalFilter(event.target.value)}
          />
          {found > 0 && (
            <Pager
              page={table.state.pagination.pageIndex + 1}
              pageSize={pageSize}
              total={found}
              onPage={(page) => table.setPageIndex(page - 1)}
            />
          )}
        </div>
      )}
      <Table label={label}>
        <thead>
          <tr>
            {columns.map(({ key, header, figure }) => (
              <SortableHeader
                key={key}
                sorted={table.getColumn(key)?.getIsSorted() ?? false}
                onSort={table.getColumn(key)?.getToggleSortingHandler()}
                className={figure ? "figure" : undefined}
              >
                {header}
              </SortableHeader>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ key, figure }) => (
                <td key={key} className={figure ? "figure" : undefined}>
                  {shownOf(row.original[key])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      {found === 0 && <p className="px-4 py-6 text-center text-muted">No rows match.</p>}
    </div>
  );
}
