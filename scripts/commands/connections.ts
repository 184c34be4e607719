// `add`, `set`, `list` and `remove`, of sources, channels and webhooks alike.
import { text } from "node:stream/consumers";
import { z } from "zod";
import { type Family, isKind, whereOf } from "@/lib/connections/kinds";
import { flagOf } from "@/lib/core/words";
import { formatInstant, showInstant } from "@/lib/core/calendar";
import { UsageError } from "@/lib/core/problem";
import {
  addConnection,
  changeConnection,
  type ConnectionRow,
  type Given,
  removeConnection,
  requireConnection,
} from "@/lib/workflow/connections/connections";
import { type Health, healthOf, listConnections } from "@/lib/workflow/connections/health";
import type { Context } from "@/lib/workflow/context";
import { checkColumn, rememberColumns } from "@/lib/workflow/import/column-maps";
import { publicUrl } from "@/lib/workflow/settings";
import { commonOptionsSchema, openContext, pairsSchema, parseOptions, printLines, printTable, tell } from "./terminal";

export const listingSchema = commonOptionsSchema.extend({ json: z.boolean().optional() });

const optionsSchema = listingSchema
  .extend({ secretStdin: z.boolean().optional(), map: pairsSchema("write it as field=Header").optional() })
  .loose();

/** A secret is never an argument, which other users of the machine could read. */
async function parseGiven(options: unknown) {
  const { workspace, json, secretStdin, map, ...rest } = parseOptions(optionsSchema, options);
  const given: Given = {
    settings: z.record(z.string(), z.string()).parse(rest),
    secret: secretStdin ? await text(process.stdin) : undefined,
    wordFor: (name) => flagOf(name === "secret" ? "secretStdin" : name),
  };
  return { workspace, json, map, given };
}

function rememberMap(
  context: Context,
  { kind, settings: { desk } }: ConnectionRow,
  map?: Record<string, string>,
): void {
  if (!map) return;
  if (!desk) throw new UsageError(`--map is no setting of the kind ${kind}.`);
  for (const field of Object.keys(map)) checkColumn(desk.toLowerCase(), field);
  rememberColumns(context, desk.toLowerCase(), map);
}

function printed({ name, kind, state, path, settings, succeededAt, arrivedAt, error, waiting, failed }: Health) {
  const [last_success, last_arrival] = [succeededAt, arrivedAt].map((at) => at && formatInstant(at));
  return { name, kind, state, path, settings, last_success, last_arrival, error, waiting, failed };
}

export async function addCommand(kind = "", name = "", options: unknown): Promise<void> {
  if (!isKind(kind)) throw new UsageError(`There is no kind ${kind}.`);
  const { workspace, json, map, given } = await parseGiven(options);
  const context = await openContext(workspace, { create: true });
  const { row, madeSecret } = context.store.write(() => {
    const added = addConnection(context, kind, name, given);
    rememberMap(context, added.row, map);
    return added;
  });
  const health = healthOf(context.store, row);
  if (json) return printLines([JSON.stringify({ ...printed(health), secret: madeSecret })]);
  tell(`Added ${row.name}. It works while \`tieout serve\` runs.`);
  if (health.path)
    tell(
      `Have the provider post to this address${row.secret ? "" : ", and then give its signing secret with `tieout source set`"}:`,
    );
  if (madeSecret) tell("Its signing secret, which cannot be shown again:");
  printLines(health.path ? [publicUrl() + health.path] : madeSecret ? [madeSecret] : []);
}

export async function setCommand(family: Family, name: string, options: unknown): Promise<void> {
  const { workspace, map, given } = await parseGiven(options);
  if (Object.keys(given.settings).length === 0 && given.secret === undefined && !map)
    throw new UsageError("Give a setting to change. Add --help to see them.");
  const context = await openContext(workspace);
  context.store.write(() => {
    changeConnection(context, family, name, given);
    rememberMap(context, requireConnection(context, family, name), map);
  });
  tell(`Changed ${name}.`);
}

export async function listCommand(family: Family, options: unknown): Promise<void> {
  const { workspace, json } = parseOptions(listingSchema, options);
  const all = listConnections(await openContext(workspace), family);
  if (json) return printLines(all.map((one) => JSON.stringify(printed(one))));
  if (all.length === 0) return tell(`This workspace has no ${family}.`);
  printTable(
    [
      "Name",
      "Kind",
      "State",
      "Last success",
      "Waiting",
      family === "source" ? "Refused" : "Given up",
      "Where",
      "Error",
    ],
    all.map((one) => [
      ...[one.name, one.kind, one.state, one.succeededAt ? showInstant(one.succeededAt) : "never"],
      ...[String(one.waiting), String(one.failed), one.path ?? whereOf(one.settings), one.error ?? ""],
    ]),
  );
}

export async function removeCommand(family: Family, name: string, options: unknown): Promise<void> {
  removeConnection(await openContext(parseOptions(listingSchema, options).workspace), family, name);
  tell(`Removed ${name}.`);
}
