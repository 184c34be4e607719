// Reads one entry of free text: takes what it states of this bank, and raises a doubt over what it cannot settle.
import { clausesOf, stanceOf } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { overlaps, type Passage, spanOf } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import type { Entry } from "../entries";
import type { Heading } from "../heading";
import { quoted, type Remarks } from "../remarks";
import { type Statement, TOPICS } from "../statements";
import { isElsewhere, isGeneral, isQualified } from "./bearing";
import { type Finding, findingsIn } from "./findings";
import { mayChangeOwner, mayMatter } from "./matters";

const LONGEST_ENTRY = 1500;
const CONFIRMS = anyOf(
  "(?<!(?:not|never|nobody|n['’]t|no one|has|be|been) )(?:confirm|verifi|admit|reproduc|prov)(?:s|e[ds]|ted)|sure enough|right|it was|it is|yes|yep",
);
const INSPECTS = /^\W*(?:\w+\s+){0,2}?(?:checked|opened|inspected|tested|looked|went|ran)\b/i;

/** The best-founded fact of each field. */
function factsAmong(findings: readonly Finding[]): Finding[] {
  const firm = findings.filter(({ loose }) => !loose);
  const facts = findings.filter(({ bearing, loose, topic, cue }) => {
    const outranked = firm.some((other) => other.topic === topic || overlaps(other.cue, cue));
    return (
      bearing === "fact" &&
      !(loose && outranked && firm.some((other) => other.bearing === "fact" || other.topic === topic))
    );
  });
  const ranked = facts.toSorted((a, b) => Number(a.loose) - Number(b.loose));
  const anyFirm = ranked[0]?.loose === false;
  return ranked.filter(
    (fact, index) =>
      ranked.findIndex((other) => TOPICS[other.topic].field === TOPICS[fact.topic].field) === index &&
      (!fact.loose || fact.topic === "HANDOVER" || (!anyFirm && index === 0)),
  );
}

/** A fact is sure when its words are plain, and nothing in its entry tells against it or of a rival. */
function isSure(fact: Finding, findings: readonly Finding[], entry: Passage, sheet: Heading): boolean {
  const rival = (other: Finding) =>
    other.topic === fact.topic
      ? other.bearing !== "fact" || (other.name !== fact.name && !other.loose)
      : other.bearing === "fact" && !overlaps(other.cue, fact.cue) && (other.topic !== "HANDOVER" || !other.loose);
  const hedged = sentencesOf(entry).some((sentence) => ["guess", "question"].includes(stanceOf(sentence)));
  return !fact.loose && !hedged && !findings.some(rival) && !isQualified({ entry, sentence: fact.sentence, sheet });
}

/** The parts of a sentence that nothing accounts for: no denial, guess, order or other bank. */
function unexplained(sentence: Passage, findings: readonly Finding[], entry: Passage, sheet: Heading): Passage[] {
  const own = findings.filter((finding) => finding.sentence.start === sentence.start);
  const aside = isElsewhere({ entry, sentence, sheet }) || isGeneral(sentence);
  const open = clausesOf(sentence).filter((clause) => {
    const setAside = aside || ["guess", "question", "instruction"].includes(stanceOf(sentence, clause));
    const dismissed =
      own.some(({ cue }) => overlaps(cue, clause)) || (findings.length > 0 && INSPECTS.test(clause.text));
    return !setAside && !dismissed;
  });
  return own.length === 0 && open.length === clausesOf(sentence).length ? [sentence] : open;
}

function doubtOver(entry: Passage, findings: readonly Finding[], sheet: Heading): NotedField | null {
  const [first] = findings;
  const weak = findings.find(({ bearing }) => ["other-time", "put-right", "not-yet", "general"].includes(bearing));
  if (weak) return TOPICS[weak.topic].field;
  if (first && (CONFIRMS.test(entry.text) || first.loose)) return TOPICS[first.topic].field;
  const open = sentencesOf(entry).flatMap((sentence) => unexplained(sentence, findings, entry, sheet));
  return mayMatter(open.map(({ text }) => text).join(". "));
}

export function readProse(entry: Entry, sheet: Heading, { doubts, passedOver }: Remarks): Statement[] {
  if (entry.slip) return [];
  if (entry.text.length > LONGEST_ENTRY) {
    doubts.push(
      ...(["cause", "handover"] as const).map((field) => ({
        text: `${quoted(entry.text)} is too long to read.`,
        field,
      })),
    );
    passedOver.push(spanOf(entry));
    return [];
  }
  const findings = findingsIn(entry, sheet);
  const facts = factsAmong(findings);
  const sentences = sentencesOf(entry);
  const unused = sentences.filter((sentence) => !facts.some((fact) => fact.sentence.start === sentence.start));
  passedOver.push(...unused.map(spanOf));

  for (const fact of facts.filter((fact) => !isSure(fact, findings, entry, sheet))) {
    const { field, phrase } = TOPICS[fact.topic];
    doubts.push({ text: `${quoted(entry.text)} was read as ${phrase}, but may mean something else.`, field });
  }
  const handedOver = facts.some(({ topic }) => topic === "HANDOVER");
  const events = findings.filter(({ topic }) => topic !== "HANDOVER");
  const field = facts.length > Number(handedOver) ? null : doubtOver(entry, events, sheet);
  if (field) doubts.push({ text: `${quoted(entry.text)} may bear on the count, and was not settled.`, field });
  if (!handedOver && mayChangeOwner(entry, sheet.supervisor))
    doubts.push({ text: `${quoted(entry.text)} may name a new owner, and was not settled.`, field: "handover" });

  return facts.map(({ topic, sentence, name }) => ({ topic, words: sentence, name, slip: false }));
}
