// What was refused and why, and what else the user should know of a file.
import { Notice } from "@/components/ui/notice";
import type { Refusal } from "@/lib/core/problem";
import { inPageWords } from "./words";

const SHOWN = 5;

function Lines({ lines }: { lines: string[] }) {
  const list = (some: string[]) => (
    <ul className="space-y-0.5">
      {some.map((line, place) => (
        <li key={place}>{inPageWords(line)}</li>
      ))}
    </ul>
  );
  return (
    <>
      {list(lines.slice(0, SHOWN))}
      {lines.length > SHOWN && (
        <details className="mt-0.5">
          <summary className="cursor-pointer text-muted">{lines.length - SHOWN} more</summary>
          {list(lines.slice(SHOWN))}
        </details>
      )}
    </>
  );
}

export function Notes({ refused, warnings = [] }: { refused: Refusal[]; warnings?: string[] }) {
  return (
    <>
      {refused.length > 0 && (
        <Notice tone="bad" title="Refused">
          <Lines lines={refused.map(({ where, cause }) => `${where}: ${cause}`)} />
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warn">
          <Lines lines={warnings} />
        </Notice>
      )}
    </>
  );
}
