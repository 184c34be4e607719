// What a desk adds to the dashboard: its evidence on a record's page, and its own pages in the sidebar.
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { RoleContext } from "@/actions/gate";
import type { Instant } from "@/lib/core/calendar";
import type { Desk, Outcome } from "@/lib/desks/desk";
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
  awaitsApproval: boolean;
  /** Whether this person may correct the record now. */
  editable: boolean;
  /** Whether this person may act on records at all, settled ones included. */
  works: boolean;
}

export interface MonthProps {
  context: RoleContext;
  desk: Desk;
  /** The latest unless one was asked for. */
  month?: string;
  query: Record<string, string | string[] | undefined>;
}

export interface DeskViews {
  icon: LucideIcon;
  /** What the desk does, in a sentence for the front page. */
  purpose?: string;
  /** Each is at /WORKSPACE/DESK/path. `waiting` and `isUsed` are asked after every confirm, so they must be quick. */
  pages: { path: string; label: string; waiting?(context: Context): number; isUsed?(context: Context): boolean }[];
  Evidence(props: EvidenceProps): ReactNode | Promise<ReactNode>;
  Month(props: MonthProps): Promise<ReactNode>;
}
