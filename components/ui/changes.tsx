// Values that changed, each with what it was and what it became.
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";

export function Change({ before, after }: { before: ReactNode; after: ReactNode }) {
  return (
    <span className="wrap-anywhere">
      <span className="text-muted">{before}</span>
      <ArrowRight className="mx-1.5 inline size-3 text-muted" />
      <span className="sr-only"> to </span>
      <span className="font-medium">{after}</span>
    </span>
  );
}

export function Changes({ changes }: { changes: { label: string; before: string; after: string }[] }) {
  return (
    <ul className="space-y-1">
      {changes.map(({ label, before, after }) => (
        <li key={label} className="flex flex-wrap gap-x-3">
          <span>{label} </span>
          <Change before={before} after={after} />
        </li>
      ))}
    </ul>
  );
}
