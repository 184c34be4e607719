// Headline figures in a row, and plain pairs of name and value.
import clsx from "clsx";
import { Fragment, type ReactNode } from "react";
import { type Tone, TONE_TEXT } from "./tone";

export function Stats({ children }: { children: ReactNode }) {
  return <dl className="flex flex-wrap gap-px overflow-hidden rounded-lg border bg-line">{children}</dl>;
}

interface StatProps {
  label: ReactNode;
  value: ReactNode;
  hint?: ReactNode;
  tone?: Tone;
}

/** Goes inside `Stats`. */
export function Stat({ label, value, hint, tone = "neutral" }: StatProps) {
  return (
    <div className="flex-1 basis-36 bg-surface px-4 py-3">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className={clsx("mt-0.5 text-xl font-semibold tracking-tight tabular-nums", TONE_TEXT[tone])}>{value}</dd>
      {hint && <dd className="text-xs text-muted">{hint}</dd>}
    </div>
  );
}

export function Pairs({ pairs }: { pairs: { label: string; value: ReactNode }[] }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-1.5">
      {pairs.map(({ label, value }) => (
        <Fragment key={label}>
          <dt className="text-muted">{label}</dt>
          <dd className="min-w-0 wrap-anywhere">{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
