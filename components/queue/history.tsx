// Who did what to a record, the latest first.
import clsx from "clsx";
import { Card } from "@/components/ui/card";
import { showInstant } from "@/lib/core/calendar";
import type { RecordEvent } from "@/lib/workflow/records/events";

export function History({ events: all }: { events: RecordEvent[] }) {
  const events = all.filter(({ kind }) => kind !== "comment");
  if (events.length === 0) return null;
  const undone = new Set(events.map(({ data }) => data.undoes));
  return (
    <Card title="History">
      <ol aria-label="History" className="space-y-2">
        {events.toReversed().map(({ id, actor, at, summary }) => (
          <li key={id}>
            <p className={clsx("wrap-anywhere", undone.has(id) && "text-muted line-through")}>{summary}</p>
            <p className="text-xs text-muted">
              {actor}, {showInstant(at)}
              {undone.has(id) && " (undone)"}
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}
