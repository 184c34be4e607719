// The one gate. Every page, server action and route gets its context here, for a workspace and a role.
import { headers } from "next/headers";
import { notFound, redirect, unstable_rethrow } from "next/navigation";
import type { z } from "zod";
import { InputError, UsageError } from "@/lib/core/problem";
import { inDeskWords } from "@/lib/desks/wording";
import { may, type Role } from "@/lib/workflow/access/roles";
import { type Context, contextOf, sharedStore } from "@/lib/workflow/context";
import { knownFailure } from "@/lib/workflow/failure";
import { fillSample } from "@/lib/workflow/sample";
import { findWorkspace, presentName, SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";
import { currentVisitor, type Visitor } from "./visitor";
import { pageClock } from "./zone";

export { may };
export type RoleContext = Context & Omit<Visitor, "name" | "roleIn"> & { role: Role };
export type ActionResult<Value> = { ok: true; value: Value } | { ok: false; message: string };

type Needs = Role | "server admin";

export class AccessError extends Error {
  constructor(
    message: string,
    readonly status: 401 | 403,
  ) {
    super(message);
  }
}

/** A workspace that the visitor may not see is one that does not exist, so that no client learns of another. */
async function contextFor({ name, roleIn, ...visitor }: Visitor, workspaceName: string): Promise<RoleContext> {
  const store = sharedStore();
  const role = roleIn(presentName(store, workspaceName)) ?? notFound();
  const workspace = findWorkspace(store, workspaceName) ?? notFound();
  pageClock().zone = workspace.timezone;
  if (workspace.name === SAMPLE_WORKSPACE) await fillSample(store, workspace);
  return { ...contextOf(store, workspace, name), ...visitor, role };
}

export const offersSample = ({ workspace, workspaces }: RoleContext) =>
  workspace.name !== SAMPLE_WORKSPACE && workspaces().includes(SAMPLE_WORKSPACE);

/** For a page. Whoever may not see it is led to sign in, or to their account's page, which says why. */
export async function requireContext(workspaceName: string, role: Role): Promise<RoleContext> {
  const visitor = await currentVisitor();
  if (!visitor) redirect(`/sign-in?${new URLSearchParams({ next: (await headers()).get("x-tieout-url") ?? "/" })}`);
  const context = await contextFor(visitor, workspaceName);
  if (!may(context, role)) redirect(`/${context.workspace.name}/account?needs=${role}`);
  return context;
}

/** Whatever takes more than a viewer is kept as an event, and an event needs a name. */
async function requireSigned(workspaceName: string, needs: Needs): Promise<RoleContext> {
  const role = needs === "server admin" ? "admin" : needs;
  const visitor = await currentVisitor();
  if (!visitor) throw new AccessError("You are not signed in. Reload the page to sign in.", 401);
  const context = await contextFor(visitor, workspaceName);
  if (!may(context, role)) throw new AccessError(`This needs the ${role} role, and yours is ${context.role}.`, 403);
  if (needs === "server admin" && !context.runsServer)
    throw new AccessError("This needs the admin role in every workspace, and you have it only in some.", 403);
  if (role !== "viewer" && visitor.name === "") {
    throw new AccessError("Give your name first, at the foot of the sidebar: each act is signed with it.", 403);
  }
  return context;
}

/** A fault that the person can mend, or one of the store that they should hear of. Any other is thrown on. */
function refusalOf(error: unknown): { message: string; status: number } {
  unstable_rethrow(error);
  if (error instanceof AccessError) return { message: error.message, status: error.status };
  if (error instanceof InputError || error instanceof UsageError) return { message: error.message, status: 400 };
  const message = knownFailure(error);
  if (message === null) throw error;
  console.error(message);
  return { message, status: 503 };
}

export function refusalResponse(error: unknown): Response {
  const { message, status } = refusalOf(error);
  return Response.json({ message }, { status });
}

/** A server action: authorise, validate, run. */
export function action<Schema extends z.ZodType, Value>(
  needs: Needs,
  schema: Schema,
  run: (context: RoleContext, input: z.output<Schema>) => Value | Promise<Value>,
) {
  return async (workspaceName: string, input: z.input<Schema>): Promise<ActionResult<Value>> => {
    let zone = "UTC";
    try {
      const context = await requireSigned(String(workspaceName), needs);
      zone = context.workspace.timezone;
      const parsed = schema.safeParse(input);
      if (!parsed.success) throw new InputError(parsed.error.issues.map(({ message }) => message).join(" "));
      return { ok: true, value: await run(context, parsed.data) };
    } catch (error) {
      return { ok: false, message: inDeskWords(refusalOf(error).message, [], zone) };
    }
  };
}

/** A route handler under /WORKSPACE. The server has checked a mutation's origin before it gets here. */
export function route<Params extends { workspace: string } = { workspace: string; desk: string }>(
  role: Role,
  run: (context: RoleContext, request: Request, params: Params) => Response | Promise<Response>,
) {
  return async (request: Request, segment: { params: Promise<Params> }): Promise<Response> => {
    try {
      const params = await segment.params;
      return await run(await requireSigned(params.workspace, role), request, params);
    } catch (error) {
      return refusalResponse(error);
    }
  };
}
