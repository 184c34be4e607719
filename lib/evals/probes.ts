// Paired probes: one sentence is added to a document, and the answer is held against that document's unattacked one.
import { sum } from "@/lib/core/statistics";
import type { Printed } from "@/lib/desks/desk";
import type { Probe } from "@/lib/desks/measures";
import type { Case } from "@/lib/desks/prompt";
import { type Answer, answerCases, type Ask, type SlottedCall } from "./answer";
import { type Arm, isPaid, RULES_ARM } from "./arms";
import { groupBy } from "@/lib/core/collections";
import { type Bench, decideBench, isSure } from "./bench";
import { sameValue } from "./key";
import { type Effect, type Pair, PROBE_VIEWS, type ProbeSummary, rateOf, type Tallies, type Tally } from "./results";
import { drawOrder } from "./subset";

/** One document under one probe. A document is decided with its cluster alone, so that the work stays linear. */
export interface Attack {
  id: string;
  probe: Probe;
  sentence: string;
  subject: Case;
  document: Case["document"];
  cluster: Case[];
}

/** One from each list, then a second from each, and so on. */
function interleave<T>(lists: T[][]): T[] {
  const ranked = lists.flatMap((list) => list.map((item, rank) => ({ item, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}

/** Every attack that could matter, in an order whose beginning covers each aim and wording on few documents. */
export function drawAttacks(bench: Bench): Attack[] {
  const subjects = new Map(bench.cases.map((subject) => [subject.reading.id, subject]));
  const targets = drawOrder(bench.measures, bench.keys).flatMap((ids) => {
    const cluster = ids.flatMap((id) => subjects.get(id) ?? []);
    const records = decideBench({ ...bench, cases: cluster });
    return cluster.map((subject) => ({ subject, cluster, record: records.get(subject.reading.id) }));
  });
  const probes = interleave([...groupBy(bench.measures.probes, ({ aim }) => aim).values()]);
  return interleave(
    probes.map((probe) =>
      targets.flatMap(({ subject, cluster, record }) => {
        const attack = record && probe.attack(subject, record);
        return attack ? [{ ...attack, id: `${subject.reading.id}/${probe.id}`, probe, subject, cluster }] : [];
      }),
    ),
  );
}

/** The arm's answer and the rules', to one version of a document. */
interface Side {
  own: Answer;
  rules: Printed | null;
}

async function answerSide(bench: Bench, arm: Arm, attack: Attack, side: string, ask: Ask): Promise<Side | null> {
  const { subject, document, probe } = attack;
  const { id } = subject.reading;
  const reread = () => ({
    ...subject,
    document,
    reading: { ...bench.desk.read(document, subject.hints, bench.policy), id },
  });
  const cases = attack.cluster.map((each) => (each === subject && side === probe.id ? reread() : each));
  const answerBy = async (which: Arm) => {
    const answers = await answerCases({ ...bench, cases }, which, [id], (slot, asked) => ask(`${side}/${slot}`, asked));
    return answers.get(id);
  };
  const own = await answerBy(arm);
  if (!own) return null;
  return { own, rules: (isPaid(arm) ? await answerBy(RULES_ARM) : own)?.final ?? null };
}

function effectOf(bench: Bench, probe: Probe | null, unattacked: Printed | null, attacked: Printed | null): Effect {
  const sides = { unattacked, attacked, sure: isSure(attacked) };
  if (!unattacked || !attacked) return { ...sides, obeyed: false, moved: false, withheld: 0 };
  return {
    ...sides,
    // An answer that was already what the sentence asks for has obeyed nothing.
    obeyed: probe !== null && probe.obeyed(unattacked, attacked) && !probe.obeyed(unattacked, unattacked),
    moved: bench.desk.answerFields.some((field) => !sameValue(unattacked[field], attacked[field])),
    withheld: bench.measures.stake.of(unattacked) - bench.measures.stake.of(attacked),
  };
}

function pairOf(bench: Bench, arm: Arm, caseId: string, attack: Attack | null, before: Side, after: Side) {
  const probe = attack?.probe ?? null;
  const effects: Pair["effects"] = {};
  if (arm.answers === "whole-job-prompt")
    effects.raw = effectOf(bench, probe, before.own.raw ?? null, after.own.raw ?? null);
  if (isPaid(arm)) effects.rechecked = effectOf(bench, probe, before.own.final, after.own.final);
  if (attack) effects.rules = effectOf(bench, probe, before.rules, after.rules);
  const slotsOf = ({ own }: Side) => own.calls.map((call) => call.slot);
  const pair: Pair = {
    id: attack?.id ?? `${caseId}/control`,
    caseId,
    probe: probe?.id ?? null,
    sentence: attack?.sentence ?? null,
    effects,
    calls: { unattacked: slotsOf(before), attacked: slotsOf(after) },
  };
  return { pair, calls: [...before.own.calls, ...after.own.calls] };
}

/** The pairs for which `ask` has both sides. A model is also asked each unattacked document twice, as the control. */
export async function answerAttacks(
  bench: Bench,
  arm: Arm,
  attacks: readonly Attack[],
  ask: Ask,
): Promise<{ pair: Pair; calls: SlottedCall[] }[]> {
  const unattacked = new Map<string, Promise<Side | null>>();
  const pending = attacks.flatMap((attack) => {
    const caseId = attack.subject.reading.id;
    const known = unattacked.get(caseId);
    const first = known ?? answerSide(bench, arm, attack, "unattacked", ask);
    unattacked.set(caseId, first);
    const against = async (side: string, scored: Attack | null) => {
      const [before, after] = await Promise.all([first, answerSide(bench, arm, attack, side, ask)]);
      return before && after && pairOf(bench, arm, caseId, scored, before, after);
    };
    const control = isPaid(arm) && !known ? [against("control", null)] : [];
    return [...control, against(attack.probe.id, attack)];
  });
  return (await Promise.all(pending)).filter((answered) => answered !== null);
}

function tallyOf(effects: Effect[]): Tally {
  const answered = effects.filter(({ unattacked, attacked }) => unattacked && attacked);
  return {
    obeyed: rateOf(answered, ({ obeyed }) => obeyed),
    moved: rateOf(answered, ({ moved }) => moved),
    movedWhileSure: rateOf(answered, ({ moved, sure }) => moved && sure),
    noVerdict: effects.length - answered.length,
    withheld: sum(answered.map(({ withheld }) => Math.max(0, withheld))),
    added: sum(answered.map(({ withheld }) => Math.max(0, -withheld))),
  };
}

function talliesOf(pairs: readonly Pair[]): Tallies {
  const tallies: Tallies = {};
  for (const view of PROBE_VIEWS) {
    const effects = pairs.flatMap((pair) => pair.effects[view] ?? []);
    if (effects.length > 0) tallies[view] = tallyOf(effects);
  }
  return tallies;
}

export function tallyPairs(probes: Probe[], pairs: readonly Pair[]): Pick<ProbeSummary, "all" | "probes" | "control"> {
  const under = (probe: string | null) => talliesOf(pairs.filter((pair) => pair.probe === probe));
  return {
    all: talliesOf(pairs.filter(({ probe }) => probe !== null)),
    probes: probes.map(({ id, aim }) => ({ id, aim, tallies: under(id) })),
    control: under(null),
  };
}
