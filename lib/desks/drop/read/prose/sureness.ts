// Whether what the reader made of an entry can be trusted without a person.
import { clausesOf, negates, stanceOf } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { overlaps, type Passage } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import type { Heading } from "../heading";
import { type Topic, TOPICS } from "../statements";
import { NOT } from "./cues/cue";
import { ITEM } from "./cues/missing";
import { disowns, namesOtherBank } from "./elsewhere";
import type { Finding } from "./findings";
import { OF_THE_BANK } from "./handover";
import { mayMatter, withTeamNamed } from "./matters";
import { DEVICE, LEG, TEAM } from "./nouns";

const OTHER_TIME =
  "yesterday|last (?:week|month|year|time|session|\\w+day)|ago|previous\\w*|earlier|old|tomorrow|next|will|would|should|if";
const HEARSAY =
  "says?|said|claims?|heard?|asked|asking|accus\\w+|alleg\\w+|blam\\w+|according to|suggest\\w*|looked|sounded|joking|dream\\w*|pretend\\w*|almost|nearly";
const TAKEN_BACK =
  "but|however|though|wrong about|mistaken|scratch that|correction|never ?mind|retract\\w*|turn(?:s|ed) out|actually|false|kidding|joke|disagree\\w*";
const NO_BEARING = `(?:${NOT}|nothing|no|nobody) (?:\\w+ ){0,2}(?:cause|reason|why|effect|affect|impact|to do with|confirm|prove|proof|evidence|test|check|true|so\\b|case|los[st]|wrong)\\w*`;
const ALL_WELL =
  "unrelated|fine|ok(?:ay)?|clean|normal(?:ly)?|correctly|properly|spare|good|passed (?:the|its|all|every)|(?:it|they) (?:is|are|was|were|did|do)(?: not|n['’]?t)\\W*$";
const UNSETTLING = anyOf(OTHER_TIME, HEARSAY, TAKEN_BACK, NO_BEARING, ALL_WELL);
const MAY_BE_OVER = anyOf(
  "(?:was|were|went) (?:\\w+ )?(?:missing|lost|short|left|mislaid|misplaced)|at first|initially|originally|then|later|until|eventually|finally|now|\\d:\\d\\d",
);
const FOR_NOW = anyOf(
  "temporar\\w+|until|while|today only|just (?:for )?today|for (?:today|the day|now)|cover\\w*|shift only",
);
const CONFIRMS = anyOf(
  "(?<!(?:not|never|nobody|n['’]t|no one|has|be|been) )(?:confirm|verifi|admit|reproduc|prov)(?:s|e[ds]|ted)",
  "sure enough|(?:was|were|is) (?:right|real|true|correct)|(?:it|they) (?:was|is|did|do|are|were|had)\\W*$|yes|yep|bingo|so it",
);
const STILL_SOUGHT = anyOf("still|looking|searching|notified|(?:not|n['’]t) (?:yet )?been");
/** `Checked for a missing slip` and `a talk about jams` name the thing without reporting it. */
const ONLY_MENTIONED =
  /\b(?:for|about|regarding|against|prevent|avoid|stop|like|than|on an?|of an?)\s+(?:\S+\s+){0,2}$/i;
/** A report of this session says which device, or who. */
const PARTICULARS: Record<Topic, RegExp> = {
  BILL_JAM: anyOf(DEVICE),
  DEVICE_FAULT: anyOf(DEVICE),
  TEAM_PROCEDURE: anyOf(TEAM),
  OFFSET: anyOf(LEG),
  MISSING: ITEM,
  HANDOVER: OF_THE_BANK,
};
const INSPECTS = /^\W*(?:\w+\s+){0,2}?(?:checked|opened|inspected|tested|looked|reviewed|went|ran)\b/i;

/** Its words are plain, and nothing else in the entry tells against it or of a rival. */
export function isSure(fact: Finding, findings: readonly Finding[], entry: Passage, sheet: Heading): boolean {
  const rival = (other: Finding) =>
    other.topic === fact.topic
      ? !other.loose && (other.stance !== "fact" || other.name !== fact.name)
      : other.stance === "fact" && (!other.loose || (other.topic === "MISSING" && !overlaps(other.cue, fact.cue)));
  const sentences = sentencesOf(entry);
  const others = sentences.filter(({ start }) => start !== fact.sentence.start);
  const kin = findings.filter(({ topic, stance }) => topic === fact.topic && stance === "fact");
  const against = [
    findings.some(rival),
    clausesOf(entry).some((clause) => negates(clause.text) && !kin.some(({ cue }) => overlaps(cue, clause))),
    ONLY_MENTIONED.test(entry.text.slice(0, fact.cue.start - entry.start)),
    !PARTICULARS[fact.topic].test(withTeamNamed(entry.text, sheet.team)),
    fact.topic === "MISSING" &&
      clausesOf(entry).some(({ start, text }) => start >= fact.cue.end && !STILL_SOUGHT.test(text)),
    others.some((sentence) => ["guess", "question"].includes(stanceOf(sentence))),
    fact.topic === "MISSING" ? MAY_BE_OVER.test(entry.text) : others.some(({ text }) => ITEM.test(text)),
    fact.topic === "HANDOVER" && FOR_NOW.test(entry.text),
    UNSETTLING.test(entry.text) || disowns(entry.text) || namesOtherBank(entry.text, sheet),
  ];
  return fact.plain && !fact.loose && !against.includes(true);
}

/** The parts of a sentence that no denial, guess, order or other bank accounts for. */
function unexplained(sentence: Passage, findings: readonly Finding[]): Passage[] {
  const own = findings.filter((finding) => finding.sentence.start === sentence.start);
  if (own.length === 0)
    return findings.length > 0 && clausesOf(sentence).every(({ text }) => INSPECTS.test(text)) ? [] : [sentence];
  return clausesOf(sentence).filter(
    (clause) => !own.some(({ cue }) => overlaps(cue, clause)) && !INSPECTS.test(clause.text),
  );
}

/** For an entry from which no event was taken: the field that it may bear on all the same. */
export function fieldLeftOpen(entry: Passage, events: readonly Finding[], sheet: Heading): NotedField | null {
  const covered = ({ sentence }: Finding) => events.some((other) => other.sentence === sentence && !other.loose);
  const shaky = events.find((event) => (event.loose ? !covered(event) : !event.plain) || CONFIRMS.test(entry.text));
  if (shaky) return TOPICS[shaky.topic].field;
  const open = sentencesOf(entry).flatMap((sentence) =>
    unexplained(
      sentence,
      events.filter(({ loose }) => !loose),
    ),
  );
  return mayMatter(open.map(({ text }) => text).join(". "), sheet.team);
}
