"use server";
// Makes a workspace.
import { z } from "zod";
import { action } from "./gate";
import { InputError } from "@/lib/core/problem";
import { ensureWorkspace, findWorkspace } from "@/lib/workflow/workspaces";

export const addWorkspace = action("server admin", z.object({ name: z.string() }), ({ store, actor }, { name }) => {
  if (findWorkspace(store, name)) throw new InputError(`There is a workspace named ${name} already.`);
  ensureWorkspace(store, name, actor);
});
