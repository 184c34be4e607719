// Remembers which of a file's columns a user pointed to, so that the next file needs no `--map`.
import { z } from "zod";
import { columnChoiceRows, deleteColumnChoices, saveColumnChoice } from "@/db/imports";
import { maskCardNumbers } from "@/lib/core/card-number";
import { headerKey } from "@/lib/core/columns";
import type { Locale, ReadHints } from "@/lib/core/document";
import { InputError } from "@/lib/core/problem";
import type { Desk } from "@/lib/desks/desk";
import { DESKS } from "@/lib/desks/registry";
import { FORMATS } from "@/lib/intake/ledger/formats";
import { WORD_MEANINGS } from "@/lib/intake/ledger/formats/native";
import type { Context } from "../context";
import { appendEvent } from "../records/events";
import { takesLedger } from "./summary";

/** For each field: the header given now, then those remembered, newest first. An empty one first says that no column serves. */
export function chosenHeaders(
  { store, workspace }: Context,
  scope: string,
  map: Locale["map"] = {},
): Record<string, string[]> {
  const given = Object.values(map);
  const chosen = new Map(Object.entries(map).map(([field, header]) => [field, [header]]));
  for (const { field, header } of columnChoiceRows(store, workspace.id, scope)) {
    if (header === "" || !given.includes(header)) chosen.set(field, [...(chosen.get(field) ?? []), header]);
  }
  return Object.fromEntries(chosen);
}

export function withRememberedColumns(context: Context, desk: string, hints: ReadHints & Locale): ReadHints {
  const map = chosenHeaders(context, desk, hints.map);
  return Object.keys(map).length === 0 ? hints : { ...hints, map };
}

const showChoice = (field: string, header: string) =>
  header === "" ? `no column as ${field}` : `"${header}" as ${field}`;

export function rememberColumns(context: Context, scope: string, map: Locale["map"] = {}): void {
  const { store, workspace } = context;
  const known = chosenHeaders(context, scope);
  const fresh = Object.entries(map).filter(([field, header]) => known[field]?.[0] !== header);
  if (fresh.length === 0) return;
  store.write(() => {
    for (const [field, header] of fresh)
      saveColumnChoice(store, {
        workspaceId: workspace.id,
        scope,
        field,
        header: maskCardNumbers(header),
        at: Date.now(),
      });
    const summary = `Remembered for ${scope}: ${fresh.map((pair) => showChoice(...pair)).join(", ")}.`;
    appendEvent(context, { kind: "columns", summary: maskCardNumbers(summary) });
  });
}

/** Words are remembered as columns are, with the meaning in the field's place. */
export const WORDS_SCOPE = "ledger-words";

const FIELDS = new Map<string, readonly string[]>([
  ...DESKS.map(
    ({ name, tables }) => [name, tables.flatMap(({ columns }) => columns.map((column) => column.name))] as const,
  ),
  ...FORMATS.map(({ name, headers }) => [`ledger:${name}`, Object.keys(headers)] as const),
  [WORDS_SCOPE, WORD_MEANINGS],
]);

export const columnSchema = z.object({ scope: z.string(), field: z.string(), header: z.string().trim().max(200) });
export type Column = z.infer<typeof columnSchema>;

/** An empty header says that the field is not in the file. */
export function rememberedColumns({ store, workspace }: Context, desk?: string): Column[] {
  const isOfDesk = (scope: string) =>
    desk === undefined || scope === desk || (takesLedger(desk) && scope.startsWith("ledger"));
  return [...FIELDS.keys()]
    .filter(isOfDesk)
    .flatMap((scope) =>
      columnChoiceRows(store, workspace.id, scope).map(({ field, header }) => ({ scope, field, header })),
    );
}

/** Gives how many were forgotten. What was imported with them stays. */
export function forgetColumns(context: Context, which: Pick<Column, "scope"> & Partial<Column>): number {
  return context.store.write(() => {
    const gone = deleteColumnChoices(context.store, context.workspace.id, which);
    if (gone.length === 0)
      throw new InputError(`Nothing is remembered for ${[which.scope, which.field].filter(Boolean).join(" ")}.`);
    const summary = `Forgot for ${which.scope}: ${gone.map(({ field, header }) => showChoice(field, header)).join(", ")}.`;
    appendEvent(context, { kind: "columns", summary });
    return gone.length;
  });
}

const isFurtherColumn = ({ tables }: Desk, field: string) =>
  tables.some((spec) => spec.more?.([field]).some(({ name }) => name === field));

export function checkColumn(scope: string, field: string): void {
  const fields = FIELDS.get(scope);
  if (!fields) throw new InputError(`"${scope}" is none of ${[...FIELDS.keys()].join(", ")}.`);
  if (!fields.includes(field) && !DESKS.some((desk) => desk.name === scope && isFurtherColumn(desk, field)))
    throw new InputError(`${scope} has no field "${field}". Its fields are ${[...new Set(fields)].join(", ")}.`);
}

/** In place of the header `was`, or else of all that the field had. */
export function replaceColumn(context: Context, { scope, field, header }: Column, was?: string): void {
  checkColumn(scope, field);
  context.store.write(() => {
    if (scope !== WORDS_SCOPE || was !== undefined)
      deleteColumnChoices(context.store, context.workspace.id, { scope, field, header: was });
    rememberColumns(context, scope, { [field]: scope === WORDS_SCOPE ? headerKey(header) : header });
  });
}
