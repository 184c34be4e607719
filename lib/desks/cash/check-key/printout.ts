// The gate's own reading of a case's panels and header.
import { centsIn } from "../../check-key/cents";
import { cellsOf } from "../../check-key/documents";
import { Fault } from "../../check-key/keys";

export interface Printout {
  text: string;
  /** Each printed panel's lines, by its number. */
  panels: Map<number, string[]>;
}

export interface Header {
  station: string;
  date: string;
  difference: number;
  differenceLine: string;
}

export function readPrintout(text: string): Printout {
  const panels = new Map<number, string[]>();
  let lines: string[] = [];
  for (const line of text.split("\n")) {
    const number = /^PANEL (\d)\b/.exec(line)?.[1];
    if (number) panels.set(Number(number), (lines = []));
    else lines.push(line);
  }
  return { text, panels };
}

export function labelled({ panels }: Printout, panel: number, label: string): string | undefined {
  return panels.get(panel)?.find((line) => line.trim().startsWith(label));
}

/** A panel's table rows: its lines that have this many cells and an amount. */
export function rowsOf({ panels }: Printout, panel: number, width: number): { line: string; cells: string[] }[] {
  return (panels.get(panel) ?? [])
    .map((line) => ({ line, cells: cellsOf(line) }))
    .filter(({ line, cells }) => cells.length === width && /\d\.\d\d/.test(line));
}

export function readHeader(printout: Printout): Header {
  const line = (label: string) => {
    const found = labelled(printout, 1, label);
    if (found === undefined) throw new Fault(`panel 1 has no line "${label}"`);
    return found;
  };
  const value = (label: string) => line(label).trim().slice(label.length).trim();
  const difference = centsIn(value("Counted closing balance")) - centsIn(value("System closing balance"));
  if (difference !== centsIn(value("Difference"))) throw new Fault("the printed difference is not counted less system");
  if (difference === 0) throw new Fault("the drawer balances, so it gets no record");
  return {
    station: `${value("Branch")}/${value("Station")}`,
    date: value("Business date"),
    difference,
    differenceLine: line("Difference"),
  };
}
