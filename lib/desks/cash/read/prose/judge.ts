// Whether a claim is stated as a standing fact of this station and day.
import { clausesOf, negates, type Stance, stanceOf } from "@/lib/core/assertion";
import { findNumberWords } from "@/lib/core/number-words";
import { anyOf, findAll } from "@/lib/core/phrases";
import type { Passage } from "@/lib/core/span";
import { EVENT_TERM, UNPOSTED } from "./cues";
import { namedDays } from "./days";
import { STATION } from "./figures";
import type { Claim, Story } from "./story";

const REFUSED: Record<Exclude<Stance, "fact">, string> = {
  denial: "it reads as a denial",
  guess: "it reads as a guess",
  question: "it is a question",
  instruction: "it is an instruction",
  "put-right": "it was put right",
  "other-time": "it is about another day",
};

const TILL = "(?:drawer|till|station|window|position|counter|cashbox|branch(?:es)?)";
const OWN = anyOf(`I|me|my|mine|we|our|this ${TILL}|today['’]s`);
const ANOTHER = anyOf(
  STATION,
  `(?:another|other|different|next|neighbou?ring|sister|his|her|their|(?!today)\\w+['’]s) (?:own )?${TILL}|next door|the drive[- ](?:up|thru|through)|(?!(?:this|the|our|in|at|my|to|of|receiving)\\b)\\w+ branch`,
);
const COUNTERPARTY = /\b(?:to|from|with)\s+(?:the\s+)?$/i;
const DISOWNED = anyOf(
  `(?:not|\\w+n['’]t|never|nothing|none of it) (?:(?!been|posted|keyed|entered|recorded|show|in )\\w+ ){0,4}(?:mine|ours|(?:my|this|our) (?:one|${TILL}|difference))(?! (?:count|any))`,
  "(?:says|said|tells me|told me) (?:that )?s?he (?:sold|bought|keyed|forgot)",
  "nothing to do with (?:me|us|this|today)|unrelated|separate matter|(?:his|hers|theirs),? not|not (?:to )?me|(?:is|was) (?!today)\\w+['’]s(?= ?[,.;])|belongs to (?!me|this|my|today)\\w+",
);
const POSTED_SINCE = anyOf(
  "(?:posted|keyed|entered|booked|processed|input) (?:it|that|them)|(?:put|ran|pushed) (?:it|that|them) (?:through|thru|on)|(?:was|got|been|since|now|then|finally|and) (?:posted|keyed|entered)(?! as| in as| \\W?\\d)",
  "(?:it|that) (?:went|has gone|['’]s gone) (?:through|thru|on)",
);
const MADE_GOOD = anyOf(
  "(?:swapped|exchanged|replaced|changed) (?:it|that|them)|(?:was|been) (?:swapped|exchanged|replaced)|made (?:it |the difference )?up to",
  "balanced|came back|(?:brought|got|gave|paid) (?:\\S+ ){1,3}back|(?:already|was|been) (?:verified|credited|confirmed|cleared)|did (?:post|go through)|it(?: is|['’]s| was) there|redid|redone|voided|cancel+ed|backed (?:it )?out|dealt with|took care of|taken care of",
);
const SETTLED = anyOf(POSTED_SINCE.source, MADE_GOOD.source);
const TO_COME = anyOf(
  "will|['’]ll|to be|to get|(?:until|till|once|when) (?:it|that|the \\w+|they) ?(?:is|['’]s|are|gets?|has)|tomorrow|needs?|should|would|otherwise|before (?:that|then)|after (?:the |we |I )?(?:clos\\w+|cut-?off|balanc\\w+|count)",
);
/** "Not posted until two" was posted at two. */
const UNTIL_THEN =
  /^\s*(?:un)?till?\s+(?:about\s+)?(?:\d|noon|lunch|mid|this (?:morning|afternoon)|one|two|three|four)/i;
const REFERS_BACK = anyOf(
  "it|that|this|them|which|all|both|so|since|now|then|later|afterwards|drawer|till|error|mistake",
);
const WITHDRAWN = anyOf(
  "(?:just|only) (?:a )?(?:guess\\w*|theory|hunch|thought|idea|thinking|speculat\\w+)|(?:no|without) (?:proof|evidence)|(?:can['’]?t|cannot|couldn['’]?t) (?:prove|be sure|confirm|swear)",
  "(?:I|he|she|we) (?:was|were) (?:wrong|mistaken)|scratch that|ignore that|false alarm|no such|(?:not|\\w+n['’]t) (?:so|true|the case)|(?:was|were|is|are) (?:all )?(?:fine|correct|right)",
);

const NOT_MOVED = anyOf(
  "no (?:cash|money) (?:\\w+ )?(?:moved|left|went|changed hands)|(?:cash|money) (?:never|didn['’]?t|did not|hasn['’]t) (?:move|leave|left|go)\\w*|kept the (?:cash|money)",
  "(?:never|didn['’]?t|did not) (?:hand|send|sent|move)\\w* (?:over )?the (?:cash|money)",
  "(?:need|going|plan(?:ning)?|about) to (?:sell|buy|send)",
  "rejected|refused (?:it|the|a)|never reached my",
);

/** Cash that is in the count cannot be why the drawer is short. */
const COUNTED_IN = anyOf(
  "(?<!not |n['’]t |never )(?:is|was|are|['’]s|and) (?:still )?(?:included )?in (?:the|my|this) count|counted it in|in (?:my|the) (?:drawer|till) and counted",
);
const RELAYED_ORDER = anyOf(
  "(?:says?|said|told \\w+|wants \\w+) to (?:treat|code|call|class|mark|show|say|put (?:it|this) down)",
);

