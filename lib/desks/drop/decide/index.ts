// The count room's engine: each bank is a fold, replayed from the earliest session that changed.
import { compareText, groupBy } from "@/lib/core/collections";
import type { Outcome, Reading } from "../../desk";
import { type Decided, decideFresh, type Engine, type Entry, NO_BOOKS, outcomesOf, type Shelf } from "../../engine";
import { sequenceOf, type SessionFacts } from "../facts";
import { lotOf } from "../machines/compose";
import { exceptionsOf } from "../machines/exceptions";
import type { DropPolicy } from "../policy";
import type { DropDetail } from "./detail";
import { type BankState, bankStateSchema, NEW_BANK, step } from "./fold";
import { driftOutcome } from "./outcome";
import { type Closure, closureSchema } from "./standing";

export interface Closures {
  of(bank: string): Closure[];
}

type Count = Entry<DropPolicy, SessionFacts, DropDetail>;
type DropShelf = Shelf<DropPolicy, SessionFacts, DropDetail, Closures>;

/** The sessions from the first stale one to the last, and the state before them. */
function staleStretch(shelf: DropShelf, bank: string, from: string, to: string) {
  const [previous] = shelf.before(bank, from, 1);
  // An earlier session that arrived in the same batch may not have been decided yet.
  if (!previous?.carry) return { state: NEW_BANK, sessions: shelf.group(bank, undefined, to) };
  return { state: bankStateSchema.parse(previous.carry), sessions: shelf.group(bank, from, to) };
}

function decided(shelf: DropShelf, entry: Count, outcome: Outcome<DropDetail>): Decided<DropDetail> {
  const drift = driftOutcome(outcome);
  const exceptions = entry.reading.facts.machines
    ? exceptionsOf(entry, outcome, shelf.policy.machine_rule, shelf.settledCompanions(entry))
    : [];
  return {
    entry,
    outcome,
    companions: drift ? [{ key: `${entry.key}-DRIFT`, outcome: drift }, ...exceptions] : exceptions,
  };
}

function* replay(shelf: DropShelf, bank: string, stale: readonly Count[]): Iterable<Decided<DropDetail>> {
  const sequences = stale.map(({ sequence }) => sequence).sort();
  const [from = "", to = ""] = [sequences[0], sequences.at(-1)];
  const closures = shelf.kept.of(bank);
  const stretch = staleStretch(shelf, bank, from, to);
  let state: BankState = stretch.state;

  function* inTurn(sessions: Count[]): Generator<Decided<DropDetail>, boolean> {
    for (const entry of sessions) {
      if (shelf.putOff(entry)) return false;
      const { reading, policy, settled, resolution } = entry;
      const next = step(state, reading, policy, { closures, settled, resolvedAs: resolution?.code });
      state = next.state;
      yield { ...decided(shelf, entry, next.outcome), carry: state };
    }
    return true;
  }

  const carriedBefore = JSON.stringify(stretch.sessions.at(-1)?.carry);
  const isThrough = yield* inTurn(stretch.sessions);
  // Most confirms leave the state as it was, and then no later session can change.
  if (isThrough && JSON.stringify(state) !== carriedBefore)
    yield* inTurn(shelf.group(bank, to).filter(({ sequence }) => sequence !== to));
}

export const dropEngine: Engine<DropPolicy, SessionFacts, DropDetail, Closures> = {
  place({ id, facts }) {
    const unplaced = facts.bank === null && facts.machines?.[0];
    return { group: facts.bank, party: unplaced ? lotOf(unplaced.machine) : null, sequence: sequenceOf(id, facts) };
  },
  *decide(stale, shelf) {
    for (const [bank, sessions] of groupBy(stale, ({ group }) => group)) {
      if (bank === null) {
        for (const entry of sessions)
          if (!shelf.putOff(entry)) yield decided(shelf, entry, step(NEW_BANK, entry.reading, entry.policy).outcome);
      } else if (!sessions.every(shelf.putOff)) yield* replay(shelf, bank, sessions);
    }
  },
  nothingKept: { of: () => [] },
  keptThrough: (ask, { of }) => ({ of: (bank) => ask(["closures of", bank], closureSchema.array(), () => of(bank)) }),
};

export function decideAll(readings: readonly Reading<SessionFacts>[], policy: DropPolicy): Outcome<DropDetail>[] {
  return outcomesOf(decideFresh(dropEngine, readings, NO_BOOKS, policy));
}

/** Each reading's outcome, with the state of its bank before it. */
export function foldBanks(readings: readonly Reading<SessionFacts>[], policy: DropPolicy) {
  const states = new Map<string | null, BankState>();
  return decideFresh(dropEngine, readings, NO_BOOKS, policy)
    .sort((a, b) => compareText(a.entry.sequence, b.entry.sequence))
    .map(({ entry, outcome, carry }) => {
      const before = states.get(entry.group) ?? NEW_BANK;
      if (carry) states.set(entry.group, bankStateSchema.parse(carry));
      return { index: entry.id, before, outcome };
    })
    .sort((a, b) => a.index - b.index);
}
