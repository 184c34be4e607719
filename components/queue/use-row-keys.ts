// Moves through a table's rows by key. The cursor is the browser's own focus, so Enter follows a row's link.
import { useRef } from "react";
import { useKeys } from "@/components/ui/use-keys";

export function useRowKeys(selectAll: (() => void) | false) {
  const body = useRef<HTMLTableSectionElement>(null);
  const rows = () => [...(body.current?.rows ?? [])];
  const cursor = () => rows().findIndex((row) => row.contains(document.activeElement));
  const move = (step: number) => rows()[Math.max(0, cursor() + step)]?.querySelector("a")?.focus();
  useKeys({
    j: () => move(1),
    k: () => move(-1),
    x: () => rows()[cursor()]?.querySelector("input")?.click(),
    o: () => rows()[Math.max(0, cursor())]?.querySelector("a")?.click(),
    a: selectAll,
  });
  return body;
}
