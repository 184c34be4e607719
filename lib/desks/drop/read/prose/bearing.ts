// Whether words that tell of a fact bear on this bank and session.
import { clausesOf, negates, type Stance, stanceOf } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import type { Passage, Span } from "@/lib/core/span";
import type { Heading } from "../heading";
import type { Topic } from "../statements";
import { NOT } from "./cues/cue";
import { disowns, isElsewhere, namesOtherBank } from "./elsewhere";

export interface Bearing {
  stance: Stance | "elsewhere" | "not-yet" | "general";
  /** False when the stance rests on words that stand far from the cue, or that are easily misread. */
  plain: boolean;
}

export interface Context {
  entry: Passage;
  sentence: Passage;
  sheet: Heading;
}

const NOT_YET = anyOf(
  "will|['’]ll|going to|gonna|(?:due|set|about|expected|slated|scheduled|planning|plans?|wants?|hop(?:es|ing)|offered|asked|applied|supposed) to|would|may",
  "next (?:week|month|year|quarter|spring|summer|fall|autumn|winter|\\w+day)|tomorrow|soon|eventually|someday|talk of|ask(?:ed|ing|s) (?:about|who)|takes? (?:\\w+ ){1,4}(?:on|in|from) (?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?|interested|word is|propos\\w+|pending|on the (?:first|\\d+\\w\\w) of",
);
const FROM_TODAY = anyOf(
  "(?:from|as of|starting|effective|beginning) (?:with )?(?:today|now|here|this|immediately)|going forward",
);
const CALLED_OFF = anyOf(
  `(?:nothing|${NOT})(?:['’]s| is| has)? (?:been |yet )?(?:agreed|decided|official|final|signed|approved|confirmed|happening)`,
  "fell through|called off|postponed|on hold|scrapped|declined|turned it down|no (?:change|handover)|keeps (?:it|the bank|this bank)",
  "(?:still|remains?|stays?) (?:the |with |in )?(?:supervisor|owner|charge|hers|his|mine|responsible)",
);
const FOR_A_WHILE = anyOf("(?:for|during|over) (?:\\w+ ){0,3}(?:min(?:ute)?s?|hour|break|lunch|afternoon)|briefly");
const GENERAL = anyOf(
  "reminder|memo|in training|what happens|training (?:video|session|class|module|on)|refresher|drill|quiz|poster|how to|what to do|in the event|whenever (?:an?|any\\w*|you|there)|as a rule",
  "(?:must|should|shall) (?:always |never )?be (?:\\w+ed|written|kept)|^(?:any|every|each) (?!time)",
);
/** `Put this down as a device fault` names a label, and reports nothing. */
const LABELLED_AS = /\b(?:this|it|that|one|short\w*|variance)\s+(?:\w+\s+)?(?:as|up\s+to)\s+(?:an?\s+)?(?:\w+\s+)?$/i;
const TURNED_UP = anyOf(
  "(?<!(?:not|never|n['’]t|be|been|to|it['’]s|until it|till it) )(?:found|located|recovered|turned up|showed up|surfaced|arrived|came (?:up|in|through) (?:later|late|after\\w*|at \\d)|brought (?:it )?(?:up|in|over))",
  "(?:has|have|since|now|['’]s) been (?:found|located|recovered|counted|received)|all along|after all|(?<!not )all (?:\\w+ ){0,2}(?:in\\b|present|accounted|here)",
  "(?<!(?:not|never|n['’]?t) )(?:have|got) it(?: now)?|(?:but|then) (?:it|they) (?:was|were)|(?:it|they) (?:was|were) (?:under|behind|in|on|stuck|stapled)|for a (?:minute|moment|while|bit)|(?:is|are) (?:now )?(?:included|complete)",
);
/** These hold a word of guessing, ordering or denying, and state a fact all the same. */
const FALSE_SIGNALS = anyOf(
  "assum(?:e[sd]?|ing)(?= (?:full )?(?:respons|owner|charge|custody|control|supervis|this bank|the bank))\\w*",
  "(?:don['’]?t|do not) (?:let|be fooled|trust)",
  "(?:same as|just like) (?:last \\w+|yesterday)|yesterday['’]s|instead of|rather than",
  "guess what|(?:nobody|no one) (?:can|could) (?:clear|fix|free)|please (?:note|be aware|be advised)|for the record",
  `${NOT} (?:\\w+ )?(?:clear|fix|free|repair|budge|get past|believe)`,
);
/** A hedge that is tagged on to a statement, unlike one that only guesses at its reason. */
const TAGGED_HEDGE = /\b(?:I|my|who|not sure|just|only|but)\b|^\W*\w+\W*$/i;
const GIVES_REASON = /\b(?:is|are|was|were|has|have|did)(?:n['’]?t)?\b/i;
/** `Not the first jam`, `nobody noticed the jam`, `never saw a jam like it`: the negative leaves the event standing. */
const TAKEN_FOR_GRANTED = anyOf(
  "first|last|only|such|like|before|until|since|worse|surpris\\w+|notic\\w+|kn[eo]w|realis\\w+|realiz\\w+|told|report(?:ed)? (?:the|that)|(?:the|that|this) (?:jam|fault|missing|bad|broken)\\w*",
);
const SUGGESTED = anyOf(
  "suggest\\w*|pretty sure|(?<!no )doubt(?:s|ful)?|worried|afraid|word (?:\\w+ ){0,3}is|wrong to say|correct answer|refus\\w+ to|zero(?= ?$)|(?:someone|somebody) (?:said|says)|accused of|put money on|look(?:ed|ing) (?:like|as)|nearly|almost|^should",
  "(?:check|look|search|test|watch)\\w* (?:\\w+ ){0,5}for(?: an?| any)? ?$",
);
/** `Fix the dead meter` and `why did they skip it?` take the fact as known. */
const PRESUPPOSED = /(?:\b(?:the|that|its)\s+$|\b(?:why|how\s+come)\b)/i;
const NEAR_WORDS = 5;

function withoutFalseSignals(sentence: Passage): Passage {
  return {
    ...sentence,
    text: sentence.text.replace(new RegExp(FALSE_SIGNALS, "gi"), (words) => "x".repeat(words.length)),
  };
}

/** How a sentence treats the words at the cue, and whether their own clause says so. */
export function stanceAt(written: Passage, cue: Span): Bearing {
  const sentence = withoutFalseSignals(written);
  if (SUGGESTED.test(sentence.text.slice(0, cue.start - sentence.start))) return { stance: "guess", plain: false };
  const stance = stanceOf(sentence, cue);
  const clauses = clausesOf(sentence);
  const own = clauses.find(({ end }) => end > cue.start) ?? sentence;
  if (stance === "denial") {
    const before = own.text.slice(0, Math.max(0, cue.start - own.start)).split(/\s+/);
    const near = before.slice(-NEAR_WORDS - 1).join(" ");
    return { stance, plain: negates(near) && !TAKEN_FOR_GRANTED.test(near + own.text.slice(cue.start - own.start)) };
  }
  if (stance === "fact") return { stance, plain: sentence.text === written.text };
  if (stance !== "guess" && PRESUPPOSED.test(sentence.text.slice(0, cue.start - sentence.start)))
    return { stance, plain: false };
  if (stance !== "guess" && stance !== "instruction") return { stance, plain: stance === "question" };
  const lead = { ...own, text: own.text.slice(0, cue.end - own.start), end: Math.min(own.end, cue.end) };
  if (stanceOf(own, cue) !== "fact") return { stance, plain: stanceOf(lead, cue) === stance };
  // `Chase the floor for box 9, it did not come up` gives a reason for an order.
  if (stance === "instruction") return { stance: GIVES_REASON.test(own.text) ? "fact" : stance, plain: false };
  const hedges = clauses.filter((clause) => stanceOf(clause) === "guess");
  const guessesReason = hedges.every(({ start, text }) => start > own.start && !TAGGED_HEDGE.test(text));
  return { stance: guessesReason ? "fact" : stance, plain: false };
}

export function bearingOf(topic: Topic, cue: Span, { entry, sentence, sheet }: Context): Bearing {
  const upTo = (end: number) => entry.text.slice(0, end - entry.start);
  if (isElsewhere(sentence.text, upTo(sentence.end), entry.text, sheet)) {
    const leads = namesOtherBank(upTo(cue.start).slice(sentence.start - entry.start), sheet);
    return { stance: "elsewhere", plain: leads || disowns(entry.text) };
  }
  const { stance, plain } = stanceAt(sentence, cue);
  // A jam that was cleared or a board that was mended is still the cause.
  if (stance !== "fact" && (stance !== "put-right" || topic === "MISSING")) return { stance, plain };
  if (LABELLED_AS.test(upTo(cue.start))) return { stance: "instruction", plain: false };
  if (GENERAL.test(sentence.text.slice(0, cue.end - sentence.start + 20))) return { stance: "general", plain: false };
  if (topic === "MISSING" && TURNED_UP.test(entry.text.slice(cue.end - entry.start)))
    return { stance: "put-right", plain: false };
  if (topic !== "HANDOVER") return { stance: "fact", plain };
  const ahead = NOT_YET.test(sentence.text);
  if ((ahead && !FROM_TODAY.test(sentence.text)) || CALLED_OFF.test(entry.text) || FOR_A_WHILE.test(sentence.text))
    return { stance: "not-yet", plain: false };
  return { stance: "fact", plain: plain && !ahead };
}
