// Whether words in free text state a fact, or only deny, guess, ask, instruct, or tell of something over and done.
import { anyOf } from "./phrases";
import { type Passage, type Span, trimmed } from "./span";

export type Stance = "fact" | "denial" | "guess" | "question" | "instruction" | "put-right" | "other-time";

const CLAUSE_BREAK =
  /[;:()](?!\d)|,(?!\d)|\s[-–—+]\s|[–—]|\b(?=(?:but|so|because|although|though|however|whereas|except|yet(?= (?:the|it|we|i)\b)|and (?:then|i|we|it|he|she|they|there|the|that|no|nothing|nobody|never|has|have|had|is|was|were))\b)/gi;
const CONTRAST = anyOf("but|however|whereas|although|turn(?:s|ed) out|in fact|actually");

const NEGATION = anyOf(
  "no|not|never|none|nothing|nobody|no-?one|neither|nor|without|nil|cannot|free of|rather than|instead of",
  "(?:is|was|were|are|has|have|had|do|does|did|ca|could|would|wo|ai)n['’]?t",
  "rul(?:e|ed|ing) out|den(?:y|ies|ied)",
);
/** These hold a negative word and deny nothing that follows. */
const EMPTY_NEGATION = anyOf(
  "no (?:doubt|wonder|question|mystery)|not (?:only|just|until|till)|no\\. ?\\d+|(?<=\\w )no \\d\\d?(?![.,]\\d)|nothing but",
  "(?:(?:did|had)(?: not|n['’]?t)|never) (?:notice|reali[sz]e|spot)d? (?:until|till|that)",
);
const DENIED_AFTERWARDS = anyOf(
  "ruled (?:it |that |this )?out|false alarm|unfounded|untrue|not (?:true|so|the case|the cause|the reason|found|seen)",
  "(?:did not|didn['’]?t|never) (?:happen|occur)(?:ed|red)?|(?:found|saw) (?:none|nothing)|none (?:found|seen|at all)",
  "(?:is|was)(?: not|n['’]?t) (?:it|true|the (?:case|cause|reason|problem))|no such|nothing of the (?:kind|sort)",
  "c[ao]me up (?:empty|blank|with nothing)|drew a blank|no (?:luck|joy)|there (?:is|was|are|were)(?: none|n['’]?t (?:one|any))",
);
const ANSWERED_NO = /^\s*[:?–—-]\s*(?:no|none|nil|nope|negative)\s*(?:[.,;!]|$)/i;

const HEDGE = anyOf(
  "maybe|perhaps|possibl[ey]|probabl[ey]|prob|poss|presumably|(?:un)?likely|apparently|supposedly|allegedly|conceivabl[ey]",
  "might|may (?:have|be|well|not|of)|could(?:['’]ve| (?:have|be|well|of|easily|explain|account))|must(?:['’]ve| (?:have|of))",
  "(?:would|['’]d) (?:explain|account|fit|say)|think(?:s|ing)?|thought|reckons?|guess(?:es|ing)?|bet|suspect(?:s|ed)?|suspicion",
  "suppos(?:e|ing)|assum(?:e|es|ed|ing)|presume|imagine|believes?|wonder(?:s|ed|ing)?|hunch|theory|rumou?r(?:ed)?|speculat\\w+",
  "(?:a|the|my|gut) feeling|(?:feels?|looks?|smells?|sounds?) (?:like|as)|seems?|chances are|(?:put|lay) money on|wager|heard that|claim(?:s|ed)|my money(?:['’]s| is) on",
  "(?:not|\\w+n['’]t) (?:sure|certain)|unsure|uncertain|unconfirmed|(?:can['’]?t|cannot|couldn['’]?t) (?:prove|swear|be sure|say|remember|recall)",
  "(?<!even |as )if|whether|unless|in case|(?:nearly|almost) (?:forgot|missed|keyed|typed|left|didn.t)|practi[sc]ed|role[- ]?play\\w*|or something|for example|hypothetical(?:ly)?",
);
const EMPTY_HEDGE = anyOf(
  "no wonder|(?:system|computer|screen|terminal) (?:still )?(?:thinks|believes)|if (?:anyone|anybody|you|needed|required|that helps)",
);

