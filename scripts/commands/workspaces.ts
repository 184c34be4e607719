// `tieout workspace`.
import { sharedStore } from "@/lib/workflow/context";
import { changeWorkspace, findWorkspace, workspaceChangeSchema, workspaceNames } from "@/lib/workflow/workspaces";
import { commonOptionsSchema, openContext, parseOptions, printTable } from "./terminal";

export function listWorkspacesCommand(): void {
  const store = sharedStore();
  const rows = workspaceNames(store)
    .flatMap((name) => findWorkspace(store, name) ?? [])
    .map(({ name, timezone, formerNames }) => [name, timezone, formerNames.filter((one) => one !== name).join(", ")]);
  printTable(["Name", "Time zone", "Earlier names"], rows);
}

export async function setWorkspaceCommand(given: unknown): Promise<void> {
  const { workspace, ...change } = parseOptions(commonOptionsSchema.extend(workspaceChangeSchema.shape), given);
  changeWorkspace(await openContext(workspace), change);
  listWorkspacesCommand();
}
