// How long remains until a deadline, louder as it nears.
import { Clock } from "lucide-react";

export interface TimeLeftProps {
  text: string;
  title?: string;
  state?: keyof typeof LOOKS;
}

const LOOKS = { none: "text-muted", late: "text-bad", urgent: "font-medium text-warn" };

export function TimeLeft({ text, title, state }: TimeLeftProps) {
  return (
    <span title={title} className={`whitespace-nowrap tabular-nums ${state ? LOOKS[state] : ""}`}>
      {state === "urgent" && <Clock className="mr-1 mb-0.5 inline size-3" />}
      {text}
    </span>
  );
}
