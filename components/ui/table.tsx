// A plain table that scrolls sideways when it must. Give a cell of numbers the class `figure`.
import clsx from "clsx";
import type { ReactNode } from "react";

export function Table({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto -outline-offset-2 print:overflow-visible"
    >
      <table aria-label={label} className={clsx("table-plain", className)}>
        {children}
      </table>
    </div>
  );
}

/** Heads a column of buttons, for a screen reader alone. */
export function ActionsHead() {
  return (
    <th>
      <span className="sr-only">Actions</span>
    </th>
  );
}
