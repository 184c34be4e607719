// A workspace's policy for a desk, in every version that it has had.
import { z } from "zod";
import { insertPolicy, policyRows } from "@/db/workspaces";
import { InputError } from "@/lib/core/problem";
import type { Desk } from "@/lib/desks/desk";
import { splitInvented } from "@/lib/desks/policy-invented";
import { policyBodySchema, settingsOf } from "@/lib/desks/policy-settings";
import { type Context, deskKey } from "../context";
import { ENGINE } from "../records/events";
import { SAMPLE_WORKSPACE } from "../workspaces";

export interface PolicyVersion<Policy = unknown> {
  version: number;
  policy: Policy;
  actor: string;
  at: number;
}

type PolicyOwner<Policy> = Pick<Desk<Policy>, "name" | "policySchema">;

export function parsePolicy<Policy>(desk: PolicyOwner<Policy>, body: unknown): Policy {
  const parsed = desk.policySchema.safeParse(body);
  if (!parsed.success)
    throw new InputError(`This is not a valid ${desk.name} policy.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** Newest first. The defaults are stored on first use, so that a later release's defaults never change a workspace. */
export function policyVersions<Policy>(
  context: Context,
  desk: PolicyOwner<Policy>,
): [PolicyVersion<Policy>, ...PolicyVersion<Policy>[]] {
  const key = deskKey(context, desk.name);
  const [newest, ...older] = policyRows(context.store, key).map(({ version, body, actor, at }) => ({
    version,
    policy: desk.policySchema.parse(JSON.parse(body)),
    actor,
    at,
  }));
  if (newest) return [newest, ...older];
  context.store.write(() => {
    if (policyRows(context.store, key).length > 0) return;
    insertPolicy(context.store, {
      ...key,
      version: 1,
      body: JSON.stringify(desk.policySchema.parse({})),
      actor: ENGINE,
      at: Date.now(),
    });
  });
  return policyVersions(context, desk);
}

export function currentPolicy<Policy>(context: Context, desk: PolicyOwner<Policy>): PolicyVersion<Policy> {
  return policyVersions(context, desk)[0];
}

/** A policy as this workspace's pages show it, and what they leave out. */
export function policyOnPage<Policy>({ workspace }: Context, desk: PolicyOwner<Policy>, policy: Policy) {
  const settings = workspace.name === SAMPLE_WORKSPACE ? [] : settingsOf(desk.policySchema);
  return splitInvented(settings, policyBodySchema.parse(policy));
}
