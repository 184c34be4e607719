// The queue's columns and lines, in a desk's own words. They are plain data, which costs far less to send than markup.
import { showTime, told } from "@/components/shell/page-words";
import { groupMinor, groupSigned, type Money } from "@/lib/core/money";
import type { Code, Desk } from "@/lib/desks/desk";
import type { QueueRow, View } from "@/lib/workflow/records/queue";
import type { Figure, QueueColumn, QueueLine } from "./cells";
import { labelOf, toneOf } from "./code-badge";
import { answerOf, marksOf, STATUS_LOOKS } from "./record-state";
import { timeLeftOf } from "./time-words";

/** Takes the width that the other columns leave, and no more. */
const REST = "stacks-alone w-full max-w-0 min-w-40";

const isSettled = (view: View) => view === "done" || view === "approval" || view === "all";

export function columnsOf({ words }: Desk, codes: Code[], view: View, rows: QueueRow[]): QueueColumn[] {
  const hasClock = view !== "done" && view !== "all" && rows.some(({ timeLeft }) => timeLeft !== null);
  const isShared = view !== "mine" && !isSettled(view) && rows.some(({ assignee }) => assignee);
  const columns: (QueueColumn | false)[] = [
    { id: "subject", header: words.subject },
    { id: "date", header: "Date", className: `tabular-nums ${hasClock ? "max-2xl:hidden" : "max-lg:hidden"}` },
    { id: "amount", header: words.amount, className: "figure" },
    { id: "code", header: words.code },
    codes.some(({ pays }) => pays) && { id: "pays", header: "Pays", className: "figure" },
    hasClock && { id: "urgency", header: "Time left", className: "figure" },
    isShared && { id: "assignee", header: "Assigned to" },
    isSettled(view)
      ? { id: "settled", header: view === "done" ? "Done" : "Status", className: REST }
      : { id: "note", header: "Note", className: REST },
  ];
  return columns.filter((one) => one !== false);
}

const figureOf = (money: Money | null, show = groupMinor): Figure =>
  money && [money.currency, show(money.minor, money.currency)];

function settledNote({ settledBy, settledAt, approvedBy }: QueueRow): string {
  if (settledAt === null) return "";
  return `${settledBy}, ${showTime(settledAt)}${approvedBy ? `; approved by ${approvedBy}` : ""}`;
}

export function lineOf({ words }: Desk, codes: Code[], view: View, row: QueueRow): QueueLine {
  const { id, version, listing, assignee } = row;
  const { code, pays } = answerOf(row);
  return {
    ...{ id, version, pays, assignee, clean: row.bulk, subject: listing.subject, date: listing.date },
    amount: figureOf(listing.amount, words.isOverOrShort ? groupSigned : groupMinor),
    paid: figureOf(pays),
    code: { label: labelOf(codes, code), tone: toneOf(codes, code) },
    time: timeLeftOf(listing, row.timeLeft),
    badges: isSettled(view) ? [STATUS_LOOKS[row.status]] : marksOf(row),
    note: isSettled(view) ? settledNote(row) : (row.flagReason ?? told(row.unsure[0] ?? row.warnings[0] ?? row.why)),
  };
}
