// Reads one entry of free text: takes what it states of this bank, and raises a doubt over what it cannot settle.
import { sentencesOf } from "@/lib/language/sentences";
import { overlaps, type Passage, spanOf } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import type { Entry } from "../entries";
import type { Heading } from "../heading";
import { quoted, type Remarks } from "../remarks";
import { type Statement, TOPICS } from "../statements";
import { fieldLeftOpen, isSure, mayChangeOwner } from "./doubts";
import { type Finding, findingsIn, guessAt } from "./findings";
import { sortOutFormText } from "./form-text";

export const LONGEST_ENTRY = 1500;

/** For each field, the first firm fact; a loose one only where the entry gives nothing firmer. */
function factsAmong(findings: readonly Finding[]): Finding[] {
  const firm = findings.filter(({ loose }) => !loose);
  const setAside = (fact: Finding) =>
    firm.some((other) => other.stance !== "stated" && (other.topic === fact.topic || other.stance === "put-right"));
  const facts = findings.filter((fact) => fact.stance === "stated" && !(fact.loose && setAside(fact)));
  const ranked = facts.toSorted((a, b) => Number(a.loose) - Number(b.loose));
  const [handover] = ranked.filter(({ topic }) => topic === "HANDOVER");
  const events = ranked.filter(({ topic }) => topic !== "HANDOVER");
  const fieldOf = ({ topic }: Finding) => TOPICS[topic].field;
  const taken = events.filter((fact, index) =>
    fact.loose ? index === 0 && !handover : events.find((other) => fieldOf(other) === fieldOf(fact)) === fact,
  );
  return handover ? [...taken, handover] : taken;
}

function factsOf(entry: Passage, findings: readonly Finding[], sheet: Heading): Finding[] {
  const facts = factsAmong(findings);
  const dismissed = findings.some(({ loose, plain, stance }) => !loose && (plain || stance !== "denied"));
  const denied = ({ topic }: Finding) =>
    findings.some((other) => other.topic === topic && other.stance === "denied" && other.plain);
  return facts.length > 0 || dismissed ? facts : guessAt(entry, sheet).filter((guess) => !denied(guess));
}

type RaiseDoubt = (field: NotedField, why: string) => void;

/** A slip's first sentence is its own description. What follows may be other news. */
function checkSlipText(slip: Passage, sheet: Heading, doubt: RaiseDoubt): void {
  const news = findingsIn(slip, sheet).filter(({ sentence, loose }) => sentence.start > slip.start && !loose);
  for (const { topic } of factsAmong(news)) {
    const isOtherNews = ["MISSING", "HANDOVER"].includes(topic) && !slip.text.toUpperCase().includes(`: ${topic}`);
    if (isOtherNews) doubt(TOPICS[topic].field, `may also tell of ${TOPICS[topic].phrase}`);
  }
}

function readReport(report: Passage, sheet: Heading, doubt: RaiseDoubt): Finding[] {
  const findings = findingsIn(report, sheet);
  const facts = factsOf(report, findings, sheet);
  for (const { topic } of facts.filter((fact) => !isSure(fact, findings, report, sheet)))
    doubt(TOPICS[topic].field, `was read as ${TOPICS[topic].phrase}, but may mean something else`);

  const isEvent = ({ topic }: Finding) => topic !== "HANDOVER";
  const field = facts.some(isEvent) ? null : fieldLeftOpen(report, findings.filter(isEvent), sheet);
  if (field) doubt(field, "may bear on the count, and was not settled");
  if (facts.every(isEvent) && mayChangeOwner(report, sheet.supervisor))
    doubt("handover", "may name a new owner, and was not settled");
  return facts;
}

export function readProse(entry: Entry, sheet: Heading, { doubts, passedOver }: Remarks): Statement[] {
  const doubt: RaiseDoubt = (field, why) => doubts.push({ text: `${quoted(entry.text)} ${why}.`, field });
  if (entry.text.length > LONGEST_ENTRY) {
    for (const field of ["cause", "handover"] as const) doubt(field, "is too long for the rules to read");
    return [];
  }
  const sentences = sentencesOf(entry);
  if (entry.slip) {
    if (sentences.length > 1) checkSlipText(entry, sheet, doubt);
    return [];
  }
  const { report, unclear } = sortOutFormText(entry, sheet);
  for (const { topic } of unclear.flatMap((sentence) => factsAmong(findingsIn(sentence, sheet))))
    doubt(TOPICS[topic].field, `may tell of ${TOPICS[topic].phrase}, or only explain the form`);
  const facts = report ? readReport(report, sheet, doubt) : [];
  passedOver.push(...sentences.filter((one) => !facts.some(({ sentence }) => overlaps(sentence, one))).map(spanOf));
  return facts.map(({ topic, sentence, name }) => ({ topic, words: sentence, name, slip: false }));
}
