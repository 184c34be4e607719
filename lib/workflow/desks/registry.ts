// Every desk that the workflow serves.
import { UsageError } from "@/lib/core/problem";
import { liveAlerts } from "./alerts/live";
import { liveCash } from "./cash/live";
import { liveDrop } from "./drop/live";
import type { LiveDesk } from "./live";

export const LIVE_DESKS: readonly LiveDesk[] = [liveAlerts, liveCash, liveDrop];

export function liveDesk(name: string): LiveDesk {
  const found = LIVE_DESKS.find(({ desk }) => desk.name === name);
  if (found) return found;
  throw new UsageError(
    `There is no desk "${name}". The desks are ${LIVE_DESKS.map(({ desk }) => desk.name).join(", ")}.`,
  );
}
