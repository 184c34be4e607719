// Finds, creates and changes workspaces.
import { z } from "zod";
import { allWorkspaces, insertWorkspace, updateWorkspace, workspaceNamed } from "@/db/workspaces";
import { UsageError } from "@/lib/core/problem";
import { typedZoneSchema } from "@/lib/core/typed";
import { type Context, contextOf, type Store, type Workspace } from "./context";
import { appendEvent, ENGINE } from "./records/events";

export const DEFAULT_WORKSPACE = "default";
export const SAMPLE_WORKSPACE = "sample";
const BUILT_IN = [DEFAULT_WORKSPACE, SAMPLE_WORKSPACE];

/** Later than every shipped document, so that the sample looks the same on any day. */
const SAMPLE_CLOCK = Date.parse("2026-10-01T09:00:00Z");

/** The dashboard's own top-level paths. */
const RESERVED = new Set(["api", "sign-in"]);

export function checkWorkspaceName(name: string): string {
  if (!/^[a-z0-9][a-z0-9_-]{0,39}$/i.test(name)) {
    throw new UsageError(`"${name}" cannot name a workspace: use up to 40 letters, digits, hyphens and underscores.`);
  }
  if (RESERVED.has(name.toLowerCase()))
    throw new UsageError(`"${name}" is a page of the dashboard. Choose another workspace name.`);
  return name;
}

/** Names that differ only in letter case would be taken for each other. */
export function checkNameIsFree(store: Store, name: string, own?: Workspace): string {
  checkWorkspaceName(name);
  const known = [...BUILT_IN, ...allWorkspaces(store).flatMap((one) => [one.name, ...one.formerNames])];
  const taken = known.find((one) => one.toLowerCase() === name.toLowerCase() && presentName(store, one) !== own?.name);
  if (taken === undefined) return name;
  const holder = presentName(store, taken);
  throw new UsageError(
    holder === taken
      ? `There is a workspace named ${taken} already.`
      : `${taken} is an earlier name of the workspace ${holder}, and still leads there.`,
  );
}

/** Creates the workspace when there is none of that name. */
export function ensureWorkspace(store: Store, name: string, actor = ENGINE): Workspace {
  function create(): Workspace {
    if (!BUILT_IN.includes(name)) checkNameIsFree(store, name);
    const workspace = insertWorkspace(store, name, name === SAMPLE_WORKSPACE ? SAMPLE_CLOCK : null);
    if (!BUILT_IN.includes(name))
      appendEvent(contextOf(store, workspace, actor), { kind: "workspace", summary: `Created the workspace ${name}.` });
    return workspace;
  }
  return workspaceNamed(store, name) ?? store.write(() => workspaceNamed(store, name) ?? create());
}

/** `default` and `sample` always exist. */
export function findWorkspace(store: Store, name: string): Workspace | undefined {
  return BUILT_IN.includes(name) ? ensureWorkspace(store, name) : workspaceNamed(store, name);
}

export const presentName = (store: Store, name: string) => workspaceNamed(store, name)?.name ?? name;

export function workspaceNames(store: Store): string[] {
  const builtIn = BUILT_IN.map((name) => presentName(store, name));
  return [...new Set([...builtIn, ...allWorkspaces(store).map(({ name }) => name)])];
}

export const workspaceChangeSchema = z.object({
  name: z.string().trim().optional(),
  timezone: typedZoneSchema.optional(),
});

export function changeWorkspace(context: Context, change: z.infer<typeof workspaceChangeSchema>): void {
  const { store } = context;
  store.write(() => {
    const was = workspaceNamed(store, context.workspace.name) ?? context.workspace;
    const { name = was.name, timezone = was.timezone } = change;
    const changes = [
      { label: "Name", before: was.name, after: name },
      { label: "Time zone", before: was.timezone, after: timezone },
    ].filter(({ before, after }) => before !== after);
    if (changes.length === 0) return;
    if (name !== was.name && was.name === SAMPLE_WORKSPACE) throw new UsageError("The sample keeps its name.");
    if (name !== was.name) checkNameIsFree(store, name, was);
    const formerNames = name === was.name ? was.formerNames : [...new Set([...was.formerNames, was.name])];
    updateWorkspace(store, was.id, { name, timezone, formerNames });
    appendEvent(context, { kind: "workspace", summary: "Changed the workspace.", data: { changes } });
  });
}
