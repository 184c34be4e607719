// Values that changed, each with what it was and what it became.
import { ArrowRight } from "lucide-react";

export function Changes({ changes }: { changes: { label: string; before: string; after: string }[] }) {
  return (
    <ul className="space-y-0.5">
      {changes.map(({ label, before, after }) => (
        <li key={label} className="wrap-anywhere">
          <span className="text-muted">{label}:</span> {before}
          <ArrowRight className="mx-1.5 inline size-3 text-muted" />
          <span className="sr-only"> to </span>
          <span className="font-medium">{after}</span>
        </li>
      ))}
    </ul>
  );
}
