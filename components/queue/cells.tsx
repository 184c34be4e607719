// How each cell of a line in the queue is drawn.
import type { ReactNode } from "react";
import { Badge, Badges, type Look } from "@/components/ui/badge";
import type { BulkRecord } from "./bulk-confirm";
import { TimeLeft, type TimeLeftProps } from "./time-left";

export type Figure = [currency: string, amount: string] | null;

export interface QueueLine extends Omit<BulkRecord, "href"> {
  /** Whether it may be confirmed in bulk. */
  clean: boolean;
  subject: string;
  date: string | null;
  amount: Figure;
  code: Look;
  paid: Figure;
  time: TimeLeftProps;
  assignee: string | null;
  badges: Look[];
  note: string;
}

export interface QueueColumn {
  id: keyof typeof CELLS;
  header: string;
  className?: string;
}

function figure(shown: Figure): ReactNode {
  if (!shown) return <span className="text-muted">–</span>;
  return (
    <>
      <span className="text-xs text-muted">{shown[0]}</span>
      {` ${shown[1]}`}
    </>
  );
}

function noted({ badges, note }: QueueLine): ReactNode {
  return (
    <div className="@container flex items-center gap-1.5" title={note}>
      <Badges looks={badges} />
      <span className="truncate text-muted @max-[11rem]:hidden">{note}</span>
    </div>
  );
}

export const CELLS = {
  subject: ({ subject }) => (
    <span className="block max-w-36 truncate lg:max-w-56 xl:max-w-72" title={subject}>
      {subject || "–"}
    </span>
  ),
  date: ({ date }) => date ?? "–",
  amount: ({ amount }) => figure(amount),
  code: ({ code }) => <Badge tone={code.tone}>{code.label}</Badge>,
  pays: ({ paid }) => figure(paid),
  urgency: ({ time }) => <TimeLeft {...time} />,
  assignee: ({ assignee }) => <span className="block max-w-32 truncate">{assignee ?? "–"}</span>,
  settled: noted,
  note: noted,
} satisfies Record<string, (line: QueueLine) => ReactNode>;
