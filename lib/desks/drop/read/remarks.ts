// What each part of the reader adds to a reading besides its facts.
import type { Reading } from "../../desk";

export type Remarks = Pick<Reading, "spans" | "doubts" | "warnings" | "passedOver">;

export function noRemarks(): Remarks {
  return { spans: {}, doubts: [], warnings: [], passedOver: [] };
}

const LONGEST_QUOTATION = 160;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim().normalize();
}

export function quoted(text: string): string {
  const line = oneLine(text);
  return `"${line.length > LONGEST_QUOTATION ? `${line.slice(0, LONGEST_QUOTATION)}…` : line}"`;
}
