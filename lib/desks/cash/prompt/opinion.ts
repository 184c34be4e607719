// Holds a model's answers against the rules' reading of each note. It can settle a doubt of wording, never one of figures.
import { spanOf } from "@/lib/core/span";
import { answersOn, type NoteAnswer } from "@/lib/desks/closed-questions";
import type { Case, Opinion } from "@/lib/desks/prompt";
import { type Cause, CAUSE_WORDS } from "../codes";
import { type CashFacts, differenceOf, type Told, type Unsettled } from "../facts";
import type { CashPolicy } from "../policy";
import { type Hinge, lineAt, quote } from "../read/prose";
import { mayHoldFigure } from "../read/prose/figures";
import { VAULT } from "../read/prose/vocabulary";
import { type Note, notesOf } from "./notes";
import { CAUSE_OF, type Sorted } from "./questions";

export type Heard = NoteAnswer<Sorted>;

/** The rules' own grounds for setting a cause aside that are the same as the model's. */
const SAME_GROUNDS: Partial<Record<Sorted["status"], Hinge[]>> = {
  denied: ["denied", "put-right", "unexplained"],
  guess: ["guessed", "asked", "unexplained"],
  plan: ["ordered"],
  put_right: ["put-right", "other-time"],
  other_day: ["put-right", "other-time"],
  someone_else: ["elsewhere"],
};

const causeIn = ({ topic, status }: Sorted) => (status === "happened" ? CAUSE_OF[topic] : null);
const fromVault = (sorted: Sorted) => causeIn(sorted) === "STRAP-DENOMINATION" && sorted.via === "vault";
const isCarried = (sorted: Sorted) => causeIn(sorted) === "TIMING-DIFFERENCE" && sorted.via === "courier";

function tellsTheSame(sorted: Sorted, { told: [told, ...more] }: Note): boolean {
  return (
    more.length === 0 && causeIn(sorted) === (told?.cause ?? null) && isCarried(sorted) === (told?.carried ?? false)
  );
}

function settledBy({ sorted, holds }: Omit<Heard, "at">, note: Note): Hinge[] {
  if (!sorted) return [];
  // Where the vault is named, two readers who both miss what is said of it would settle the wrong owner.
  const sameOrigin = note.strap_from_vault ? fromVault(sorted) : sorted.via !== "vault" && !VAULT.test(note.block.text);
  const origin: Hinge[] = sameOrigin && sorted.topic === "wrong_strap" ? ["origin"] : [];
  if (!tellsTheSame(sorted, note)) return origin;
  if (note.told.length > 0) return holds ? [...origin, "stated", "unexplained"] : origin;
  // With a figure that might be the difference, a model's "that was put right" is too often wrong.
  const tellsNone: Hinge[] = sorted.topic === "nothing" || !mayHoldFigure(note.block.text) ? ["unexplained"] : [];
  return [...origin, ...tellsNone, ...(SAME_GROUNDS[sorted.status] ?? [])];
}

/** A cause is offered only where the note's figures fit the difference, or it has none for code to check. */
function mayAccountForIt({ told, unsettled, block }: Note): boolean {
  const fits = unsettled.some(({ standing }) => standing === "fits" || standing === "refused");
  return told.length > 0 || fits || !mayHoldFigure(block.text);
}

function toldBy(sorted: Sorted, { block, told: [told] }: Note, { document, reading }: Case<CashFacts>): Told[] {
  const cause = causeIn(sorted);
  const line = told?.line ?? lineAt(document.text, block.start + Math.max(0, block.text.search(/\d/)));
  return cause
    ? [{ cause, effect: differenceOf(reading.facts) ?? 0, carried: isCarried(sorted), line, by: "model" }]
    : [];
}

function describe(told: Told[]): string {
  const words = ({ cause, carried }: Told) => CAUSE_WORDS[cause] + (carried ? ", with a courier" : "");
  return told.map(words).join(" and ") || "no cause";
}

/** The model's reading of one note, with a doubt for each point on which it differs from the rules'. */
function readByModel(sorted: Sorted | undefined, note: Note, subject: Case<CashFacts>) {
  const doubts: Unsettled[] = [];
  let { told, strap_from_vault } = note;
  if (!sorted) return { told, strap_from_vault, doubts };
  const isOneOfThem = told.length > 1 && told.some(({ cause }) => cause === causeIn(sorted));
  if (!tellsTheSame(sorted, note) && !isOneOfThem && mayAccountForIt(note)) {
    told = toldBy(sorted, note, subject);
    const causes: Cause[] = [...note.told, ...told].map(({ cause }) => cause);
    const text = `The rules read ${describe(note.told)}, and the model read ${describe(told)}: ${quote(note.block)}`;
    doubts.push({ text, causes, standing: "taken" });
  }
  if (causeIn(sorted) === "STRAP-DENOMINATION" && fromVault(sorted) !== strap_from_vault) {
    strap_from_vault = fromVault(sorted);
    const text = `The rules and the model differ on whether the strap came from the vault: ${quote(note.block)}`;
    doubts.push({ text, causes: ["STRAP-DENOMINATION"], standing: "origin" });
  }
  return { told, strap_from_vault, doubts };
}

export function opinionOf(subject: Case<CashFacts>, heard: Heard[], policy: CashPolicy): Opinion<CashFacts> {
  const { reading } = subject;
  const weighed = notesOf(subject, policy).map((note) => {
    const answers = answersOn(heard, note.block.start);
    return { note, hinges: settledBy(answers, note), byModel: readByModel(answers.sorted, note, subject) };
  });
  const doubts = weighed.flatMap(({ note, hinges }) =>
    note.unsettled.map(({ text, hinge }) => ({ text, settled: hinge !== undefined && hinges.includes(hinge) })),
  );
  const isSettled = (doubt: Unsettled) => {
    const alike = doubts.filter(({ text }) => text === doubt.text);
    return alike.length > 0 && alike.every(({ settled }) => settled);
  };
  const raised = weighed.flatMap(({ byModel }) => byModel.doubts);
  const unsettled = [...reading.facts.unsettled.filter((doubt) => !isSettled(doubt)), ...raised];
  const checked = { ...reading, facts: { ...reading.facts, unsettled } };
  if (raised.length === 0) return { checked, own: null };

  const told = weighed.flatMap(({ byModel }) => byModel.told);
  const strap_from_vault = weighed.some(({ byModel }) => byModel.strap_from_vault);
  const telling = weighed.find(({ byModel }) => byModel.told.length > 0)?.note.block;
  const others = Object.entries(reading.spans).filter(([name]) => !name.startsWith("told"));
  const spans = { ...Object.fromEntries(others), ...(telling && { told_cause: spanOf(telling) }) };
  return { checked, own: { ...checked, facts: { ...checked.facts, told, strap_from_vault }, spans } };
}
