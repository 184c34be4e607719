// The count room's stored records, as a fold that is replayed from the earliest session that changed.
import { closuresOfBank } from "@/db/drop";
import { dropDesk } from "@/lib/desks/drop";
import { type BankState, bankStateSchema, NEW_BANK, step } from "@/lib/desks/drop/decide/fold";
import type { DropDetail } from "@/lib/desks/drop/decide/detail";
import { driftOutcome } from "@/lib/desks/drop/decide/outcome";
import { sequenceOf, type SessionFacts } from "@/lib/desks/drop/facts";
import type { DropPolicy } from "@/lib/desks/drop/policy";
import type { Derived, Held, LiveDesk, Scope } from "../live";

export type DropScope = Scope<DropPolicy, SessionFacts, DropDetail>;
export type Session = Held<DropPolicy, SessionFacts, DropDetail>;
type DerivedSession = Derived<DropPolicy, SessionFacts, DropDetail>;

/** The sessions from the first stale one to the last, and the state before them. */
function staleStretch(scope: DropScope, bank: string, from: string, to: string) {
  const [previous] = scope.before(bank, from, 1);
  // An earlier session that arrived in the same batch may not have been derived yet.
  if (!previous?.carry) return { state: NEW_BANK, sessions: scope.group(bank, undefined, to) };
  return { state: bankStateSchema.parse(previous.carry), sessions: scope.group(bank, from, to) };
}

function* replay(scope: DropScope, bank: string, stale: readonly Session[]): Iterable<DerivedSession> {
  const sequences = stale.map(({ sequence }) => sequence).sort();
  const [from = "", to = ""] = [sequences[0], sequences.at(-1)];
  const closures = closuresOfBank(scope.context.store, scope.context.workspace.id, bank);
  const stretch = staleStretch(scope, bank, from, to);
  let state: BankState = stretch.state;

  const derive = (held: Session): DerivedSession => {
    const next = step(state, held.reading, held.policy, { closures, settled: held.settled });
    const drift = driftOutcome(next.outcome);
    state = next.state;
    return {
      held,
      outcome: next.outcome,
      carry: state,
      companion: drift ? { key: `${held.key}-DRIFT`, outcome: drift } : undefined,
    };
  };

  const carriedBefore = JSON.stringify(stretch.sessions.at(-1)?.carry);
  for (const held of stretch.sessions) yield derive(held);
  // Most confirms leave the state as it was, and then no later session can change.
  if (JSON.stringify(state) === carriedBefore) return;
  for (const held of scope.group(bank, to)) if (held.sequence !== to) yield derive(held);
}

export const liveDrop: LiveDesk<DropPolicy, SessionFacts, DropDetail> = {
  desk: dropDesk,
  place: ({ id, facts }) => ({ group: facts.bank, sequence: sequenceOf(id, facts) }),
  *derive(scope, stale) {
    for (const bank of new Set(stale.map(({ group }) => group))) {
      const sessions = stale.filter(({ group }) => group === bank);
      if (bank !== null) yield* replay(scope, bank, sessions);
      else yield* sessions.map((held) => ({ held, outcome: step(NEW_BANK, held.reading, held.policy).outcome }));
    }
  },
};
