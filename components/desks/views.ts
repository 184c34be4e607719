// What a desk adds to the dashboard: its evidence on a record's page, and its own pages in the sidebar.
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Instant } from "@/lib/core/calendar";
import type { Outcome } from "@/lib/desks/desk";
import type { Context } from "@/lib/workflow/context";

export interface EvidenceProps {
  context: Context;
  id: string;
  /** The version on screen, which an act on the record must name. */
  version: number;
  facts: unknown;
  outcome: Outcome;
  /** The policy that decided the record. */
  policy: unknown;
  /** When a person confirmed or resolved it; null while it is open. */
  settledAt: Instant | null;
  /** Whether this person may correct the record now. */
  editable: boolean;
  /** Whether this person may act on records at all, settled ones included. */
  works: boolean;
}

export interface DeskViews {
  icon: LucideIcon;
  /** What the desk does, in a sentence for the front page. */
  purpose?: string;
  /** Each is at /WORKSPACE/DESK/path. `waiting` is counted after every confirm, so it must be quick. */
  pages: { path: string; label: string; waiting?(context: Context): number }[];
  Evidence(props: EvidenceProps): ReactNode | Promise<ReactNode>;
}
