// Who did what to a record, the latest first.
import clsx from "clsx";
import { showTime, told } from "@/components/shell/page-words";
import { Card } from "@/components/ui/card";
import { type Code } from "@/lib/desks/desk";
import type { RecordEvent } from "@/lib/workflow/records/events";

export function History({ events: all, codes }: { events: RecordEvent[]; codes: Code[] }) {
  const events = all.filter(({ kind }) => kind !== "comment");
  if (events.length === 0) return null;
  const undone = new Set(events.map(({ data }) => data.undoes));
  return (
    <Card title="History">
      <ol aria-label="History" className="space-y-2">
        {events.toReversed().map(({ id, actor, at, summary }) => (
          <li key={id}>
            <p className={clsx("wrap-anywhere", undone.has(id) && "text-muted line-through")}>{told(summary, codes)}</p>
            <p className="text-xs text-muted">
              {actor}, {showTime(at)}
              {undone.has(id) && " (undone)"}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
