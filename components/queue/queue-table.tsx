"use client";
// One page of the queue. SQL has sorted, filtered and paged it; the table keeps the selection and the keys.
import {
  createColumnHelper,
  functionalUpdate,
  rowSelectionFeature,
  rowSortingFeature,
  type SortingState,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import clsx from "clsx";
import Link from "next/link";
import { type MouseEvent, type ReactNode, useMemo } from "react";
import { useAddress } from "@/components/shell/use-address";
import { Pager } from "@/components/ui/pager";
import { SortableHeader } from "@/components/ui/sortable-header";
import { Table } from "@/components/ui/table";
import { BulkConfirm, type BulkRecord } from "./bulk-confirm";
import { useRowKeys } from "./use-row-keys";

export interface QueueColumn {
  id: string;
  header: string;
  sortable: boolean;
  className?: string;
}

export interface QueueLine extends BulkRecord {
  /** Whether it may be confirmed in bulk. */
  clean: boolean;
  cells: Record<string, ReactNode>;
}

interface Props {
  desk: string;
  /** The first holds the record's id. */
  columns: QueueColumn[];
  lines: QueueLine[];
  sorting: SortingState;
  paging: { page: number; pageSize: number; total: number };
  selectable: boolean;
  /** Stands in for the rows when there are none. */
  empty: ReactNode;
}

const features = tableFeatures({ rowSortingFeature, rowSelectionFeature });
const columnHelper = createColumnHelper<typeof features, QueueLine>();
const NOT_CLEAN = "Open this record to confirm it: it has something to check";

export function QueueTable({ desk, columns, lines, sorting, paging, selectable, empty }: Props) {
  const { change, loading } = useAddress();
  const definitions = useMemo(
    () =>
      columns.map(({ id, sortable }) =>
        columnHelper.accessor(({ cells }) => cells[id], { id, enableSorting: sortable }),
      ),
    [columns],
  );
  const table = useTable({
    features,
    columns: columnHelper.columns(definitions),
    data: lines,
    // A record that changes drops out of the selection.
    getRowId: ({ id, version }) => `${version}:${id}`,
    enableRowSelection: ({ original }) => original.clean,
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    state: { sorting },
    onSortingChange: (update) => {
      const [first] = functionalUpdate(update, sorting);
      change({ sort: first?.id ?? "", dir: first?.desc ? "desc" : "" });
    },
  });
  const body = useRowKeys(selectable && (() => table.toggleAllRowsSelected()));
  const selected = table.getSelectedRowModel().rows.map(({ original }) => original);

  if (lines.length === 0) return empty;
  return (
    <div className={clsx("rounded-lg border", loading && "opacity-60")}>
      <Table label="Records" className="whitespace-nowrap">
        <thead>
          <tr>
            {selectable && (
              <th className="w-0 pr-0">
                <input
                  type="checkbox"
                  aria-label="Select every clean record on this page"
                  className="block size-4"
                  disabled={!lines.some(({ clean }) => clean)}
                  checked={selected.length > 0 && table.getIsAllRowsSelected()}
                  onChange={table.getToggleAllRowsSelectedHandler()}
                />
              </th>
            )}
            {columns.map(({ id, header, sortable, className }) => (
              <SortableHeader
                key={id}
                sorted={table.getColumn(id)?.getIsSorted() ?? false}
                onSort={sortable ? table.getColumn(id)?.getToggleSortingHandler() : undefined}
                className={className}
              >
                {header}
              </SortableHeader>
            ))}
          </tr>
        </thead>
        <tbody ref={body}>
          {table.getRowModel().rows.map((row) => (
            <tr key={row.id} className="queue-row" data-selected={row.getIsSelected() || undefined} onClick={openRow}>
              {selectable && (
                <td className="p-0" title={row.getCanSelect() ? undefined : NOT_CLEAN}>
                  <label className="block py-2 pr-1 pl-4">
                    <input
                      type="checkbox"
                      aria-label={`Select ${row.original.id}`}
                      className="block size-4 disabled:opacity-40"
                      disabled={!row.getCanSelect()}
                      checked={row.getIsSelected()}
                      onChange={row.getToggleSelectedHandler()}
                    />
                  </label>
                </td>
              )}
              <th scope="row">
                <Link href={row.original.href} prefetch={false} className="block max-w-56 truncate outline-none">
                  {row.original.id}
                </Link>
              </th>
              {columns.slice(1).map(({ id, className }) => (
                <td key={id} className={className}>
                  {row.original.cells[id]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="sticky bottom-0 flex min-h-11 flex-wrap items-center justify-between gap-x-3 rounded-b-lg border-t bg-surface px-4 py-1.5">
        <BulkConfirm desk={desk} selected={selected} onDone={() => table.resetRowSelection(true)} />
        <Pager {...paging} onPage={(page) => change({ page: String(page) })} />
      </div>
    </div>
  );
}

/** A click anywhere on a row follows its link, unless it ticks the box or ends a selection of text. */
function openRow({ target, currentTarget }: MouseEvent<HTMLElement>) {
  if ((target instanceof Element && target.closest("a, label")) || getSelection()?.type === "Range") return;
  currentTarget.querySelector("a")?.click();
}
