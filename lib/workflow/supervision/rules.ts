// Standing rules at work. They wait until nothing is left to decide, so that none confirms a passing answer.
import { createHash } from "node:crypto";
import { countListed } from "@/db/queue";
import { recordIfHeld } from "@/db/records";
import { countCandidates, takeCandidate } from "@/db/rules";
import { countStale, isStale, markRecordStale } from "@/db/stale";
import { InputError } from "@/lib/core/problem";
import { isRuleActor, RULE_SIGN, stakeOf, type StandingRule } from "@/lib/desks/supervision";
import { type Context, deskKey } from "../context";
import type { Held } from "../desks/live";
import { liveDesk } from "../desks/registry";
import { importsLeft } from "../import/steps";
import { commitAct } from "../records/act";
import { eventsOf } from "../records/events";
import { confirming, isForBulk } from "../records/review";
import { type FrameScope, outcomeOf, scopeOf } from "../records/scope";
import { moveByItself } from "../records/store-derived";
import { isOn, trackRecord, wouldTake } from "./suggestions";

const TIME_ALLOWED_MS = 100;
/** Of the records of a rule that had to be earned, one in so many still goes to a person. */
const SPOT_CHECK_ONE_IN = 20;

export function isSpotChecked(seed: number, key: string): boolean {
  return createHash("sha256").update(`${seed} ${key}`).digest().readUInt32BE() % SPOT_CHECK_ONE_IN === 0;
}

/** What a person has begun with, or has taken back from a rule, stays theirs. */
function isUntouched({ context }: FrameScope, { id, row }: Held): boolean {
  const last = eventsOf(context, id).findLast(
    ({ kind, actor, data }) =>
      ["import-undone", "comment", "attachment"].includes(kind) ||
      ((data.before ?? data.undoes) && !isRuleActor(actor)),
  );
  return row.assignee === null && (!last || last.kind === "import-undone");
}

function take(scope: FrameScope, held: Held, rules: StandingRule[]): void {
  const { context, live } = scope;
  const outcome = outcomeOf(held);
  const rule = rules.find((one) => wouldTake(scope.supervision, one, stakeOf(outcome)));
  if (!rule || !isForBulk(held.row, outcome) || !isUntouched(scope, held)) return;
  if (live.desk.rulesMustBeEarned && isSpotChecked(context.workspace.id, held.key)) {
    const summary = `Left to a person, as a spot check of the standing rule ${rule.name}.`;
    return moveByItself(scope, held, "spot-check", summary, { spotCheck: rule.name });
  }
  const signed = { ...scope, context: { ...context, actor: RULE_SIGN + rule.name } };
  try {
    context.store.write(() => commitAct(signed, held, confirming(signed, held, false)));
    markRecordStale(context.store, held.parentId ?? held.id);
  } catch (error) {
    // What the desk would refuse a person stays waiting, as a duplicate does until its first is confirmed.
    if (!(error instanceof InputError)) throw error;
  }
}

/** One short write. Gives how many records it dealt with. */
export function applyRules(context: Context, desk: string): number {
  const { store } = context;
  const key = deskKey(context, desk);
  if (countCandidates(store, key) === 0) return 0;
  return store.write(() => {
    if (countStale(store, key) > 0 || importsLeft(context, desk).length > 0) return 0;
    const scope = scopeOf(context, liveDesk(desk));
    const rules = scope.supervision.standing_rules.filter((rule) => isOn(trackRecord(scope, rule)));
    const deadline = performance.now() + TIME_ALLOWED_MS;
    let done = 0;
    for (; performance.now() < deadline; done++) {
      const id = takeCandidate(store, key);
      if (id === undefined) break;
      const row = recordIfHeld(store, id);
      if (row && isStale(store, row, scope.now)) markRecordStale(store, id);
      else if (row?.status === "waiting") take(scope, scope.hold(row), rules);
    }
    return done;
  });
}

/** For a page: each rule, whether it is on, and how many records stand confirmed by it. */
export function ruleStandings(context: Context, desk: string) {
  const scope = scopeOf(context, liveDesk(desk));
  return scope.supervision.standing_rules.map((rule) => {
    const [record, settledBy] = [trackRecord(scope, rule), RULE_SIGN + rule.name];
    const filter = { ...deskKey(context, desk), now: scope.now, status: "confirmed", settledBy } as const;
    return { name: rule.name, settledBy, on: isOn(record), record, confirmed: countListed(context.store, filter) };
  });
}
