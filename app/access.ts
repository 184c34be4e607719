// The one gate. Every page, server action and route gets its context here, for a workspace and a role.
import { notFound } from "next/navigation";
import type { z } from "zod";
import { InputError, UsageError } from "@/lib/core/problem";
import { type Context, contextOf, sharedStore } from "@/lib/workflow/context";
import { fillSample } from "@/lib/workflow/sample";
import { findWorkspace, SAMPLE_WORKSPACE } from "@/lib/workflow/workspaces";
import { currentVisitor, type Role, ROLES } from "./visitor";

export type RoleContext = Context & { role: Role };
export type ActionResult<Value> = { ok: true; value: Value } | { ok: false; message: string };

class AccessError extends Error {}

export function may({ role }: { role: Role }, needed: Role): boolean {
  return ROLES.indexOf(role) >= ROLES.indexOf(needed);
}

export async function requireContext(workspaceName: string, role: Role): Promise<RoleContext> {
  const visitor = await currentVisitor();
  if (!may(visitor, role)) throw new AccessError(`This needs the ${role} role, and yours is ${visitor.role}.`);
  const store = sharedStore();
  const workspace = findWorkspace(store, workspaceName) ?? notFound();
  if (workspace.name === SAMPLE_WORKSPACE) await fillSample(store, workspace);
  return { ...contextOf(store, workspace, visitor.name), role: visitor.role };
}

/** Whatever takes more than a viewer is kept as an event, and an event needs a name. */
async function requireSigned(workspaceName: string, role: Role): Promise<RoleContext> {
  const context = await requireContext(workspaceName, role);
  if (role !== "viewer" && context.actor === "") {
    throw new AccessError("Give your name first, at the foot of the sidebar: each act is signed with it.");
  }
  return context;
}

/** The message of a fault that the person can mend. Any other is thrown on. */
function messageOf(error: unknown): string {
  if (error instanceof InputError || error instanceof UsageError || error instanceof AccessError) return error.message;
  throw error;
}

/** A server action: authorise, validate, run. */
export function action<Schema extends z.ZodType, Value>(
  role: Role,
  schema: Schema,
  run: (context: RoleContext, input: z.output<Schema>) => Value | Promise<Value>,
) {
  return async (workspaceName: string, input: z.input<Schema>): Promise<ActionResult<Value>> => {
    try {
      const context = await requireSigned(String(workspaceName), role);
      const parsed = schema.safeParse(input);
      if (!parsed.success) throw new InputError(parsed.error.issues.map(({ message }) => message).join(" "));
      return { ok: true, value: await run(context, parsed.data) };
    } catch (error) {
      return { ok: false, message: messageOf(error) };
    }
  };
}

/** A route handler under /WORKSPACE. */
export function route<Params extends { workspace: string } = { workspace: string; desk: string }>(
  role: Role,
  run: (context: RoleContext, request: Request, params: Params) => Response | Promise<Response>,
) {
  return async (request: Request, segment: { params: Promise<Params> }): Promise<Response> => {
    try {
      if (request.method !== "GET" && request.method !== "HEAD") requireSameOrigin(request);
      const params = await segment.params;
      return await run(await requireSigned(params.workspace, role), request, params);
    } catch (error) {
      return Response.json({ message: messageOf(error) }, { status: error instanceof AccessError ? 403 : 400 });
    }
  };
}

/** Next makes this check for server actions, but not for routes. */
function requireSameOrigin({ headers }: Request): void {
  const origin = headers.get("origin") ?? "";
  if (!URL.canParse(origin) || new URL(origin).host !== headers.get("host")) {
    throw new AccessError("This request did not come from the dashboard's own pages.");
  }
}
