// Joins a batch's drawers to their items, and writes each drawer out as a case.
import { closestSpec } from "@/lib/core/columns";
import type { ReadHints } from "@/lib/core/document";
import { InputError, type Refusal } from "@/lib/core/problem";
import type { Table, TableSpec } from "@/lib/core/table";
import type { Documents } from "@/lib/desks/desk";
import { placeKey } from "../decide/history";
import type { CashPolicy } from "../policy";
import { type Drawer, type Item, ITEM_KINDS, ITEMS_REFUSED, panelsOf, printCase } from "../print";
import { type Cells, readRows } from "./cells";
import { DRAWERS, ITEMS } from "./specs";

interface Held {
  drawer: Drawer;
  name: string;
  part: number;
  /** Rows of the items table that name this drawer and were refused. */
  refusedItems: number;
}

/** The same for a drawer however a spreadsheet has respelt its branch and station. */
function drawerId(cells: Cells): string {
  return [placeKey(cells.required("branch")), placeKey(cells.required("station")), cells.date()]
    .join("-")
    .toUpperCase();
}

function readDrawer(cells: Cells): Drawer {
  const { minor: system, currency } = cells.money("system_balance");
  const counted = cells.money("counted_balance", currency).minor;
  if (counted < 0) cells.refuse("counted_balance", "Counted cash cannot be negative.");
  return {
    id: cells.text("case_number").replace(/\s+/g, "-") || drawerId(cells),
    branch: cells.required("branch"),
    station: cells.required("station"),
    custodian: cells.text("custodian"),
    date: cells.date(),
    currency,
    opening: cells.text("opening_balance") ? cells.money("opening_balance", currency).minor : null,
    system,
    counted,
    items: null,
    notes: cells.text("notes"),
  };
}

const PLAIN_REFERENCE = { strap: /^(?:[A-Z]{3} )?\d{1,5}$/, other: /^[A-Z]{1,6}-?\d{1,12}$/i };
const PLAIN_WORDS = /^(?:\d{1,3} straps?|[\p{L} ,'-]*)$/u;
const PLAIN_STATUS = /^[\p{L} ,'-]*$/u;
const LONGEST_CELL = 120;

/** A cell that could be taken for an amount or a label is printed in quotation marks, inside which the reader sees none. */
function printable(cell: string, plain: RegExp): string {
  const text = cell.slice(0, LONGEST_CELL).replace(/[“”]/g, '"');
  return text === "" || plain.test(text) ? text : `“${text}”`;
}

function readItem(cells: Cells, currency: string): Item {
  const written = cells.required("kind");
  const kind =
    ITEM_KINDS.find((one) => one === written.toLowerCase()) ??
    cells.refuse("kind", `"${written}" is not one of ${ITEM_KINDS.join(", ")}.`);
  const hasSource = kind === "strap" || cells.text("source_amount") !== "";
  return {
    kind,
    reference: printable(cells.text("reference"), PLAIN_REFERENCE[kind === "strap" ? "strap" : "other"]) || "-",
    description: printable(cells.text("description"), PLAIN_WORDS),
    amount: cells.money("amount", currency).minor,
    source: hasSource ? cells.money("source_amount", currency).minor : null,
    status: printable(cells.text("status"), PLAIN_STATUS),
  };
}

export function casesFromTables(tables: Table[], hints: ReadHints, policy: CashPolicy): Documents {
  const refused: Refusal[] = [];
  const held = new Map<string, Held>();
  const each = (spec: TableSpec, read: (cells: Cells, table: Table) => void) =>
    tables
      .filter((table) => closestSpec(table.header, [DRAWERS, ITEMS], hints.map) === spec)
      .map((table) => {
        try {
          refused.push(...readRows(table, spec, hints, policy, (cells) => read(cells, table)));
          // The cells of a broken row cannot say whose it was.
          return !table.broken?.length;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          refused.push({ where: table.name, cause: error.message });
          return false;
        }
      });

  each(DRAWERS, (cells, { name }) => {
    const [key, drawer] = [drawerId(cells), readDrawer(cells)];
    const first = held.get(key);
    if (!first) held.set(key, { drawer, name, part: cells.row.number, refusedItems: 0 });
    else if (JSON.stringify(first.drawer) !== JSON.stringify(drawer))
      cells.refuse(
        undefined,
        `${first.name}, row ${first.part} has this drawer and date with other values. Keep one, or give each shift its own station name.`,
      );
  });
  let unplaced = 0;
  const itemTables = each(ITEMS, (cells) => {
    // Counted as refused until it has been read, since a refusal leaves this function at once.
    unplaced += 1;
    const owner = held.get(drawerId(cells));
    unplaced -= 1;
    if (!owner)
      return cells.refuse(
        undefined,
        "No drawer in this batch has this branch, station and date. Send the drawers and their items together.",
      );
    owner.refusedItems += 1;
    (owner.drawer.items ??= []).push(readItem(cells, owner.drawer.currency));
    owner.refusedItems -= 1;
  });

  const documents = [...held.values()].map(({ drawer, name, part, refusedItems }) => {
    const items = itemTables.length > 0 ? (drawer.items ?? []) : null;
    const panels = panelsOf({ ...drawer, items });
    if (refusedItems + unplaced > 0 || itemTables.includes(false)) panels.header?.push(ITEMS_REFUSED);
    return { name, part, form: "table" as const, text: printCase(drawer.id, panels) };
  });
  return { documents, refused, warnings: [] };
}
