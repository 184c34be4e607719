// A page's frame and its heading.
import clsx from "clsx";
import type { ReactNode } from "react";

const WIDTHS = { narrow: "max-w-4xl", normal: "max-w-6xl", full: "max-w-[110rem]" };

export function Page({ width = "normal", children }: { width?: keyof typeof WIDTHS; children: ReactNode }) {
  return <div className={clsx("mx-auto space-y-5 px-4 pt-5 pb-16 md:px-6 print:p-0", WIDTHS[width])}>{children}</div>;
}

interface HeaderProps {
  title: ReactNode;
  /** Above the title: the desk's name, or a link back. */
  eyebrow?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, eyebrow, description, actions }: HeaderProps) {
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0">
        {eyebrow && <div className="text-xs text-muted">{eyebrow}</div>}
        <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
        {description && <p className="mt-1 max-w-2xl text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
    </header>
  );
}
