// Reads one entry of free text: takes what it states of this bank, and raises a doubt over what it cannot settle.
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { overlaps, type Passage, spanOf } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import type { Entry } from "../entries";
import type { Heading } from "../heading";
import { quoted, type Remarks } from "../remarks";
import { type Statement, TOPICS } from "../statements";
import { type Finding, findingsIn } from "./findings";
import { leaningOf } from "./leaning";
import { mayChangeOwner } from "./matters";
import { fieldLeftOpen, isSure } from "./sureness";

const LONGEST_ENTRY = 1500;

/** Words that describe the form are no report of the session. */
const ABOUT_THE_FORM = anyOf(
  "(?:this|the) (?:section|form|space) (?:is|lists|shows|holds|records|carries|contains)|use this (?:section|space)|in this section",
  "(?:is|are) (?:to be )?(?:listed|recorded|printed|shown|noted|entered|logged|reproduced) (?:here|below|above|verbatim|as (?:they|written))|appears? (?:here|below)",
  "^\\W*no (?:slips?|notes?|entries)(?:,? (?:or )?\\w+){0,2} (?:recorded|filed|raised|logged)(?: (?:for |in |during )?this (?:count )?session| today)?\\W*$",
);
const OF_THIS_COUNT = /\d|\b(?:I|we|our)\b/;
const describesForm = ({ text }: Passage) => ABOUT_THE_FORM.test(text) && !OF_THIS_COUNT.test(text);

/** For each field, the first firm fact; a loose one only where the entry gives nothing firmer. */
function factsAmong(findings: readonly Finding[]): Finding[] {
  const firm = findings.filter(({ loose }) => !loose);
  const setAside = (fact: Finding) =>
    firm.some((other) => other.stance !== "fact" && (other.topic === fact.topic || other.stance === "put-right"));
  const facts = findings.filter((fact) => fact.stance === "fact" && !(fact.loose && setAside(fact)));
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
  const dismissed = findings.some(({ loose, plain, stance }) => !loose && (plain || stance !== "denial"));
  return facts.length > 0 || dismissed ? facts : leaningOf(entry, sheet);
}

export function readProse(entry: Entry, sheet: Heading, { doubts, passedOver }: Remarks): Statement[] {
  const doubt = (field: NotedField, why: string) => doubts.push({ text: `${quoted(entry.text)} ${why}.`, field });
  if (entry.text.length > LONGEST_ENTRY) {
    for (const field of ["cause", "handover"] as const) doubt(field, "is too long for the rules to read");
    return [];
  }
  const sentences = sentencesOf(entry);
  if (entry.slip) {
    // A slip's first sentence is its own description. What follows may be other news.
    const news = findingsIn(entry, sheet).filter(({ sentence }) => sentence.start > entry.start);
    for (const { topic } of factsAmong(news).filter(
      ({ topic, loose }) => !loose && ["MISSING", "HANDOVER"].includes(topic),
    ))
      if (!entry.text.toUpperCase().includes(`: ${topic}`))
        doubt(TOPICS[topic].field, `may also tell of ${TOPICS[topic].phrase}`);
    return [];
  }

  const findings = sentences.some(describesForm) ? null : findingsIn(entry, sheet);
  const facts = findings === null ? [] : factsOf(entry, findings, sheet);
  const unused = sentences.filter((one) => !facts.some(({ sentence }) => overlaps(sentence, one)));
  passedOver.push(...unused.map(spanOf));
  if (findings === null) return [];

  for (const { topic } of facts.filter((fact) => !isSure(fact, findings, entry, sheet)))
    doubt(TOPICS[topic].field, `was read as ${TOPICS[topic].phrase}, but may mean something else`);
  const handedOver = facts.some(({ topic }) => topic === "HANDOVER");
  const events = findings.filter(({ topic }) => topic !== "HANDOVER");
  const field = facts.length > Number(handedOver) ? null : fieldLeftOpen(entry, events, sheet);
  if (field) doubt(field, "may bear on the count, and was not settled");
  if (!handedOver && mayChangeOwner(entry, sheet.supervisor))
    doubt("handover", "may name a new owner, and was not settled");

  return facts.map(({ topic, sentence, name }) => ({ topic, words: sentence, name, slip: false }));
}
