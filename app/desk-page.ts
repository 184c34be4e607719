// What every page under /WORKSPACE/DESK starts with.
import { notFound } from "next/navigation";
import { z } from "zod";
import type { Desk } from "@/lib/desks/desk";
import { DESKS, findDesk } from "@/lib/desks/registry";
import type { Role } from "@/lib/workflow/access/roles";
import { requireContext, type RoleContext } from "./access";

export interface DeskPageProps<More = object> {
  params: Promise<{ workspace: string; desk: string } & More>;
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export async function requireDesk(
  params: DeskPageProps["params"],
  role: Role,
): Promise<{ context: RoleContext; desk: Desk }> {
  const { workspace, desk } = await params;
  return { context: await requireContext(workspace, role), desk: findDesk(desk) ?? notFound() };
}

/** For an action's input: a desk's name in, the desk out. */
export const deskSchema = z.string().transform((name, { issues }) => {
  const desk = findDesk(name);
  if (desk) return desk;
  issues.push({ code: "custom", input: name, message: `The desks are ${DESKS.map((one) => one.name).join(", ")}.` });
  return z.NEVER;
});
