// Each desk's own part of the dashboard.
import { Inbox } from "lucide-react";
import { alertsViews } from "./alerts";
import { cashViews } from "./cash";
import { dropViews } from "./drop";
import type { DeskViews } from "./views";

const VIEWS: Record<string, DeskViews> = { alerts: alertsViews, cash: cashViews, drop: dropViews };

/** A desk works in the queue before it has views of its own. */
export function viewsOf(desk: string): DeskViews {
  return VIEWS[desk] ?? { icon: Inbox, pages: [], Evidence: () => null };
}
