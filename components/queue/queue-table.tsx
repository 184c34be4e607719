"use client";
// One page of the queue. SQL has sorted, filtered and paged it; the table keeps the selection and the keys.
import clsx from "clsx";
import { useRouter } from "next/navigation";
import { type MouseEvent, type ReactNode, useState } from "react";
import { recordPath } from "@/components/shell/paths";
import { useSession } from "@/components/shell/session";
import { useAddress } from "@/components/shell/use-address";
import { Pager } from "@/components/ui/pager";
import { SortableHeader } from "@/components/ui/sortable-header";
import { Table } from "@/components/ui/table";
import { BulkConfirm } from "./bulk-confirm";
import { CELLS, type QueueColumn, type QueueLine } from "./cells";
import { useRowKeys } from "./use-row-keys";

interface Props {
  desk: string;
  /** The list's filters, which go along to each record. */
  search: string;
  columns: QueueColumn[];
  lines: QueueLine[];
  sorting: { sort?: string; dir?: "asc" | "desc" };
  paging: { page: number; pageSize: number; total: number };
  selectable: boolean;
  /** Stands in for the rows when there are none. */
  empty: ReactNode;
}

const NOT_CLEAN = "Open this record to confirm it: it has something to check";
const UNSORTABLE = ["pays", "assignee", "note"];

/** A record that changes drops out of the selection. */
const keyOf = ({ id, version }: QueueLine) => `${version}:${id}`;

export function QueueTable({ desk, search, columns, lines, sorting, paging, selectable, empty }: Props) {
  const [{ change, loading }, { workspace }, router] = [useAddress(), useSession(), useRouter()];
  const [ticked, setTicked] = useState<string[]>([]);
  const hrefOf = ({ id }: QueueLine) => recordPath(workspace, desk, id, search);
  const clean = lines.filter((line) => line.clean);
  const selected = clean.filter((line) => ticked.includes(keyOf(line)));
  const isAll = selected.length > 0 && selected.length === clean.length;
  const toggleAll = () => setTicked(isAll ? [] : clean.map(keyOf));
  const toggle = (key: string) =>
    setTicked((keys) => (keys.includes(key) ? keys.filter((one) => one !== key) : [...keys, key]));
  const body = useRowKeys(selectable && toggleAll);

  /** A click anywhere on a row opens its record, unless it ticks the box, ends a selection or asks for a new tab. */
  function open(event: MouseEvent, line: QueueLine) {
    const { target, metaKey, ctrlKey, shiftKey, altKey } = event;
    const on = target instanceof Element ? target.closest("a, label")?.localName : undefined;
    if (on === "label" || (on ? metaKey || ctrlKey || shiftKey || altKey : getSelection()?.type === "Range")) return;
    event.preventDefault();
    router.push(hrefOf(line));
  }

  if (lines.length === 0) return empty;
  return (
    <div className={clsx("rounded-lg border", loading && "opacity-60")}>
      <Table stacks label="Records" className="whitespace-nowrap">
        <thead>
          <tr>
            {selectable && (
              <th className="w-0 pr-0">
                <input
                  type="checkbox"
                  aria-label="Select every clean record on this page"
                  className="block size-4"
                  disabled={clean.length === 0}
                  checked={isAll}
                  onChange={toggleAll}
                />
              </th>
            )}
            {[{ id: "id", header: "Record", className: undefined }, ...columns].map(({ id, header, className }) => {
              const sorted = sorting.sort === id && (sorting.dir ?? "asc");
              const next = { sort: sorted === "desc" ? "" : id, dir: sorted === "asc" ? "desc" : "" };
              const onSort = UNSORTABLE.includes(id) ? undefined : () => change(next);
              return (
                <SortableHeader key={id} {...{ sorted, onSort, className }}>
                  {header}
                </SortableHeader>
              );
            })}
          </tr>
        </thead>
        <tbody ref={body}>
          {lines.map((line) => (
            <tr
              key={keyOf(line)}
              className="queue-row"
              data-selected={selected.includes(line) || undefined}
              onClick={(event) => open(event, line)}
            >
              {selectable && (
                <td className="p-0" title={line.clean ? undefined : NOT_CLEAN}>
                  <label className="block py-2 pr-1 pl-4">
                    <input
                      type="checkbox"
                      aria-label={`Select ${line.id}`}
                      className="block size-4 disabled:opacity-40"
                      disabled={!line.clean}
                      checked={selected.includes(line)}
                      onChange={() => toggle(keyOf(line))}
                    />
                  </label>
                </td>
              )}
              <th scope="row">
                <a href={hrefOf(line)} className="block max-w-56 truncate outline-none">
                  {line.id}
                </a>
              </th>
              {columns.map(({ id, className }) => (
                <td key={id} className={className}>
                  {CELLS[id](line)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="sticky bottom-0 flex min-h-11 flex-wrap items-center justify-between gap-x-3 rounded-b-lg border-t bg-surface px-4 py-1.5">
        <BulkConfirm
          desk={desk}
          selected={selected.map((line) => ({ ...line, href: hrefOf(line) }))}
          onDone={() => setTicked([])}
        />
        <Pager {...paging} onPage={(page) => change({ page: String(page) })} />
      </div>
    </div>
  );
}
