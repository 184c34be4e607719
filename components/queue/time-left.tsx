// How long remains until a deadline, louder as it nears.
import { Clock } from "lucide-react";
import { HOUR, type Instant, showDuration, showInstant } from "@/lib/core/calendar";

const URGENT = 4 * HOUR;

export function TimeLeft({ deadline, left }: { deadline: Instant | null; left: number | null }) {
  if (deadline === null || left === null) return <span className="text-muted">No deadline</span>;
  const look = left < 0 ? "text-bad" : left <= URGENT ? "font-medium text-warn" : "";
  return (
    <span title={`Due ${showInstant(deadline)}`} className={`whitespace-nowrap tabular-nums ${look}`}>
      {left >= 0 && left <= URGENT && <Clock className="mr-1 mb-0.5 inline size-3" />}
      {showDuration(left)}
      {left < 0 && " late"}
    </span>
  );
}
