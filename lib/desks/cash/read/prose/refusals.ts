// Whether a claim is stated as a standing fact of this station and day.
import type { Passage } from "@/lib/core/span";
import { namedDays } from "@/lib/language/dates";
import { findNumberWords } from "@/lib/language/number-words";
import { clausesOf } from "@/lib/language/sentences";
import { negates, stanceOf } from "@/lib/language/stance";
import { NOT, TAKEN_BACK } from "@/lib/language/stance-words";
import { findAll, words } from "@/lib/language/vocabulary";
import type { Claim, DrawerNote } from "./drawer-note";
import { STATION } from "./figures";
import { EVENT_TERM, UNPOSTED } from "./vocabulary";

const GROUNDS = ["denied", "guessed", "asked", "ordered", "put-right", "other-time", "elsewhere"] as const;
const REFUSED: Record<(typeof GROUNDS)[number], string> = {
  denied: "it reads as a denial",
  guessed: "it reads as a guess",
  asked: "it is a question",
  ordered: "it is an instruction",
  "put-right": "it was put right",
  "other-time": "it is about another day",
  elsewhere: "it is about another station",
};

/** Undefined for a refusal that rests on more than how the cause is spoken of. */
export const groundOf = (refusal: string) => GROUNDS.find((ground) => REFUSED[ground] === refusal);

const TILL = words`drawer, till, station, window, position, counter, cashbox, branch, branches`;
const SOMEONES = /(?!today)\w+['’]s/;
const OWN = words`I, me, my, mine, we, our, this ${TILL}, today's`;
const ANOTHER = words`${STATION}, another/other/different/next/neighbouring/neighboring/sister/his/her/their/${SOMEONES} (own) ${TILL}, next door,
  the drive-up/drive-thru/drive-through, ${/(?!(?:this|the|our|in|at|my|to|of|receiving)\b)\w+/} branch`;
const COUNTERPARTY = words`to/from/with (the) $`;
const DISOWNED = words`${words`${NOT}, nothing, none of it`}${/(?:\s+(?!been|posted|keyed|entered|recorded|show|in )\w+){0,4}/} ${words`mine, ours, my/this/our one/difference/${TILL}`} !count/any,
  say*/tell*-me (that) he/she sold/bought/keyed/forgot, nothing to do with me/us/this/today, unrelated, separate matter,
  ${/(?:his|hers|theirs),?/} not, not (to) me, is/was ${SOMEONES}${/(?= ?[,.;])/}, belongs to${/(?! (?:me|this|my|today))/} _`;
const POSTED_SINCE = words`posted/keyed/entered/booked/processed/input it/that/them, put/ran/pushed it/that/them through/thru/on,
  was/got/been/since/now/then/finally/and posted/keyed/entered !as/in-as/${/\W?\d[\d,.]*/}, it/that/it's/that's went/has-gone/gone through/thru/on`;
const MADE_GOOD = words`swapped/exchanged/replaced/changed it/that/them, was/been swapped/exchanged/replaced, made (it/the-difference) up to, balanced,
  came back, brought/got/gave/paid ${/\S+/} ... back, already/was/been verified/credited/confirmed/cleared, did post/go-through,
  it's/it-is/it-was there, redid, redone, voided, cancelled, canceled, backed (it) out, dealt with, take* care of`;
const SETTLED = words`${POSTED_SINCE}, ${MADE_GOOD}`;
const TO_COME = words`will, 'll, to be/get, until/till/once/when it's/that's, until/till/once/when it/that/they/the-_ is/are/get*/has, tomorrow, need*,
  should, would, otherwise, before that/then, after (the/we/I) close*/cut-off/balance*/count`;
/** "Not posted until two" was posted at two. */
const UNTIL_THEN = words`^ until/till/til (about) #/${/\d[\d:]*\w*/}/noon/lunch/midday/this-morning/this-afternoon`;
const REFERS_BACK = words`it, that, this, them, which, all, both, so, since, now, then, later, afterwards, drawer, till, error, mistake, ^ ${/\w+ed/}`;
const NOT_MOVED = words`no cash/money (_) moved/left/went/changed-hands, cash/money (did) ${NOT} move*/leave*/go*, kept the cash/money,
  ${NOT} hand*/send*/move* (over) the cash/money, need/going/plan*/about to sell/buy/send, rejected, refused it/the/a, never reached my`;
/** Cash that is in the count cannot be why the drawer is short. */
const COUNTED_IN = words`!${NOT} is/was/are/'s/and (still) (included) in the/my/this count, counted it in, in my/the drawer/till and counted`;
const STILL_TODAY = words`today, still, will, this morning/afternoon`;
const OF_SOMETHING_ELSE = words`else, other, rest, slip`;

function stanceRefusal(note: DrawerNote, { cue, operands }: Claim): string | undefined {
  // A negative inside the cue ("never posted the 500") does not deny the figure that follows it.
  const [anchor] = operands;
  const spans = note.clauseOf(anchor).start === note.clauseOf(cue).start ? [cue] : [cue, anchor];
  for (const span of spans) {
    const stance = stanceOf(note.sentenceOf(span), span);
    if (stance !== "stated" && stance !== "put-right") return REFUSED[stance];
  }
  return undefined;
}

function isOwnStation(note: DrawerNote, { text }: Passage): boolean {
  const { station, custodian, branch } = note.facts;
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
    const [subject = ""] = note.block.text.toLowerCase().split(/\P{L}/u);
    return (
      !/\b(?:I|my|me|mine)\b/i.test(note.block.text) &&
      (isOwnName(subject) || /^(?:the|a|he|she|supervisor)$/.test(subject))
    );
  }
  return isOwnName(name);
}

