// The queue's columns, in a desk's own words. They are drawn on the server, so the browser gets only the cells.
import type { ReactNode } from "react";
import { showInstant } from "@/lib/core/calendar";
import { groupMinor, type Money } from "@/lib/core/money";
import type { Code, Desk } from "@/lib/desks/desk";
import type { QueueRow, View } from "@/lib/workflow/records/queue";
import { CodeBadge } from "./code-badge";
import type { QueueColumn } from "./queue-table";
import { answerOf, MarkBadges, StatusBadge } from "./record-state";
import { TimeLeft } from "./time-left";

type Column = QueueColumn & { cell(row: QueueRow): ReactNode };

/** Takes the width that the other columns leave, and no more. */
const REST = "w-full max-w-0 min-w-40";

function amount(money: Money | null): ReactNode {
  if (!money) return <span className="text-muted">–</span>;
  return (
    <>
      <span className="text-xs text-muted">{money.currency}</span> {groupMinor(money.minor, money.currency)}
    </>
  );
}

function noted(badges: ReactNode, note: string): ReactNode {
  return (
    <div className="@container flex items-center gap-1.5" title={note}>
      {badges}
      <span className="truncate text-muted @max-[11rem]:hidden">{note}</span>
    </div>
  );
}

const NOTE: Column = {
  id: "note",
  header: "Note",
  sortable: false,
  className: REST,
  cell: (row) => noted(<MarkBadges row={row} />, row.flagReason ?? row.unsure[0] ?? row.warnings[0] ?? row.why),
};

const SETTLED: Column = {
  id: "settled",
  header: "Done",
  sortable: true,
  className: REST,
  cell: ({ status, settledBy, settledAt, approvedBy }) =>
    noted(
      <StatusBadge status={status} />,
      settledAt === null
        ? ""
        : `${settledBy}, ${showInstant(settledAt)}${approvedBy ? `; approved by ${approvedBy}` : ""}`,
    ),
};

const ASSIGNEE: Column = {
  id: "assignee",
  header: "Assigned to",
  sortable: false,
  cell: ({ assignee }) => <span className="block max-w-32 truncate">{assignee ?? "–"}</span>,
};

export function columnsOf({ words }: Desk, codes: Code[], view: View, rows: QueueRow[]): Column[] {
  const column = (id: string, header: string, cell: Column["cell"], className?: string): Column => ({
    ...{ id, header, cell, className },
    sortable: id !== "pays",
  });
  const isSettled = view === "done" || view === "approval" || view === "all";
  const hasClock = view !== "done" && view !== "all" && rows.some(({ timeLeft }) => timeLeft !== null);
  return [
    column("id", "Record", () => null),
    column("subject", words.subject, ({ listing }) => (
      <span className="block max-w-36 truncate lg:max-w-56 xl:max-w-72" title={listing.subject}>
        {listing.subject || "–"}
      </span>
    )),
    column(
      "date",
      "Date",
      ({ listing }) => listing.date ?? "–",
      `tabular-nums ${hasClock ? "max-2xl:hidden" : "max-lg:hidden"}`,
    ),
    column("amount", words.amount, ({ listing }) => amount(listing.amount), "figure"),
    column("code", words.code, (row) => <CodeBadge codes={codes} code={answerOf(row).code} />),
    codes.some(({ pays }) => pays) && column("pays", "Pays", (row) => amount(answerOf(row).pays), "figure"),
    hasClock &&
      column(
        "urgency",
        "Time left",
        (row) => <TimeLeft deadline={row.listing.deadline} left={row.timeLeft} />,
        "figure",
      ),
    view !== "mine" && !isSettled && rows.some(({ assignee }) => assignee) && ASSIGNEE,
    isSettled ? { ...SETTLED, header: view === "done" ? "Done" : "Status" } : NOTE,
  ].filter((one) => one !== false);
}