function stanceRefusal(story: Story, { cue, operands }: Claim): string | undefined {
  // A negative inside the cue ("never posted the 500") does not deny the figure that follows it.
  const [anchor] = operands;
  const spans = story.clauseOf(anchor).start === story.clauseOf(cue).start ? [cue] : [cue, anchor];
  for (const span of spans) {
    const stance = stanceOf(story.sentenceOf(span), span);
    if (stance !== "fact" && stance !== "put-right") return REFUSED[stance];
  }
  return undefined;
}

function isOwnStation(story: Story, { text }: Passage): boolean {
  const { station, custodian, branch } = story.facts;
  const isOwnName = (word: string) =>
    `${custodian} ${branch} teller custodian`
      .toLowerCase()
      .split(/\P{L}+/u)
      .includes(word);
  const number = /\d+/.exec(text)?.[0] ?? findNumberWords(text)[0]?.value;
  if (number !== undefined) return Number(number) === Number(station?.match(/\d+/g)?.at(-1));
  const [name = ""] = text.toLowerCase().split(/['’\s]/);
  // A supervisor's note calls the custodian's drawer "her drawer".
  if (/^(?:his|her|their)$/.test(name)) {
    const [subject = ""] = story.block.text.toLowerCase().split(/\P{L}/u);
    return (
      !/\b(?:I|my|me|mine)\b/i.test(story.block.text) &&
      (isOwnName(subject) || /^(?:the|a|he|she|supervisor)$/.test(subject))
    );
  }
  return isOwnName(name);
}

function isElsewhere(story: Story, claim: Claim, told: Passage): boolean {
  const others = findAll(ANOTHER, story.around([claim.cue, ...claim.operands], 1)).filter(
    // Cash that goes to another drawer, or comes from one, is this drawer's business.
    (other) =>
      !isOwnStation(story, other) &&
      !(claim.cause !== "TIMING-DIFFERENCE" && COUNTERPARTY.test(story.sides(other).before.slice(-20))),
  );
  const isTold = (span: Passage) => span.start >= told.start && span.end <= told.end;
  const disowned = findAll(DISOWNED, story.block).some(
    (span) => claim.cause !== "TIMING-DIFFERENCE" || !/\bin\b/.test(span.text),
  );
  return disowned || others.some((other) => isTold(other) || (other.start < told.start && !OWN.test(told.text)));
}

function isOtherDay(story: Story, claim: Claim): boolean {
  const { business_date: date } = story.facts;
  const [anchor] = claim.operands;
  const { text } = story.between(story.sentenceOf(anchor).start, story.clauseOf(anchor).end);
  const isPast =
    claim.cause !== "TIMING-DIFFERENCE" &&
    !/\b(?:today|still|will|this (?:morning|afternoon))\b/i.test(story.sentenceOf(anchor).text);
  return date !== null && isPast && namedDays(text, date).includes(false);
}

function isPutRight(story: Story, claim: Claim, rest: Passage): boolean {
  const own = story.placeOf(claim.cue);
  if (claim.cause === "MISSED-ENTRY" && UNTIL_THEN.test(rest.text)) return true;
  return clausesOf(rest).some((clause) => {
    const sentence = story.sentenceOf(clause);
    // Posting a wrong strap at its face value is what causes the difference.
    const [settled] = findAll(claim.cause === "STRAP-DENOMINATION" ? MADE_GOOD : SETTLED, clause);
    const isMended =
      stanceOf(clause) === "put-right" &&
      !(claim.cause === "STRAP-DENOMINATION" && /re-?(?:band|strapp)ed/i.test(clause.text));
    const isSettled =
      settled && !negates(story.between(clause.start, settled.start).text) && !UNPOSTED.test(clause.text);
    const isAbout =
      story.placeOf(clause) === own ||
      REFERS_BACK.test(sentence.text) ||
      EVENT_TERM.test(sentence.text) ||
      sentence.text.search(/\b\w+ed\b/) === 0;
    return (isMended || isSettled) && isAbout && !TO_COME.test(story.clauseOf(clause).text);
  });
}

function isTakenBack(story: Story, rest: Passage): boolean {
  return findAll(WITHDRAWN, rest).some((span) => !/\b(?:else|other|rest|slip)\b/i.test(story.clauseOf(span).text));
}

/** Why the claim does not count; undefined when it does. */
export function refusalOf(story: Story, claim: Claim): string | undefined {
  const spans = [claim.cue, ...claim.operands];
  const rest = story.between(Math.max(...spans.map(({ end }) => end)), story.block.end);
  const stance = stanceRefusal(story, claim);
  if (stance) return stance;
  if (RELAYED_ORDER.test(story.sides(claim.cue).before)) return REFUSED.instruction;
  if (isElsewhere(story, claim, story.around(spans))) return "it is about another station";
  if (isOtherDay(story, claim)) return REFUSED["other-time"];
  if (isPutRight(story, claim, rest)) return REFUSED["put-right"];
  if (isTakenBack(story, rest)) return "it is taken back";
  const { text } = story.around(spans, 1);
  if (NOT_MOVED.test(text) || (story.difference < 0 && COUNTED_IN.test(text))) return "the cash did not move";
  return claim.refusal ?? (claim.effect === story.difference ? undefined : "it would move the drawer the other way");
}
