// An XLSX workbook's sheets, with each cell written as a clean CSV would have it.
import readWorkbook from "read-excel-file/node";
import { DAY } from "@/lib/core/calendar";
import { emptyFile } from "./kinds";
import type { Grid } from "./tables";
import { damagedWorkbook, guardWorkbook } from "./workbook-guard";

const EXACT_DIGITS = 15;
const FIRST_REAL_YEAR = 1905;

/** A sheet holds floats: 212.4 may be stored as 212.39999999999998, and a long id has lost its last digits. */
function writeNumber(stored: string): string {
  const value = Number(stored);
  if (!Number.isFinite(value) || (/^\d+$/.test(stored) && !stored.endsWith("0"))) return stored;
  if (Math.abs(value) >= 10 ** EXACT_DIGITS) return value.toExponential(5).toUpperCase();
  return Math.abs(value) < 1e-9 ? "0" : String(Number(value.toPrecision(EXACT_DIGITS)));
}

/** A sheet's dates have no zone, and a time alone is a date at the start of the sheet's calendar. */
function writeDate(date: Date): string {
  if (Number.isNaN(date.getTime())) return "#VALUE!";
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  const [day = "", time = ""] = rounded.toISOString().slice(0, 19).split("T");
  if (rounded.getUTCFullYear() < FIRST_REAL_YEAR) return time;
  return rounded.getTime() % DAY === 0 ? day : `${day} ${time}`;
}

const writeCell = (cell: unknown) => (cell instanceof Date ? writeDate(cell) : String(cell ?? ""));

export async function readSheets(name: string, bytes: Uint8Array): Promise<Grid[]> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  guardWorkbook(zip);
  const sheets = await readWorkbook(zip, { parseNumber: writeNumber }).catch(() => {
    throw damagedWorkbook();
  });
  const filled = sheets.filter(({ data }) => data.some((row) => row.some((cell) => cell !== null)));
  if (filled.length === 0) throw emptyFile();
  return filled.map(({ sheet, data }) => ({
    name: filled.length === 1 ? name : `${name}, sheet ${sheet}`,
    rows: data.map((row, index) => ({ number: index + 1, cells: row.map(writeCell) })),
  }));
}
