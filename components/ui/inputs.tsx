// Form controls. They are the browser's own, so keyboards, touch and screen readers need nothing more.
import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

const CONTROL =
  "min-w-0 rounded-md border border-line-strong bg-surface px-2.5 text-ink placeholder:text-muted focus-visible:-outline-offset-1 disabled:bg-sunken disabled:text-muted aria-invalid:border-bad";
const ONE_LINE = "h-8 pointer-coarse:h-9";

export function Input({ className, ...rest }: ComponentProps<"input">) {
  return <input autoComplete="off" className={clsx(CONTROL, ONE_LINE, className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<"textarea">) {
  return <textarea rows={3} className={clsx(CONTROL, "py-1.5", className)} {...rest} />;
}

export function Select({ className, ...rest }: ComponentProps<"select">) {
  return <select className={clsx(CONTROL, ONE_LINE, "pl-1.5", className)} {...rest} />;
}

export function Checkbox({ label, ...rest }: { label: ReactNode } & ComponentProps<"input">) {
  return (
    <label className="flex items-start gap-2">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...rest} />
      <span>{label}</span>
    </label>
  );
}

interface LabelledProps {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  /** One control. */
  children: ReactNode;
}

export function Labelled({ label, hint, className, children }: LabelledProps) {
  return (
    <div className={clsx("min-w-0", className)}>
      <label className="flex flex-col gap-1">
        <span className="text-xs font-medium">{label}</span>
        {children}
      </label>
      {hint && <p className="mt-1 text-xs text-muted">{hint}</p>}
    </div>
  );
}
