// Finds and creates workspaces.
import { allWorkspaces, insertWorkspace, workspaceNamed } from "@/db/workspaces";
import { UsageError } from "@/lib/core/problem";
import { contextOf, type Store, type Workspace } from "./context";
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

/** Creates the workspace when there is none of that name. */
export function ensureWorkspace(store: Store, name: string, actor = ENGINE): Workspace {
  function create(): Workspace {
    const workspace = insertWorkspace(store, checkWorkspaceName(name), name === SAMPLE_WORKSPACE ? SAMPLE_CLOCK : null);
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

export function workspaceNames(store: Store): string[] {
  return [...new Set([...BUILT_IN, ...allWorkspaces(store).map(({ name }) => name)])];
}
