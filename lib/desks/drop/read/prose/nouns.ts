// The things that a count room writes about, as pieces of patterns.

export const NUMBER = String.raw`(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty)`;
const NUMBER_SIGN = String.raw`(?:#|no\.?|num(?:ber)?\.?|nr\.?)`;

const LEADS_A_NOUN = String.raw`the|an?|this|that|these|those|its|our|their|his|her|my|each|every|all|both|any|no|some|another|other|same|last|first|second|third|end|corner|middle|of|on|in|from|for|at|to|us|by|off|up|out|into|about|without|and|but|or|with|where|when|why|which|whose|because|so|as|if|only|just|is|was|were|has|have|had|got|no|not|${NUMBER}|closing|opening|final|spare|whole|slot|cash|drop|bill|fill|credit|count|missing|empty|full|\w+ed|\w+['’]s`;

/** An everyday noun is the desk's own only when no other noun qualifies it: `the machine`, but not `the coffee machine`. */
export function unqualified(nouns: string): string {
  return String.raw`(?=${nouns})(?<=^|[^\w\s]\s{0,12}|\b(?:${LEADS_A_NOUN})\s{1,12})(?:${nouns})`;
}

const DEVICE_NOUN = String.raw`units?|devices?|machines?|mach|games?|egms?|slots?|cabinets?|terminals?|positions?|assets?`;
const NOT_A_DEVICE_NUMBER = String.raw`(?![:.,]\d|\s*(?:[ap]\.?m|o['’]?clock|min|hour|day|week|dollar|buck|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|of\b))`;

export const NAMED_DEVICE = String.raw`(?:${DEVICE_NOUN}|u|m/c) ?(?:${NUMBER_SIGN} ?)?${NUMBER}|(?:#|no\.|number) ?${NUMBER}`;
/** Staff often call a device by its number or its place alone: `on 3`, `twelve ate a ten`, `the corner game`. */
export const NICKNAMED_DEVICE = String.raw`(?:on|inside|out of) ${NUMBER}${NOT_A_DEVICE_NUMBER}|(?<=^|[.,] )${NUMBER} (?:is|was|has|had|keeps|thinks|went|came|spat|ate|took|\w+ed)|(?:corner|end|middle) (?:game|machine)`;
const NUMBERED_DEVICE = String.raw`${NAMED_DEVICE}|(?:on|in|from|of|inside) ${NUMBER}${NOT_A_DEVICE_NUMBER}|${NUMBER}['’]s`;
export const DEVICE = String.raw`${NUMBERED_DEVICE}|${NICKNAMED_DEVICE}|${unqualified("units?|devices?|machines?|cabinets?|terminals?")}|egms?`;

/** Where a note travels between the player and the box. */
export const BILL_PATH = String.raw`stackers?|validators?|acceptors?|b\.?v\.?s?|(?:bill|note) (?:path|feed|head|slot|track|channel)|throat|bezel|rollers?|chute|${unqualified("transport|belts?|intake|feed(?:er)?|mechanism")}`;

export const OWN_PART = String.raw`(?<!parking )meters?|(?:logic|main|mother|meter|circuit|interface|comms?|i/o|bad|dead) ?(?:board|card)|electronics|firmware|software|eprom|cpu|mpu|smib|sas|(?:nv)?ram|sensors?|optics?|optical \w+|power supply|psu|harness|solenoid|comms?`;
/** With those that any office has too. */
export const PART = String.raw`${OWN_PART}|${unqualified("boards?|battery|chips?|printer|reader|cable|wiring|connector|counter")}`;

const DENOMINATION = String.raw`twent(?:y|ies|ys)|fift(?:y|ies|ys)|tens|fives|singles|hundreds|fivers?|tenners?|c-notes?|benjamins?|sawbucks?|an? (?:\w+ed )?(?:ten|five|hundred|single)|(?:1|5|10|20|50|100)['’]?s|an? (?:5|10|20|50|100)|\$\d+`;
export const MONEY = String.raw`bills?|(?:bank)?notes?|cash|currency|money|paper|wad|(?:twenty|forty|fifty|sixty|hundred|\d+) (?:dollars|bucks)|${DENOMINATION}`;

const CAN = String.raw`cans|can(?= (?:${NUMBER_SIGN}|\d|for\b|from\b|off\b|is\b|was\b|never\b|did))|(?<=\b(?:the|a|one|its|that|drop|cash|last|no|\w+['’]s)\s{1,12})can(?!['’]t)`;
export const BOX = String.raw`${unqualified("box(?:es)?")}(?! of (?!cash|bills|notes))(?<!(?:dollars?|bucks|\$\d+) a box)|box(?= ?#?\d)|cashbox(?:es)?|canisters?|cassettes?|${CAN}`;
export const SLIP = String.raw`${unqualified("slips?")}|(?:jackpot|hand ?pay|marker|paper) slips?|(?:fill|credit) (?:ticket|form|paperwork|copy|chit)s?|cop(?:y|ies)(?= (?:of|for) (?:the )?(?:fill|credit))|paperwork`;
export const METER_READING = String.raw`meter (?:read(?:ing|out)?s?|figures?|numbers?|report|data|sheet|values?|poll)|meters|(?:numbers|figures)(?= for (?:\w+ ){0,3}(?:units?|games?|machines?|devices?))|${unqualified("readings|reading(?= (?:for|off|from|on|is|was|could)\\b)")}`;

export const LEG = String.raw`currency|fills?|credits?|vouchers?|tito|${unqualified("tickets?|legs?|cash")}`;
export const POSTING = String.raw`mis-?posts?|(?:mis-?)?(?:post(?:ed|ings?)|key(?:ed|ing)|book(?:ed|ings?))|entered|entr(?:y|ies)|logged|errors?|mistakes?|(?:over|under)stated|overage|shortage|doubled|mix-?ups?|goofs?|typos?|slip-ups?`;

export const TEAM = String.raw`${unqualified("team|crew|counters?|clerks?|lead|recorder|verifier|runner")}|trainee|new (?:hire|guy|girl|kid|starter)`;
export const PROCEDURE = String.raw`procedures?|protocol|sop|dual (?:control|count|custody|verif\w+)|(?:two|2|three)[- ](?:person|man)|(?:second|2nd|double|blind|independent|verification|test) (?:count(?:er)?|pass|run|check|signature|verifier|person|set of eyes)|re-?count(?:ed|ing)?|verifier|(?:re-?)?verif(?:y|ied|ying|ication)|witness(?:ed)?|header cards?|(?:key|entry|access) log|strap(?:s|ped|ping)?|initial(?:s|l?ed|l?ing)|sign(?:ed|ing)?[- ]off|counter-?sign\w*|(?:to|for|on|off) (?:the )?camera|sorter|one[- ]box`;
