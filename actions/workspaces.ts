"use server";
// Makes a workspace, and changes one.
import { refresh } from "next/cache";
import { z } from "zod";
import { contextOf } from "@/lib/workflow/context";
import { changeWorkspace, checkNameIsFree, ensureWorkspace, workspaceChangeSchema } from "@/lib/workflow/workspaces";
import { action } from "./gate";

export const addWorkspace = action(
  "server admin",
  workspaceChangeSchema.extend({ name: z.string().trim() }),
  ({ store, actor }, { name, timezone }) =>
    store.write(() => {
      const workspace = ensureWorkspace(store, checkNameIsFree(store, name), actor);
      changeWorkspace(contextOf(store, workspace, actor), { timezone });
    }),
);

export const renameWorkspace = action("server admin", z.object({ name: z.string().trim() }), (context, change) =>
  changeWorkspace(context, change),
);

export const setZone = action("admin", workspaceChangeSchema.pick({ timezone: true }), (context, change) => {
  changeWorkspace(context, change);
  refresh();
});
