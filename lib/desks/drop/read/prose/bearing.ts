// Whether words that tell of a fact bear on this bank and session.
import { type Stance, stanceOf } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import type { Passage, Span } from "@/lib/core/span";
import type { Heading } from "../heading";
import type { Topic } from "../statements";

export type Bearing = Stance | "elsewhere" | "not-yet" | "general";

const BANK_REFERENCE = /\b(?:bk[- ]?|bank\s+#?)(\d{2,})\b/gi;
const FLOOR_PLACE = /\b(?:[Rr]ow|[Ww]all|[Aa]isle|[Ii]sland|[Cc]arousel)\s+(?:\d+|[A-Z])\b/g;
const OTHER_PLACE = anyOf(
  "(?:another|other|different|neighbou?ring|adjacent|next|sister|wrong|someone else['’]s) (?:bank|row|property|casino|zone|site|room)s?",
  "next door|across the (?:aisle|way|floor|street)|(?:bank|row) (?:behind|beside|opposite|next to)|(?:over|down|up) (?:in|at) (?:the )?(?:high[- ]limit|annex)|my (?:old|last) (?:job|place|casino)",
);
const NOT_HERE = anyOf(
  "(?:not|\\w+n['’]?t|none of) (?:one of )?(?:ours|us|here|(?:on |for )?(?:this|our) (?:bank|one|row))|nothing to do with (?:us|this|our)|their (?:problem|headache|bank)",
);
const HERE = anyOf("(?:this|our) (?:bank|row)|ours|here|too|as well|also|same");

const NOT_YET = anyOf(
  "will|['’]ll|going to|gonna|(?:due|set|about|expected|slated|scheduled|planning|plans?|wants?|hop(?:es|ing)|offered|asked|applied|supposed) to|would",
  "next (?:week|month|year|quarter|spring|summer|fall|autumn|winter|\\w+day)|tomorrow|soon|eventually|someday|talk of|word is|propos\\w+|pending|in the (?:spring|summer|fall|autumn|winter|new year)",
);
const CALLED_OFF = anyOf(
  "(?:nothing|not|\\w+n['’]t)(?:['’]s| is| has)? (?:been |yet )?(?:agreed|decided|official|final|signed|approved|confirmed|happening)|fell through|called off|postponed|on hold|scrapped|declined",
  "(?:still|remains?|stays?) (?:the |with |in )?(?:supervisor|owner|charge|hers|his|mine|responsible)|no (?:change|handover)|keeps (?:it|the bank|this bank)",
);
const FOR_A_WHILE = anyOf("(?:for|during|over) (?:\\w+ ){0,3}(?:min(?:ute)?s?|hour|break|lunch)|briefly|temporar\\w+");
const GENERAL = anyOf(
  "reminder|memo|training (?:video|session|class|module|on)|refresher|drill|quiz|poster|how to|what to do|in the event|whenever|as a rule",
  "this (?:section|form|page|space)|(?:is|are) (?:to be )?(?:listed|recorded|printed|shown|noted|entered|logged) (?:here|below|above|in this|as they)|(?:must|should|shall) (?:always )?be|^(?:any|every|each) ",
);
const TURNED_UP = anyOf(
  "(?<!(?:not|never|n['’]t|be|been|to|it['’]s|until it|till it) )(?:found|located|recovered|turned up|showed up|surfaced|arrived|came up (?:later|late|afterwards)|brought (?:it )?(?:up|in|over))",
  "(?:has|have|since|now|['’]s) been (?:found|located|recovered|counted|received)|all along|after all|(?<!not )all (?:\\w+ ){0,2}(?:in\\b|present|accounted|here)|(?:have|got) it now",
);

const ASSUMES_OFFICE = /assume(?=[sd]?\s+(?:full\s+)?(?:respons|owner|charge|custody|control|supervis|this\s+bank))/gi;

export interface Context {
  entry: Passage;
  sentence: Passage;
  sheet: Heading;
}

function namesOtherBank(text: string, { bank, location }: Heading): boolean {
  const ownNumber = Number(/\d+/.exec(bank ?? "")?.[0]);
  const ownPlace = `${location ?? ""} `.toLowerCase();
  const otherPlace = (place: string) => !ownPlace.includes(`${place.replace(/\s+/, " ").toLowerCase()} `);
  return (
    OTHER_PLACE.test(text) ||
    [...text.matchAll(BANK_REFERENCE)].some(([, number]) => Number(number) !== ownNumber) ||
    (location !== null && [...text.matchAll(FLOOR_PLACE)].some(([place]) => otherPlace(place)))
  );
}

export function isElsewhere({ entry, sentence, sheet }: Context): boolean {
  const soFar = entry.text.slice(0, sentence.end - entry.start);
  if (HERE.test(sentence.text) && !NOT_HERE.test(sentence.text)) return false;
  return namesOtherBank(soFar, sheet) || (NOT_HERE.test(entry.text) && namesOtherBank(entry.text, sheet));
}

export const isGeneral = ({ text }: Passage) => GENERAL.test(text);

export function bearingOf(topic: Topic, cue: Span, context: Context): Bearing {
  const { entry, sentence } = context;
  if (isElsewhere(context)) return "elsewhere";
  // To assume responsibility is no guess.
  const stance = stanceOf({ ...sentence, text: sentence.text.replace(ASSUMES_OFFICE, "accept") }, cue);
  // A jam that was cleared or a board that was mended is still the cause.
  if (stance !== "fact" && !(stance === "put-right" && topic !== "MISSING")) return stance;
  if (isGeneral(sentence)) return "general";
  if (topic === "MISSING" && TURNED_UP.test(entry.text.slice(cue.end - entry.start))) return "put-right";
  if (topic !== "HANDOVER") return "fact";
  const pending = NOT_YET.test(sentence.text) || CALLED_OFF.test(entry.text) || FOR_A_WHILE.test(sentence.text);
  return pending ? "not-yet" : "fact";
}

const UNSETTLING = anyOf(
  "yesterday|last (?:week|month|year|time|session|\\w+day)|ago|previous\\w*|earlier|old|tomorrow|next|will|would|should|if",
  "says?|said|claims?|hear[d]?|told|asked|asking|wrong about|mistaken|scratch that|correction|never ?mind|retract\\w*|turn(?:s|ed) out|actually|false|kidding|joke",
  "(?:not|\\w+n['’]?t|nothing|no) (?:\\w+ ){0,2}(?:cause|reason|why|effect|affect\\w*|impact|to do with|confirm\\w*|prove\\w*|proof|evidence|test\\w*|check\\w*|true|so\\b|case)|unrelated|fine|ok(?:ay)?|clean|normal(?:ly)?|passed (?:the|its|all|every)",
);

/** Whether anything else in the entry could take back, or move, what one of its sentences states. */
export function isQualified({ entry, sheet }: Context): boolean {
  return UNSETTLING.test(entry.text) || NOT_HERE.test(entry.text) || namesOtherBank(entry.text, sheet);
}
