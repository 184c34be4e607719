// Prints worked records, as JSON Lines or as a table.
import { showMoney } from "@/lib/core/money";
import { type Desk, type Outcome, printRecord } from "@/lib/desks/desk";
import type { Context } from "@/lib/workflow/context";
import { liveDesk } from "@/lib/workflow/desks/registry";
import { pairField } from "@/lib/workflow/records/pairs";
import { currentOutcomes } from "@/lib/workflow/records/record";
import { scopeOf } from "@/lib/workflow/records/scope";
import { printTable } from "./terminal";

function noteOf(status: string, { unsure, warnings, listing }: Outcome): string {
  const [doubt] = unsure;
  const [warning] = warnings;
  const caution = doubt ? `unsure: ${doubt}` : warning && `warning: ${warning}`;
  return [status !== "waiting" && status.replace("_", " "), listing.attention, caution].filter(Boolean).join("; ");
}

/** Gives how many of them are unsure. */
export function printRecords(context: Context, { name, words }: Desk, recordIds: number[], asJson: boolean): number {
  const scope = scopeOf(context, liveDesk(name));
  let unsure = 0;
  const lines: string[] = [];
  const rows: string[][] = [];
  for (const { recordId, id, status, outcome } of currentOutcomes(context, recordIds)) {
    if (outcome.unsure.length > 0) unsure += 1;
    const { subject, date, amount, pays } = outcome.listing;
    const [sum, paid] = [amount ? showMoney(amount) : "", pays ? showMoney(pays) : ""];
    if (asJson)
      lines.push(`${JSON.stringify({ ...printRecord(id, outcome), status, ...pairField(scope, recordId) })}\n`);
    else rows.push([id, date ?? "", subject, sum, outcome.code ?? "no decision", paid, noteOf(status, outcome)]);
  }
  process.stdout.write(lines.join(""));
  const header = ["Id", "Date", words.subject, words.amount, words.code, "Pays", "Note"];
  const isUsed = header.map((_, column) => rows.some((row) => row[column]));
  const used = (row: string[]) => row.filter((_, column) => isUsed[column]);
  if (rows.length > 0) printTable(used(header), rows.map(used));
  return unsure;
}
