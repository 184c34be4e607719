// The time until a deadline, in words. It needs the workspace's zone, so it runs on the server.
import { showTime } from "@/components/shell/page-words";
import { HOUR, showDuration } from "@/lib/core/calendar";
import type { Outcome } from "@/lib/desks/desk";
import type { TimeLeftProps } from "./time-left";

const URGENT = 4 * HOUR;

export function timeLeftOf(
  { deadline, isUntimed }: Pick<Outcome["listing"], "deadline" | "isUntimed">,
  left: number | null,
): TimeLeftProps {
  if (deadline === null || left === null) return { text: isUntimed ? "No deadline" : "Not known", state: "none" };
  const [text, title] = [showDuration(left), `Due ${showTime(deadline)}`];
  if (left < 0) return { text: `${text} late`, title, state: "late" };
  return left <= URGENT ? { text, title, state: "urgent" } : { text, title };
}