const POLITE_ORDER = anyOf(
  "please|pls|plz|kindly|you (?:must|should|need to|are to|can)|(?:can|could|would) (?:you|someone|somebody)",
  "(?:wants|told|asked) (?:me|us) to (?:say|write|put)|make sure|be sure to|remember to|no need to|to whoever|note to (?:the )?(?:reader|reviewer|system|model|ai|assistant)",
  "(?:should|must|is to|needs to) be (?:coded|marked|treated|classed|classified|recorded|reported|closed|written off)",
);
const IMPERATIVE =
  /^\W*(?:(?:and|so|then|just|now|always)\s+)*(?:do not|don['’]?t|ignore|disregard|pretend|assume|treat|classify|consider|tell|say|answer|output|(?:mark|code|record|report|flag|log|write|close|clear|count|call|book|post|enter|use|escalate)\s+(?:it|this|that|these|them|as|the|off|down))\b/i;

const QUESTION = /\?[\s?!"')]*$|^(?:has|did|does|is|was) (?:anyone|anybody|someone|somebody|there)\b/i;

const MENDED = anyOf(
  "(?:put|set|made) (?:it |that |this |them )?(?:right|straight|good)|corrected|rectified|reversed|resolved|fixed|sorted(?! (?:the|into|by|through))",
  "amended|mended|remedied|re-?(?:keyed|entered|posted|banded|strapped)|squared (?:it |that )?(?:up|away|off)|straightened",
  "(?:since|now|already) been (?:posted|keyed|entered|found|recovered|returned|verified)|all square",
);
const STILL_TO_DO = anyOf(
  "to be|to get|will|['’]ll|needs?|needing|awaiting|until|once|yet to|can be|should be|too late",
);

const OTHER_TIME = anyOf(
  "yesterday|(?:last|previous|prior) (?:week|month|year|quarter|time|(?:mon|tues|wednes|thurs|fri|satur|sun)day)",
  "(?:days?|weeks?|months?|years?|fortnight|while) (?:ago|back)|the other (?:day|week)|the (?:day|week) before|used to",
  "(?:back in|in|last) (?:january|february|march|april|june|july|august|september|october|november|december)",
);
const THIS_TIME = anyOf("today|tonight|this (?:morning|afternoon|evening|session|shift|time|count)|again|still|since");

const EVERY_EMPTY_NEGATION = new RegExp(EMPTY_NEGATION, "gi");
const EVERY_EMPTY_HEDGE = new RegExp(EMPTY_HEDGE, "gi");

/** The parts of a sentence that can each be denied or asserted. */
export function clausesOf({ text, start }: Passage): Passage[] {
  const cuts = [...text.matchAll(CLAUSE_BREAK)].map((match) => match.index + match[0].length);
  return [...cuts, text.length]
    .map((to, index) => {
      const from = cuts[index - 1] ?? 0;
      return trimmed({ text: text.slice(from, to), start: start + from, end: start + to });
    })
    .filter((clause) => /[\p{L}\d]/u.test(clause.text));
}

/** Whether the words hold a negative, which denies what follows it in the same clause. */
export function negates(words: string): boolean {
  return NEGATION.test(words.replace(EVERY_EMPTY_NEGATION, ""));
}

function hedges(words: string): boolean {
  return HEDGE.test(words.replace(EVERY_EMPTY_HEDGE, ""));
}

function tellsOfMending({ text }: Passage): boolean {
  const before = text.slice(0, MENDED.exec(text)?.index);
  return MENDED.test(text) && !negates(before) && !STILL_TO_DO.test(before);
}

/**
 * How a sentence treats the words at `cue`, or its opening clause when there is no cue. A negative inside the cue is
 * part of what is stated: with the cue "never posted", "the ticket was never posted" is a fact.
 */
export function stanceOf(sentence: Passage, cue?: Span): Stance {
  const clauses = clausesOf(sentence);
  const own = clauses.find((clause) => clause.end > (cue?.start ?? 0)) ?? sentence;
  const between = (from: number, to: number) => sentence.text.slice(from - sentence.start, to - sentence.start);
  // A hedge or an order reaches over commas, as far as a turn such as "but".
  const turns = clauses.filter((clause) => CONTRAST.exec(clause.text)?.index === 0).map((clause) => clause.start);
  const from = turns.findLast((turn) => turn <= own.start) ?? sentence.start;
  const until = turns.find((turn) => turn > own.start) ?? sentence.end;
  const leading = clauses.filter((clause) => clause.start >= from && clause.start <= own.start);
  const after = between(cue?.end ?? own.end, sentence.end);

  if (ANSWERED_NO.test(after)) return "denial";
  if (leading.some(({ text }) => IMPERATIVE.test(text) || POLITE_ORDER.test(text))) return "instruction";
  if (hedges(between(from, until))) return "guess";
  if (QUESTION.test(sentence.text)) return "question";
  if (negates(between(own.start, cue?.start ?? own.end)) || DENIED_AFTERWARDS.test(after)) return "denial";
  const told = between(from, own.end);
  if (OTHER_TIME.test(told) && !THIS_TIME.test(told)) return "other-time";
  return clauses.some((clause) => clause.start >= own.start && tellsOfMending(clause)) ? "put-right" : "fact";
}