function isElsewhere(note: DrawerNote, claim: Claim, told: Passage): boolean {
  const others = findAll(ANOTHER, note.around([claim.cue, ...claim.operands], 1)).filter(
    // Cash that goes to another drawer, or comes from one, is this drawer's business.
    (other) =>
      !isOwnStation(note, other) &&
      !(claim.cause !== "TIMING-DIFFERENCE" && COUNTERPARTY.test(note.sides(other).before.slice(-20))),
  );
  const isTold = (span: Passage) => span.start >= told.start && span.end <= told.end;
  const disowned = findAll(DISOWNED, note.block).some(
    (span) => claim.cause !== "TIMING-DIFFERENCE" || !/\bin\b/.test(span.text),
  );
  return disowned || others.some((other) => isTold(other) || (other.start < told.start && !OWN.test(told.text)));
}

function isOtherDay(note: DrawerNote, claim: Claim): boolean {
  const { business_date: date } = note.facts;
  const [anchor] = claim.operands;
  const { text } = note.between(note.sentenceOf(anchor).start, note.clauseOf(anchor).end);
  const isPast = claim.cause !== "TIMING-DIFFERENCE" && !STILL_TODAY.test(note.sentenceOf(anchor).text);
  return date !== null && isPast && namedDays(text, date).includes(false);
}

function isPutRight(note: DrawerNote, claim: Claim, rest: Passage): boolean {
  const own = note.placeOf(claim.cue);
  if (claim.cause === "MISSED-ENTRY" && UNTIL_THEN.test(rest.text)) return true;
  return clausesOf(rest).some((clause) => {
    const sentence = note.sentenceOf(clause);
    // Posting a wrong strap at its face value is what causes the difference.
    const [settled] = findAll(claim.cause === "STRAP-DENOMINATION" ? MADE_GOOD : SETTLED, clause);
    const isMended =
      stanceOf(clause) === "put-right" &&
      !(claim.cause === "STRAP-DENOMINATION" && /re-?(?:band|strapp)ed/i.test(clause.text));
    const isSettled =
      settled && !negates(note.between(clause.start, settled.start).text) && !UNPOSTED.test(clause.text);
    const isAbout = note.placeOf(clause) === own || REFERS_BACK.test(sentence.text) || EVENT_TERM.test(sentence.text);
    return (isMended || isSettled) && isAbout && !TO_COME.test(note.clauseOf(clause).text);
  });
}

function isTakenBack(note: DrawerNote, rest: Passage): boolean {
  return findAll(TAKEN_BACK, rest).some((span) => !OF_SOMETHING_ELSE.test(note.clauseOf(span).text));
}

/** Why the claim does not count; undefined when it does. */
export function refusalOf(note: DrawerNote, claim: Claim): string | undefined {
  const spans = [claim.cue, ...claim.operands];
  const rest = note.between(Math.max(...spans.map(({ end }) => end)), note.block.end);
  const stance = stanceRefusal(note, claim);
  if (stance) return stance;
  if (isElsewhere(note, claim, note.around(spans))) return REFUSED.elsewhere;
  if (isOtherDay(note, claim)) return REFUSED["other-time"];
  if (isPutRight(note, claim, rest)) return REFUSED["put-right"];
  if (isTakenBack(note, rest)) return "it is taken back";
  const { text } = note.around(spans, 1);
  if (NOT_MOVED.test(text) || (note.difference < 0 && COUNTED_IN.test(text))) return "the cash did not move";
  return claim.refusal ?? (claim.effect === note.difference ? undefined : "it would move the drawer the other way");
}
