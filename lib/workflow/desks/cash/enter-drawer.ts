// One drawer typed by hand. It takes the same path as a row of the drawers table.
import { z } from "zod";
import { maskCardNumbers } from "@/lib/core/card-number";
import { InputError } from "@/lib/core/problem";
import type { Table } from "@/lib/core/table";
import { cashDesk } from "@/lib/desks/cash";
import { DRAWERS, ITEMS } from "@/lib/desks/cash/tables/specs";
import type { Context } from "../../context";
import { currentPolicy } from "../../supervision/policy";
import { scopeOf } from "../../records/scope";
import { readArrivals, workAtOnce, workDocuments } from "../../import/documents";
import { liveCash } from "./live";
import { capitalised } from "@/lib/core/words";

const cellsSchema = z.record(z.string(), z.string().max(2000));

/** Both by the tables' column names. `items` is null when the person has not said that these are all of them. */
export const drawerFormSchema = z.object({
  drawer: cellsSchema,
  items: z.array(cellsSchema).max(100).nullable(),
  /** The answer to `replaces`. */
  ifHeld: z.enum(["replace", "keep-both"]).optional(),
});
export type DrawerForm = z.infer<typeof drawerFormSchema>;

function tableOf(name: string, { columns }: typeof DRAWERS, rows: Record<string, string>[]): Table {
  const header = columns.map((column) => column.name);
  const cellsOf = (row: Record<string, string>) => header.map((column) => maskCardNumbers(row[column] ?? ""));
  return { name, header, rows: rows.map((row, index) => ({ number: index + 1, cells: cellsOf(row) })) };
}

/** `Form, row 1, column system_balance` as the form shows it. */
function fieldNamed(where: string): string {
  const words = where
    .replace(/^Form(?:, row 1)?(?:, column )?/, "")
    .replace(/, row| column/g, "")
    .replaceAll("_", " ");
  return words && `${capitalised(words)}: `;
}

/** `id` is null for a drawer that balances. With `replaces`, nothing was stored, and the person must say what they mean. */
export type Entered = { id: string | null } | { replaces: { id: string; notes: string[] } };

/** Nothing is stored when any field is refused. */
export async function enterDrawer(context: Context, { drawer, items, ifHeld }: DrawerForm): Promise<Entered> {
  const tables = [tableOf("Form", DRAWERS, [drawer])];
  if (items)
    tables.push(
      tableOf(
        "Item",
        ITEMS,
        items.map((item) => ({ ...drawer, ...item })),
      ),
    );
  const { documents, refused } = cashDesk.fromTables(
    tables,
    { decimalMark: "." },
    currentPolicy(context, cashDesk).policy,
  );
  if (refused[0]) throw new InputError(`${fieldNamed(refused[0].where)}${refused[0].cause}`);
  const typed = documents.map(({ text, form }) => ({ name: "Typed by hand", text, form }));
  if (!ifHeld) {
    const arrivals = readArrivals(context, cashDesk.name, typed, {}, {});
    const { revised, changes } = context.store.rehearse(() => workAtOnce(context, cashDesk.name, arrivals));
    const notes = changes.map(({ id, fate, note }) =>
      fate === "revised" ? note.replace(/^[^:]*: /, "") : `${id}: ${note}`,
    );
    if (revised > 0) return { replaces: { id: changes[0]?.id ?? "", notes } };
  }
  const [id] = (await workDocuments(context, cashDesk.name, typed, {}, undefined, { apart: ifHeld === "keep-both" }))
    .recordIds;
  return { id: id === undefined ? null : scopeOf(context, liveCash).record(id).key };
}
