// Fills the sample workspace from the shipped data, on its first use.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { packagePath } from "@/lib/package-root";
import { updateWorkspace, workspaceNamed } from "@/db/workspaces";
import type { Desk } from "@/lib/desks/desk";
import { DESKS } from "@/lib/desks/registry";
import { readDocuments } from "@/lib/intake/documents";
import { readPaths } from "@/lib/intake/paths";
import { type Context, contextOf, type Store, type Workspace } from "./context";
import { parseDeskRecords } from "./import/desk-records";
import { MEASURED_DESKS } from "./evals/measured";
import { loadShippedEvals } from "./evals/shipped";
import { ENGINE } from "./records/events";
import { importLedger } from "./import/ledger";
import { currentPolicy } from "./supervision/policy";
import { savePolicy } from "./supervision/policy-change";
import { workDocuments } from "./import/documents";
import { SAMPLE_WORKSPACE } from "./workspaces";

async function workFolder(context: Context, desk: Desk, folder: string): Promise<void> {
  if (!existsSync(folder)) return;
  const inside = (name: string) => [path.join(/*turbopackIgnore: true*/ folder, name)].find(existsSync);
  const [ledger, records, policy] = ["ledger.csv", "desk-records.json", "policy.json"].map(inside);
  if (policy) savePolicy(context, desk.name, JSON.parse(readFileSync(policy, "utf8")));
  if (ledger) await importLedger(context, [ledger], {});
  const hints = { deskRecords: records ? parseDeskRecords(records, readFileSync(records, "utf8")) : undefined };
  const { files } = await readPaths([inside("inbox") ?? folder]);
  const { documents, rows } = await readDocuments(files, desk, hints, currentPolicy(context, desk).policy);
  await workDocuments(context, desk.name, documents, hints, undefined, { rows, names: files.map(({ name }) => name) });
}

const fills = new WeakMap<Store, Map<string, Promise<void>>>();

/** Every fill can be repeated, so one that was killed, or two at once, end with the same workspace. */
function once(store: Store, part: string, fill: () => Promise<void>): Promise<void> {
  const started = fills.get(store) ?? new Map<string, Promise<void>>();
  fills.set(store, started);
  const filling =
    started.get(part) ??
    fill().catch((error: unknown) => {
      started.delete(part);
      throw error;
    });
  started.set(part, filling);
  return filling;
}

export function fillSample(store: Store, workspace: Workspace): Promise<void> {
  return once(store, "records", async () => {
    if (workspaceNamed(store, workspace.name)?.filledAt) return;
    const context = contextOf(store, workspace, ENGINE);
    for (const desk of DESKS) {
      await workFolder(context, desk, packagePath("data", desk.name, "corpora", "sample"));
      await workFolder(context, desk, packagePath("data", desk.name, "showcase"));
    }
    updateWorkspace(store, workspace.id, { filledAt: Date.now() });
  });
}

/** Apart from the records, because grading takes seconds and only a report needs it. Another workspace is left alone. */
export async function fillSampleRuns({ store, workspace }: Context, deskName?: string): Promise<void> {
  if (workspace.name !== SAMPLE_WORKSPACE) return;
  for (const measured of MEASURED_DESKS.filter(({ desk }) => desk.name === (deskName ?? desk.name))) {
    await once(store, measured.desk.name, () => loadShippedEvals(contextOf(store, workspace, ENGINE), [measured]));
  }
}
