// A record's status and what it asks of a person, as badges and in a line.
import { Badge, type Look } from "@/components/ui/badge";
import { showMoney } from "@/lib/core/money";
import type { Code } from "@/lib/desks/desk";
import type { Mark, QueueRow, Status, View } from "@/lib/workflow/records/queue";
import { labelOf } from "./code-badge";

export const STATUS_LOOKS: Record<Status, Look> = {
  waiting: { label: "Waiting", tone: "neutral" },
  flagged: { label: "Flagged", tone: "bad" },
  awaiting_approval: { label: "Awaiting approval", tone: "warn" },
  confirmed: { label: "Confirmed", tone: "good" },
  resolved: { label: "Resolved", tone: "good" },
  withdrawn: { label: "Withdrawn", tone: "neutral" },
  voided: { label: "Voided", tone: "neutral" },
  undone: { label: "Import undone", tone: "neutral" },
  needless: { label: "No record", tone: "neutral" },
};

export const VIEW_NAMES: Record<View, string> = {
  waiting: "Waiting",
  mine: "Mine",
  expired: "Expired",
  flagged: "Flagged",
  approval: "To approve",
  done: "Done",
  removed: "Removed",
  all: "All",
};

export const MARK_LOOKS: Record<Mark, Look> = {
  unsure: { label: "Unsure", tone: "warn" },
  review: { label: "Review", tone: "warn" },
  escalated: { label: "Escalated", tone: "bad" },
  verify: { label: "Verify", tone: "warn" },
  warning: { label: "Warning", tone: "warn" },
  clean: { label: "Clean", tone: "good" },
};

export function StatusBadge({ status }: { status: Status }) {
  return <Badge tone={STATUS_LOOKS[status].tone}>{STATUS_LOOKS[status].label}</Badge>;
}

export function marksOf({ mark, listing, reopened, spotCheck }: QueueRow): Look[] {
  const marks = [...new Set([mark, listing.attention ?? mark])].filter((one) => one !== "clean");
  const looks = marks.map((one) => MARK_LOOKS[one]);
  if (spotCheck !== null) looks.unshift({ label: "Spot check", tone: "accent" });
  if (reopened) looks.unshift({ label: "Reopened", tone: "bad" });
  return looks;
}

/** A person's last word, else the engine's. */
export function answerOf({ resolution, code, listing }: QueueRow) {
  return resolution ?? { code, pays: listing.pays };
}

export function showAnswer(row: QueueRow, codes: Code[]): string {
  const { code, pays } = answerOf(row);
  return pays ? `${labelOf(codes, code)}, ${showMoney(pays)}` : labelOf(codes, code);
}
