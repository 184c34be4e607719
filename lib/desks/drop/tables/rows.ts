// Reads each row of a table of sessions, and says what is wrong with those that cannot be read.
import { parseAmount } from "@/lib/core/amounts";
import { findColumns } from "@/lib/core/columns";
import { explainDate, parseDate } from "@/lib/core/dates";
import { decideDateOrder, decideDecimalMark } from "@/lib/core/dialect";
import type { ReadHints } from "@/lib/core/document";
import type { Refusal } from "@/lib/core/problem";
import type { Table } from "@/lib/core/table";
import { LARGEST_COUNT, type Leg } from "../facts";
import type { DropPolicy } from "../policy";
import { BLANK_CELL } from "../read/figures";
import { asReference } from "../read/heading";
import { oneLine } from "../read/remarks";
import { SESSIONS } from "./spec";

export interface SessionRow {
  file: string;
  number: number;
  /** These four are empty when absent or unreadable. */
  bank: string;
  date: string;
  team: string;
  session: string;
  supervisor: string;
  notes: string;
  /** The name is empty where the table has one row for each session. */
  leg: Leg;
  fault: Refusal | null;
  broken: boolean;
}

export const TOTAL_ROW = /^(?:BANK |GRAND |SUB-?)?TOTALS?:?$/;

/** Throws an InputError when a column is missing, or nothing settles the date order or the decimal mark. */
export function readRows(table: Table, hints: ReadHints, { currency, date_order }: DropPolicy): SessionRow[] {
  const columns = findColumns(table, SESSIONS, hints.map);
  const dates = new Set(columns.cells("gaming_date"));
  const order = decideDateOrder(dates, hints.dateOrder ?? date_order ?? undefined);
  const readings = new Map([...dates].map((text) => [text, parseDate(text, order)]));
  const amounts = [...columns.cells("counted"), ...columns.cells("expected")];
  const mark = decideDecimalMark(amounts, hints.decimalMark, currency);

  // A report's last line often sums all its sessions.
  const isFooter = (row: Table["rows"][number]) =>
    TOTAL_ROW.test(asReference(columns.cell(row, "bank"))) && columns.cell(row, "gaming_date") === "";
  const rows = table.rows
    .filter((row) => !isFooter(row))
    .map((row): SessionRow => {
      const faults: Refusal[] = [];
      const cell = (name: string) => columns.cell(row, name);
      const refuse = (name: string, cause: string) => faults.push({ where: columns.where(row, name), cause });
      const amount = (name: string) => {
        const text = cell(name);
        if (text === "" || BLANK_CELL.test(text)) return null;
        const money = parseAmount(text, currency, mark);
        if (money?.currency === currency && Math.abs(money.minor) <= LARGEST_COUNT) return money.minor;
        refuse(name, `"${text}" is not an amount in ${currency}. Leave the cell empty if the figure is missing.`);
        return null;
      };
      for (const name of ["bank", "gaming_date", "team"]) if (cell(name) === "") refuse(name, "The cell is empty.");
      const date = readings.get(cell("gaming_date"));
      if (date && date.kind !== "date") refuse("gaming_date", explainDate(cell("gaming_date"), date));
      if (!/^\d{0,9}$/.test(cell("session"))) refuse("session", `"${cell("session")}" is not a whole number.`);
      const leg = { name: asReference(cell("leg")), counted: amount("counted"), expected: amount("expected") };
      return {
        file: table.name,
        number: row.number,
        bank: asReference(cell("bank")),
        date: date?.kind === "date" ? date.date : "",
        team: asReference(cell("team")),
        session: cell("session"),
        supervisor: oneLine(cell("supervisor")),
        notes: cell("notes"),
        leg,
        fault: faults[0] ?? null,
        broken: false,
      };
    });
  // Intake has refused these already. Their cells may have slid, so only a known bank and date are believed.
  const banks = new Set(rows.map(({ bank }) => bank));
  const broken = (table.broken ?? []).map((row): SessionRow => {
    const [bank, date] = [asReference(columns.cell(row, "bank")), readings.get(columns.cell(row, "gaming_date"))];
    const session = { bank: banks.has(bank) ? bank : "", date: date?.kind === "date" ? date.date : "", session: "" };
    const leg = { name: asReference(columns.cell(row, "leg")), counted: null, expected: null };
    return {
      ...session,
      file: table.name,
      number: row.number,
      team: "",
      supervisor: "",
      notes: "",
      leg,
      fault: null,
      broken: true,
    };
  });
  return [...rows, ...broken];
}
