// Changes a desk's policy: first as a rehearsal, then as a new version.
import { isDeepStrictEqual } from "node:util";
import { countListed, listedIds } from "@/db/queue";
import { markDeskStale } from "@/db/stale";
import { insertPolicy } from "@/db/workspaces";
import { InputError } from "@/lib/core/problem";
import type { Desk, Outcome } from "@/lib/desks/desk";
import { differences } from "@/lib/desks/policy-differences";
import { policyBodySchema, settingsOf } from "@/lib/desks/policy-settings";
import { type Context, deskKey } from "../context";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { appendEvent } from "../records/events";
import { underPolicy } from "../records/readings";
import { catchUp } from "../records/refresh";
import { decideHeld, isRemoved, scopeOf } from "../records/scope";
import { answerChanges, type Change, changesIn } from "../records/store-derived";
import { currentPolicy, parsePolicy } from "./policy";

/** A page waits for the preview, so it looks at no more than this many of the most urgent records. */
const MOST_TRIED = 1000;
const BY_URGENCY = { sort: "urgency", descending: false } as const;
const OPEN = ["waiting", "flagged"] as const;

function addVersion(context: Context, desk: Desk, policy: unknown): number {
  const version = currentPolicy(context, desk).version + 1;
  const body = JSON.stringify(policy);
  insertPolicy(context.store, { ...deskKey(context, desk.name), version, body, actor: context.actor, at: Date.now() });
  return version;
}

export interface PolicyPreview {
  /** Waiting and flagged records, and how many of them were tried. */
  open: number;
  tried: number;
  /** A settled record keeps its own version, but is reopened where an open one that it rests on changes. */
  changed: {
    id: string;
    before: string | null;
    after: string | null;
    why: string;
    changes: Change[];
    reopens: boolean;
  }[];
}

export function previewPolicy(context: Context, deskName: string, body: unknown): PolicyPreview {
  const { store } = context;
  const live = liveDesk(deskName);
  const { desk } = live;
  const policy = parsePolicy(desk, body);
  catchUp(context, deskName);
  const filters = OPEN.map((status) => ({ ...deskKey(context, deskName), now: context.now(), status }));
  const ids = filters.flatMap((filter) => listedIds(store, filter, BY_URGENCY, MOST_TRIED)).slice(0, MOST_TRIED);
  const scope = scopeOf(context, live, { policy, reread: (row) => underPolicy(context, desk, policy, row) });
  const raising = new Set(ids.map((id) => scope.record(id).parentId ?? id));
  const open = [...raising].map((id) => scope.record(id));
  const changeOf = (id: string, held: Held | undefined, after: Outcome | undefined) => {
    const before = held?.outcome ?? undefined;
    const [was = null, is = null] = [before?.code, after?.code];
    // What only runs on reopens nothing.
    const running = held?.settled ? [] : (desk.runningFields ?? []);
    const changes =
      before && after
        ? [...answerChanges(desk, before, after), ...changesIn(running, before, after)]
        : [{ field: "code", before: was, after: is }];
    const why = after?.why ?? "It is no longer raised.";
    return changes.length === 0 ? [] : [{ id, before: was, after: is, why, changes, reopens: held?.settled ?? false }];
  };
  const changed = [...decideHeld(scope, open)].flatMap(({ held, outcome, companions = [] }) => {
    const stored = new Map(scope.companions(held.id).flatMap((one) => (isRemoved(one) ? [] : [[one.key, one]])));
    const raised = new Map(companions.map((one) => [one.key, one.outcome]));
    const keys = [...new Set([...stored.keys(), ...raised.keys()])];
    return [
      ...(held.outcome ? changeOf(held.key, held, outcome) : []),
      ...keys.flatMap((key) => changeOf(key, stored.get(key), raised.get(key))),
    ];
  });
  return { open: filters.reduce((sum, filter) => sum + countListed(store, filter), 0), tried: ids.length, changed };
}

/**
 * Gives the current version, which is new unless nothing differs. Open records are marked stale; settled ones keep
 * the version that decided them. `basedOn` is the version that the person edited.
 */
export function savePolicy(context: Context, deskName: string, body: unknown, basedOn?: number): number {
  const { store } = context;
  const { desk } = liveDesk(deskName);
  const policy = parsePolicy(desk, body);
  const key = deskKey(context, deskName);
  return store.write(() => {
    const current = currentPolicy(context, desk);
    if (basedOn !== undefined && basedOn !== current.version) {
      throw new InputError(
        `${current.actor} saved version ${current.version} while you were editing. Load the page again.`,
      );
    }
    if (isDeepStrictEqual(current.policy, policy)) return current.version;
    const version = addVersion(context, desk, policy);
    const [older, newer] = [policyBodySchema.parse(current.policy), policyBodySchema.parse(policy)];
    const changes = differences(settingsOf(desk.policySchema), older, newer);
    appendEvent(context, {
      kind: "policy",
      desk: deskName,
      summary: `Saved version ${version} of the ${deskName} policy.`,
      data: { changes: changes.map(({ setting, ...change }) => change) },
    });
    markDeskStale(store, key, "open");
    return version;
  });
}

/** Takes up one of the desk's own offers, as a new version of its policy. */
export function acceptOffer(context: Context, deskName: string, name: string): void {
  const { desk } = liveDesk(deskName);
  const offer = desk.offers?.find((one) => one.name === name);
  if (!offer) throw new InputError(`The ${deskName} desk offers no setting "${name}".`);
  context.store.write(() =>
    savePolicy(context, deskName, Object.assign({}, currentPolicy(context, desk).policy, offer.settings)),
  );
}
