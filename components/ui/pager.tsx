// Where a table's page stands, with the way to its neighbours.
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Button } from "./button";

interface Props {
  /** From 1. */
  page: number;
  pageSize: number;
  total: number;
  onPage(page: number): void;
}

export function Pager({ page, pageSize, total, onPage }: Props) {
  const last = Math.min(page * pageSize, total);
  const [from, to, all] = [(page - 1) * pageSize + 1, last, total].map((count) => count.toLocaleString("en-US"));
  return (
    <div className="flex items-center gap-1 text-xs text-muted tabular-nums">
      <span className="mr-1">{`${from}–${to} of ${all}`}</span>
      {total > pageSize && (
        <>
          <Button size="icon" aria-label="Previous page" disabled={page === 1} onClick={() => onPage(page - 1)}>
            <ChevronLeft />
          </Button>
          <Button size="icon" aria-label="Next page" disabled={last === total} onClick={() => onPage(page + 1)}>
            <ChevronRight />
          </Button>
        </>
      )}
    </div>
  );
}
