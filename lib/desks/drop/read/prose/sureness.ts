// Whether what the reader made of an entry can be trusted without a person.
import { clausesOf } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import { overlaps, type Passage } from "@/lib/core/span";
import type { NotedField } from "../../facts";
import type { Heading } from "../heading";
import { type Topic, TOPICS } from "../statements";
import { ITEM } from "./cues/missing";
import { namesOtherBank } from "./elsewhere";
import type { Finding } from "./findings";
import { OF_THE_BANK } from "./handover";
import { mayMatter, withTeamNamed } from "./matters";
import { DEVICE, LEG, TEAM } from "./nouns";
import { isPlainlyWorded } from "./plain-words";

/** `The slip was missing` leaves open whether it still is. */
const MAY_BE_OVER = anyOf(
  "(?:was|were|went) (?:\\w+ )?(?:missing|lost|short|left|mislaid|misplaced)|found|now|\\d:\\d\\d",
);
/** For a while only, or only something of the bank's: `for today`, `the bank drop`. */
const PART_OF_BANK = anyOf(
  "for (?:today|tonight|now|this session|the \\w+)|bank (?:drop|count|cart|slips?|paperwork|keys)",
);
const CONFIRMS = anyOf(
  "(?<!(?:not|never|nobody|n['’]t|no one|has|be|been) )(?:confirm|verifi|admit|reproduc|prov)(?:s|e[ds]|ted)",
  "sure enough|(?:was|were|is) (?:right|real|true|correct)|(?:it|they) (?:was|is|did|do|are|were|had)\\W*$|yes|yep|bingo|so it",
);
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
  const cues = findings.filter(({ topic, stance }) => topic === fact.topic && stance === "fact").map(({ cue }) => cue);
  const besideIt = clausesOf(entry).filter((clause) => !cues.some((cue) => overlaps(cue, clause)));
  const against = [
    findings.some(rival),
    !isPlainlyWorded(entry, cues, sheet, fact.topic === "HANDOVER"),
    ONLY_MENTIONED.test(entry.text.slice(0, fact.cue.start - entry.start)),
    !PARTICULARS[fact.topic].test(withTeamNamed(entry.text, sheet.team)),
    entry.text.includes("?") || namesOtherBank(entry.text, sheet),
    fact.topic === "MISSING"
      ? MAY_BE_OVER.test(entry.text) || besideIt.some(({ start }) => start >= fact.cue.end)
      : besideIt.some(({ text }) => ITEM.test(text)),
    fact.topic === "HANDOVER" && PART_OF_BANK.test(entry.text),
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
