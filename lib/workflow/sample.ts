// Fills the sample workspace from the shipped data, on its first use.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/db/package-root";
import { markFilled, workspaceNamed } from "@/db/workspaces";
import type { Desk } from "@/lib/desks/desk";
import { DESKS } from "@/lib/desks/registry";
import { readDocuments } from "@/lib/intake/documents";
import { readPaths } from "@/lib/intake/paths";
import { type Context, contextOf, type Store, type Workspace } from "./context";
import { parseDeskRecords } from "./desk-records";
import { loadShippedEvals } from "./evals/shipped";
import { ENGINE } from "./events";
import { importLedger } from "./import-ledger";
import { currentPolicy } from "./policy";
import { workDocuments } from "./work";

async function workFolder(context: Context, desk: Desk, folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  const inside = (name: string) => [path.join(/*turbopackIgnore: true*/ folder, name)].find(existsSync);
  const [ledger, records] = [inside("ledger.csv"), inside("desk-records.json")];
  if (ledger) await importLedger(context, [ledger], {});
  const hints = { deskRecords: records ? parseDeskRecords(records, readFileSync(records, "utf8")) : undefined };
  const { files } = await readPaths([inside("inbox") ?? folder]);
  const { documents } = await readDocuments(files, desk, hints, currentPolicy(context, desk).policy);
  await workDocuments(context, desk.name, documents, hints);
}

/** Every step can be repeated, so a fill that was killed, or two at once, end with the same workspace. */
async function fill(store: Store, workspace: Workspace): Promise<void> {
  const context = contextOf(store, workspace, ENGINE);
  if (!workspaceNamed(store, workspace.name)?.filledAt) {
    for (const desk of DESKS) {
      await workFolder(context, desk, packagePath("data", desk.name, "corpora", "sample"));
      await workFolder(context, desk, packagePath("data", desk.name, "showcase"));
    }
    markFilled(store, workspace.id);
  }
  await loadShippedEvals(context);
}

const fills = new WeakMap<Store, Promise<void>>();

export function fillSample(store: Store, workspace: Workspace): Promise<void> {
  const filling =
    fills.get(store) ??
    fill(store, workspace).catch((error: unknown) => {
      fills.delete(store);
      throw error;
    });
  fills.set(store, filling);
  return filling;
}
