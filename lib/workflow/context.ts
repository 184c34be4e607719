// Who is acting, in which workspace, on which store: the first argument of every use case.
import { openStore, type Store } from "@/db/store";
import type { DeskKey, Workspace } from "@/db/workspaces";
import { dateAt, type Instant } from "@/lib/core/calendar";
import { loadSettings } from "./settings";

export { checkpointWhenQuiet } from "@/db/checkpoints";
export { packagePath } from "@/lib/package-root";
export type { Store, Workspace };

export interface Context {
  store: Store;
  workspace: Workspace;
  /** The name that events are signed with. */
  actor: string;
  /** The workspace's clock, which is the wall's unless it has a recorded one. */
  now(): Instant;
}

export function contextOf(store: Store, workspace: Workspace, actor: string): Context {
  return { store, workspace, actor, now: () => workspace.clock ?? Date.now() };
}

export function deskKey({ workspace }: Context, desk: string): DeskKey {
  return { workspaceId: workspace.id, desk };
}

declare global {
  // A server loads this module once for each of its bundles; they share one connection.
  var tieoutStore: Store | undefined;
}

/** The store in the data folder that the settings name, opened once for the process. */
export function sharedStore(): Store {
  globalThis.tieoutStore ??= openStore(loadSettings().TIEOUT_HOME);
  return globalThis.tieoutStore;
}

/** In the workspace's zone. */
export const todayIn = ({ now, workspace }: Context) => dateAt(now(), workspace.timezone);
