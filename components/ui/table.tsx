// A plain table that scrolls sideways when it must. Give a cell of numbers the class `figure`.
import clsx from "clsx";
import type { ReactNode } from "react";

interface Props {
  label: string;
  /** On a phone each row wraps, so that nothing is off screen. For cells that are understood with no heading. */
  stacks?: boolean;
  className?: string;
  children: ReactNode;
}

export function Table({ label, stacks, className, children }: Props) {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="relative overflow-x-auto -outline-offset-2 print:overflow-visible"
    >
      <table aria-label={label} className={clsx("table-plain", stacks && "table-stacks", className)}>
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
