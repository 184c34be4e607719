// A column heading that sorts its table.
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  sorted: "asc" | "desc" | false;
  onSort: ((event: unknown) => void) | undefined;
  className?: string;
  children: ReactNode;
}

const DIRECTIONS = { asc: "ascending", desc: "descending" } as const;

export function SortableHeader({ sorted, onSort, className, children }: Props) {
  const Arrow = sorted === "asc" ? ArrowUp : ArrowDown;
  return (
    <th scope="col" aria-sort={sorted ? DIRECTIONS[sorted] : undefined} className={className}>
      {onSort ? (
        <button type="button" onClick={onSort} className="inline-flex items-center gap-1 hover:text-ink">
          {children}
          {sorted && <Arrow className="size-3 text-ink" />}
        </button>
      ) : (
        children
      )}
    </th>
  );
}
