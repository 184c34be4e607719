// Joins a batch's drawers to their items, and writes each drawer out as a case.
import { closestSpec } from "@/lib/core/columns";
import type { ReadHints } from "@/lib/core/document";
import { InputError, type Refusal } from "@/lib/core/problem";
import type { Table, TableSpec } from "@/lib/core/table";
import type { Documents } from "@/lib/desks/desk";
import type { CashPolicy } from "../policy";
import { type Drawer, ITEMS_REFUSED, panelsOf, printCase } from "../print";
import { type Cells, readRows } from "./cells";
import { drawerId, readDrawer, readItem } from "./rows";
import { DRAWERS, ITEMS } from "./specs";

interface Held {
  drawer: Drawer;
  name: string;
  part: number;
  /** Rows of the items table that name this drawer and were refused. */
  refusedItems: number;
}

const NO_DRAWER =
  "No drawer that was read in this batch has this branch, station and date. Send the drawers and their items together.";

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
  // An item with a misspelt station may be the cause of any drawer that is out by its size.
  const straySizes = new Set<number>();
  const itemTables = each(ITEMS, (cells) => {
    // Counted as refused until it has been read, since a refusal leaves this function at once.
    unplaced += 1;
    const owner = held.get(drawerId(cells));
    unplaced -= 1;
    if (!owner) {
      const { amount, source } = readItem(cells);
      straySizes.add(Math.abs(amount)).add(Math.abs(amount - (source ?? 0)));
      return cells.refuse(undefined, NO_DRAWER);
    }
    owner.refusedItems += 1;
    (owner.drawer.items ??= []).push(readItem(cells, owner.drawer.currency));
    owner.refusedItems -= 1;
  });

  const documents = [...held.values()].map(({ drawer, name, part, refusedItems }) => {
    const items = itemTables.length > 0 ? (drawer.items ?? []) : null;
    const panels = panelsOf({ ...drawer, items });
    const mayBeStray = straySizes.has(Math.abs(drawer.counted - drawer.system));
    if (refusedItems + unplaced > 0 || mayBeStray || itemTables.includes(false)) panels.header?.push(ITEMS_REFUSED);
    return { name, part, form: "table" as const, text: printCase(drawer.id, panels) };
  });
  return { documents, refused, warnings: [] };
}
