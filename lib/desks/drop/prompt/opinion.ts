// Holds a model's answers against the rules' reading of each note. Two readers can share a mistake, so code checks too.
import { answersOn, type NoteAnswer } from "../../closed-questions";
import type { Doubt } from "../../desk";
import type { Case, Opinion } from "../../prompt";
import { NOTED_FIELDS, type SessionFacts } from "../facts";
import type { DropPolicy } from "../policy";
import { completeReading, readForm } from "../read";
import type { Heading } from "../read/heading";
import { namesOtherBank } from "../read/prose/elsewhere";
import { type Finding, findingsIn } from "../read/prose/findings";
import { isFullName, namesIn } from "../read/prose/names";
import { quoted } from "../read/remarks";
import { type Statement, type Topic, TOPICS } from "../read/statements";
import { type Note, notesOf } from "./notes";
import { type Sorted, TOPIC_OF } from "./questions";

export type Heard = NoteAnswer<Sorted>;

/** The rules' own grounds for setting a note aside that are the same as the model's. */
const SAME_GROUNDS: Partial<Record<Sorted["status"], Finding["stance"][]>> = {
  denied: ["denied", "put-right"],
  found_since: ["put-right"],
  guess: ["guessed", "asked"],
  plan: ["ordered", "aside", "other-time"],
  other_bank: ["aside"],
};

const factIn = ({ topic, status }: Sorted) => (status === "happened" ? TOPIC_OF[topic] : null);

/** Nothing else in the note points to another bank, another fact or another person. */
function standsAlone({ topic, name }: Statement, { entry }: Note, sheet: Heading): boolean {
  const findings = findingsIn(entry, sheet);
  const isRival = (other: Finding) =>
    other.topic === topic ? other.name !== name : other.stance === "stated" && !other.loose;
  const isNewOwner = topic !== "HANDOVER" || (name !== sheet.supervisor && name?.includes(" ") === true);
  return isNewOwner && !namesOtherBank(entry.text, sheet) && !findings.some(isRival);
}

/** Both found no fact, and for the same reason. A model is weakest on handovers, so there the rules must have one too. */
function setAsideByBoth({ topic, status }: Sorted, { entry }: Note, sheet: Heading): boolean {
  const findings = findingsIn(entry, sheet);
  if (findings.some(({ stance, loose }) => stance === "stated" && !loose)) return false;
  if (topic === "nothing") return true;
  if (status === "other_bank" && !namesOtherBank(entry.text, sheet)) return false;
  const own = findings.filter((finding) => finding.topic === TOPIC_OF[topic]);
  if (own.length === 0) return topic !== "handover" && status in SAME_GROUNDS;
  return own.some(({ stance }) => SAME_GROUNDS[status]?.includes(stance));
}

/** An answer on one topic says nothing of a doubt about the other kind: who owns the bank, or what befell the count. */
function settledBy({ sorted, holds }: Omit<Heard, "at">, note: Note, sheet: Heading): Doubt[] {
  const [told, ...more] = note.told;
  if (!sorted || more.length > 0 || factIn(sorted) !== (told?.topic ?? null)) return [];
  if (told) {
    const agreed = holds === true && standsAlone(told, note, sheet);
    return agreed ? note.doubts.filter(({ field }) => field === TOPICS[told.topic].field) : [];
  }
  const covers = ({ field }: Doubt) =>
    sorted.topic === "nothing" || (field === "handover") === (sorted.topic === "handover");
  return setAsideByBoth(sorted, note, sheet) ? note.doubts.filter(covers) : [];
}

/** The model gives no name: a handover is to the one other person whom the note names in full. */
function statementOf(topic: Topic, { entry }: Note, { supervisor }: Heading): Statement[] {
  if (topic !== "HANDOVER") return [{ topic, words: entry, slip: false }];
  const [name, ...others] = new Set(
    namesIn(entry).flatMap((one) => (isFullName(one) && one.text !== supervisor ? one.text : [])),
  );
  return name && others.length === 0 ? [{ topic, words: entry, name, slip: false }] : [];
}

/** Null where the model read what the rules did, or one of the facts that they did. */
function differenceOn({ sorted }: Omit<Heard, "at">, note: Note, sheet: Heading) {
  const [fact, byRules] = [sorted && factIn(sorted), note.told.map(({ topic }) => topic)];
  if (fact === undefined || (fact ? byRules.includes(fact) : byRules.length === 0)) return null;
  const byModel = fact ? [fact] : [];
  const describe = (topics: Topic[]) => topics.map((topic) => TOPICS[topic].phrase).join(" and ") || "nothing";
  const text = `In ${quoted(note.entry.text)} the rules read ${describe(byRules)}, and the model read ${describe(byModel)}.`;
  const fields = new Set([...byRules, ...byModel].map((topic) => TOPICS[topic].field));
  return { told: fact ? statementOf(fact, note, sheet) : [], doubts: [...fields].map((field) => ({ text, field })) };
}

export function opinionOf(subject: Case<SessionFacts>, heard: Heard[], policy: DropPolicy): Opinion<SessionFacts> {
  const { document, hints, reading } = subject;
  const form = readForm(document, hints, policy);
  const weighed = notesOf(form).map((note) => {
    const answers = answersOn(heard, note.entry.start);
    return { note, settled: settledBy(answers, note, form.facts), differs: differenceOn(answers, note, form.facts) };
  });
  const settled = weighed.flatMap((one) => one.settled);
  const open = weighed.flatMap(({ note }) => note.doubts.filter((doubt) => !settled.includes(doubt)));
  const isAmong = (doubts: Doubt[], { text }: Doubt) => doubts.some((doubt) => doubt.text === text);
  const left = reading.doubts.filter((doubt) => !isAmong(settled, doubt) || isAmong(open, doubt));
  const checked = { ...reading, doubts: [...left, ...weighed.flatMap(({ differs }) => differs?.doubts ?? [])] };
  if (weighed.every(({ differs }) => differs === null)) return { checked, own: null };

  const own = completeReading(
    form,
    weighed.flatMap(({ note, differs }) => (differs ?? note).told),
  );
  const noted = Object.fromEntries(NOTED_FIELDS.map((field) => [field, own.facts[field]]));
  return { checked, own: { ...checked, facts: { ...reading.facts, ...noted }, spans: own.spans } };
}
