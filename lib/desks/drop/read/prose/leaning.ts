// The likeliest meaning of a report that uses no known phrase, from the things it mentions. It is always left in doubt.
import { anyOf } from "@/lib/core/phrases";
import { sentencesOf } from "@/lib/core/sentences";
import type { Passage } from "@/lib/core/span";
import type { Heading } from "../heading";
import type { Topic } from "../statements";
import { stanceAt } from "./bearing";
import { NOT } from "./cues/cue";
import { ITEM } from "./cues/missing";
import { disowns, namesOtherBank } from "./elsewhere";
import type { Finding } from "./findings";
import { withTeamNamed } from "./matters";
import { BILL_PATH, DEVICE, LEG, MONEY, NUMBER, PART, POSTING, PROCEDURE, TEAM } from "./nouns";

const twice = (words: string) => new RegExp(`${anyOf(words).source}[^]*?${anyOf(words).source}`, "i");

/** The first sign of each kind is needed, and one more. */
const SIGNS: [Topic, ...RegExp[]][] = [
  [
    "DEVICE_FAULT",
    anyOf(
      PART,
      "chip|memory|encoder|diagnos\\w+|mis(?:identif|read|valu)\\w+|error code|tilts?|(?:regist|increment|credit)(?:s|ers|ering|ing)",
    ),
    anyOf(DEVICE, BILL_PATH),
    anyOf("tech\\w*|vendor|engineer\\w*|manufacturer|bench|slot (?:ops|department)"),
    anyOf("every|each|keeps|whenever|sometimes|random\\w*|extra|more than|less than|wrong|backwards?"),
  ],
  [
    "BILL_JAM",
    anyOf(MONEY, "ones"),
    anyOf(BILL_PATH, "gears?|guide|rail|stack(?:ed|ing)|fed|fe+d(?:ing)?"),
    anyOf(
      "seiz\\w+|snag\\w*|\\w*fold\\w*|wrapp\\w+|wet|soggy|damp|taped\\S*|sticky|pieces|scraps|shreds|loose|fell|spill\\w*|behind|inside|halfway",
    ),
    anyOf(DEVICE),
  ],
  [
    "OFFSET",
    new RegExp(`${twice(LEG).source}|\\bboth (?:legs|sides|lines)`, "i"),
    anyOf(POSTING, "miskeys?|(?:over|under)count|wrong|out by"),
    anyOf("total|balanced?|even|ties|zero|net|both|each|opposite|same"),
  ],
  ["MISSING", ITEM, anyOf(NOT, "no|owes?|owed|chase|need|without|short|only|yet|still"), twice(NUMBER)],
  [
    "TEAM_PROCEDURE",
    anyOf(TEAM, PROCEDURE, "people in the room|they"),
    anyOf(PROCEDURE, MONEY, "count\\w*|totals?|table|cans|boxes|stacks"),
    anyOf(
      NOT,
      "no|only|waived|instead|unattended|violation|breach|requires?|minimum|caught|hurry|early|supposed|by hand|from memory",
    ),
  ],
];
const NEEDED: Partial<Record<Topic, number>> = { OFFSET: 3, TEAM_PROCEDURE: 3, BILL_JAM: 3 };

const ALL_IS_WELL = anyOf(
  "fine|ok(?:ay)?|clean|normal(?:ly)?|correct(?:ly)?|properly|good|passed|routine|smooth\\w*|as usual|to the letter|by the book|in order|working",
  "all (?:\\w+ ){0,3}(?:present|in|here|accounted|counted|match\\w*|agree\\w*)|no (?:issues?|problems?|trouble|faults?|errors?|evidence|proof)|nothing|none|scheduled|next|will|delivered|arrived",
);

export function leaningOf(entry: Passage, sheet: Heading): Finding[] {
  const doubtful = (sentence: Passage) =>
    ["guess", "question", "other-time"].includes(stanceAt(sentence, sentence).stance);
  const aside = ALL_IS_WELL.test(entry.text) || disowns(entry.text) || namesOtherBank(entry.text, sheet);
  if (aside || sentencesOf(entry).some(doubtful)) return [];
  const text = withTeamNamed(entry.text, sheet.team);
  const scored = SIGNS.flatMap(([topic, ...signs]) => {
    const score = signs.filter((sign) => sign.test(text)).length;
    return signs[0]?.test(text) && score >= (NEEDED[topic] ?? 2) ? [{ topic, score }] : [];
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .slice(0, 1)
    .map(({ topic }) => ({ topic, cue: entry, sentence: entry, stance: "fact", plain: false, loose: true }));
}
