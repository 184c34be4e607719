// The ways in which a sentence tells each kind of fact: what happened, and what it must have happened to.
import { anyOf } from "@/lib/core/phrases";
import type { Topic } from "../statements";
import {
  BILL_PATH,
  BOX,
  DEVICE,
  LEG,
  METER_READING,
  MONEY,
  NUMBER,
  PART,
  POSTING,
  PROCEDURE,
  SLIP,
  TEAM,
  unqualified,
} from "./nouns";

export interface Cue {
  topic: Topic;
  /** A negative inside these words is part of what they state. */
  event: RegExp;
  /** Each must be in the event's sentence. */
  beside?: RegExp[];
  /** Each must be somewhere in the entry. */
  around?: RegExp[];
  /** The words often mean something else, so a fact taken from them stays in doubt. */
  loose?: boolean;
}

const NOT = String.raw`(?:not|never|\w+n['’]?t|cannot|no longer|fail(?:s|ed|ing)? to)`;
const GAP = (most: number) => String.raw`(?:[^\s,;:]+ ){0,${most}}?`;

const JAMMED = anyOf("(?:un)?jam(?:s|med|ming|ms|ed)?|mis-?fe(?:ed|eds|d)");
const TRAPPED = anyOf(
  "stuck|wedged|lodged|crammed|snagged|caught|trapped|pinched|snarled|tangled|wrapped (?:a)?round|hung[- ]up|hanging up|hang-?ups?",
  "crumpled|crinkled|scrunched|accordion(?:ed)?|concertina(?:ed|['’]d)?|bunch(?:ed|ing)|balled|wadded|folded|doubled over|rolled up|mashed|squashed",
  "chew(?:ed|ing|s)|mangl(?:ed|ing)|shredd(?:ed|ing)|torn|ate|eat(?:ing|s|en)|swallowed|clog(?:ged|ging|s)?|block(?:ed|age|ing)|chok(?:ed|ing|es)",
  "(?:backed|gummed|piled|plugged|bound|stopped|backing|piling) up|obstruct\\w+|packed (?:solid|tight|into)",
);
const EXTRACTED = anyOf(
  "(?:fish|pull|pri|pry|yank|tweez|pick|dug|dig|extract|peel)\\w*(?= " + GAP(6) + "(?:out|from|off))",
);

const BROKEN = anyOf(
  "fault(?:s|y|ed|ing)?|defect(?:s|ive)?|malfunction\\w*|fail(?:s|ed|ing|ures?)?|dead|died|dying|bad|broken?|busted|blown|blew|fried|shot|toast|kaput",
  "glitch\\w*|corrupt\\w*|bug(?:gy)?|burn(?:t|ed)(?: out)?|short(?:ed|ing) out|cracked|worn|flaky|haywire|erratic\\w*|intermittent\\w*|on the (?:fritz|blink)",
  "acting up|playing up|out of (?:order|calibration|spec|whack)|miscalibrated|condemned|red[- ]?tagged|(?:is|are) going(?! to)|packed (?:up|in)|gave (?:out|up)",
);
const MISBEHAVES = anyOf(
  "(?:double|over|under|mis)[- ]?(?:count|report|read|regist|meter|credit|record|increment|post)\\w*|phantom|ghost",
  "(?:count|advanc|regist|increment|click|tick|record|credit|log|add|report)\\w* " +
    GAP(4) +
    "(?:twice|double|backwards?|two for)",
  "(?:read|count|regist|credit|record|log|book|meter)\\w* " + GAP(3) + `(?:${MONEY}|ones) as`,
  "(?:regist|credit|count|meter)\\w* " + GAP(5) + "(?:rejects?|rejected|spits?|returns|never (?:took|stacked))",
  `${NOT} ${GAP(1)}(?:increment|advanc|regist|report|record|communicat|updat|mov|tick|talk)\\w*`,
  "(?:stopped|quit) (?:increment|advanc|regist|report|record|count|communicat)\\w*",
  "(?:los(?:es|ing|t)|drop(?:s|ped|ping)|skip(?:s|ped|ping)|wip(?:es|ed|ing)) (?:its |the )?(?:soft |hard )?(?:meters|counts?|pulses?|memory|comms?|digits?)",
  "reboot(?:s|ing|ed)|reset(?:s|ting)?|froze(?:n)?|freez(?:es|ing)|roll(?:s|ed|ing) (?:back|over)",
);
const PART_STUCK = anyOf(
  `meters? ${GAP(4)}(?:stuck|stick(?:s|ing)|skip(?:s|ping)|jump(?:s|ed|ing)|run(?:s|ning) (?:high|low|fast|slow|ahead))`,
);

const LAPSED = anyOf(
  "skip(?:s|ped|ping)?|omitted|bypass(?:ed|ing)|ignor(?:ed|ing)|forg[eo]t(?:ten|ting|s)?|neglected|left out|missed|blew off|(?:cut|cutting) corners|short-?cuts?",
  `${NOT} ${GAP(2)}(?:follow|bother|verif|re-?count|re-?run|double[- ]?check|sign|initial|witness|zero|clear|reset|show|log|swap|rotat|happen|done|do\\b|did\\b|run|ran|perform|calibrat|test|fac)\\w*`,
  `(?:nobody|no-? ?one) ${GAP(1)}(?:verif|re-?count|witness|check|sign|initial|watch)\\w*`,
  `(?:without|w/o|with no) ${GAP(2)}(?:${PROCEDURE}|\\w+ing)`,
);
const BROKE_RULE = anyOf(
  `(?:against|contrary to|broke|breaks?|breach(?:ed|es)?(?: of)?|violat\\w+(?: of)?|outside|not (?:per|to|by)|off) ${GAP(3)}(?:rules?|procedures?|policy|protocol|sop|book|controls?|manual)`,
  "procedur(?:e|al) (?:error|lapse|breach|violation|miss|issue|problem|failure)|not allowed|not how|out of (?:order|sequence|turn)|wrong (?:order|way|sequence)",
  "co-?mm?ingl\\w+|(?:mixed|combined|pooled|lumped|dumped|emptied|tipped|opened) " +
    GAP(6) +
    "(?:together|at once|at a time|same time|one pile)",
  "(?:count|work|strapp?|verifi|ran|open)\\w* " +
    GAP(4) +
    "(?:alone|solo|single-?handed|unwitnessed|unsupervised|by (?:him|her|them)sel\\w+|on (?:his|her|their) own)",
  "(?:only|just) (?:\\w+ ){0,4}once|once instead of|(?:supposed|required|meant) to|instead of|written up|wrote \\w+ up|re-?train\\w*|coached",
);

const CANCEL = anyOf(
  "cancel(?:s|l?ed|l?ing)?(?: \\w+){0,2} (?:out|each other|one another|the other|exactly)|(?:errors|mistakes|they|two|both|which|that) (?:\\w+ )?cancel(?:s|l?ed)?",
  "off-?set(?:s|ting)?|compensating|equal and opposite|a wash|wash(?:es|ed|ing)? (?:each other )?out|net(?:s|ted|ting)? (?:\\w+ ){0,2}(?:out|off|zero|nil|nothing|0)",
  "(?:wip|balanc|even|zero|knock|blot)\\w* (?:out (?:the other|each other)|(?:each other|one another|the other)(?: out)?)",
  "(?:mask|hid|cover|conceal|neutrali[sz]|negat|absorb|swallow)\\w* (?:up |for )?(?:each other|one another|the other)|two wrongs",
);
const MASKS = anyOf(
  "cancel(?:s|l?ed|l?ing)?|mask(?:s|ed|ing)|hid(?:es|ing|den)?|(?:even|balanc|zero)\\w* (?:it )?out|ma[kd]es? up for|opposite (?:ways?|directions?)",
  "(?:two|2|both|pair of) (?:\\w+ ){0,2}(?:errors|mistakes|mis-?\\w+)|only (?:ties|balances|tied|balanced|agrees)|by the same(?: amount)?",
);
const UP = anyOf("over(?:stated|age)?|high|heavy|up|long|plus|too much|\\+ ?\\d+");
const DOWN = anyOf("short(?:age)?|under(?:stated)?|low|light|down|minus|too little|- ?\\d+");

/** In `the bills never reached the box`, the box is a place and is not what is missing. */
const AS_A_PLACE = String.raw`\b(?:in|into|to|inside|reach\w*|hit|made) (?:the|its|a) (?:drop |cash )?`;
const ITEM = `(?:${BOX})(?<!${AS_A_PLACE}\\w+)|${SLIP}|${METER_READING}`;
const ABSENT = anyOf(
  "missing|unaccounted|mislaid|misplaced|lost|awol|mia|absent|vanished|disappeared|uncounted|nowhere|no (?:sign|trace) of|outstanding|unavailable|unreadable|illegible",
  `${NOT} ${GAP(2)}(?:arriv|c[oa]me|show|turn|ma[dk]e it|reach|receiv|deliver|pull|collect|brought|sent|count(?:ed)|locat|find|found|lay hands|taken|captur|avail|includ|obtain|retriev|drop|get|got|here|have)\\w*`,
  `${NOT} (?:in|on|with|among) (?:the|our|today)`,
  "still (?:\\w+ )?(?:on the floor|in the (?:machine|cabinet|unit|game)|locked|downstairs|to come|out\\b)|left (?:behind|on the floor|in (?:the )?(?:machine|cabinet|unit|game))",
  "(?:awaiting|waiting (?:on|for))|yet to (?:arrive|come|be)",
);
const LACKING = anyOf(
  `(?:no|without(?: the| a)?|short(?: by)? (?:a|${NUMBER})|minus (?:a|${NUMBER})) (?:fill |credit |drop |cash |closing |opening )?(?:${ITEM}|read)(?! (?:is |was |are |were )?(?:missing|lost|fault|problem|issue|error|trouble|needed|required|left|outstanding|unacc))`,
  `(?:a|${NUMBER}) (?:\\w+ )?(?:box(?:es)?|cans?|cassettes?|canisters?|slips?) (?:short|light|shy)`,
  `only ${GAP(2)}${NUMBER} (?:\\w+ )?(?:out )?of (?:the |our )?${NUMBER}`,
);

export const CUES: Cue[] = [
  { topic: "BILL_JAM", event: JAMMED, beside: [anyOf(BILL_PATH, MONEY, DEVICE)] },
  { topic: "BILL_JAM", event: TRAPPED, beside: [anyOf(MONEY)], around: [anyOf(BILL_PATH, DEVICE)] },
  { topic: "BILL_JAM", event: TRAPPED, beside: [anyOf(BILL_PATH)], loose: true },
  { topic: "BILL_JAM", event: EXTRACTED, beside: [anyOf(MONEY), anyOf(BILL_PATH)], loose: true },
  { topic: "BILL_JAM", event: anyOf(unqualified("jams?")), loose: true },

  { topic: "DEVICE_FAULT", event: BROKEN, beside: [anyOf(PART)], around: [anyOf(DEVICE, BILL_PATH, "techs?|meters?")] },
  { topic: "DEVICE_FAULT", event: anyOf("(?:device|hardware|machine|equipment) (?:fault|failure|defect|problem)s?") },
  { topic: "DEVICE_FAULT", event: MISBEHAVES, beside: [anyOf(PART, BILL_PATH)] },
  { topic: "DEVICE_FAULT", event: PART_STUCK },
  { topic: "DEVICE_FAULT", event: MISBEHAVES, beside: [anyOf(DEVICE)], loose: true },
  { topic: "DEVICE_FAULT", event: BROKEN, beside: [anyOf(DEVICE, BILL_PATH)], loose: true },

  { topic: "TEAM_PROCEDURE", event: LAPSED, beside: [anyOf(PROCEDURE, "steps?")] },
  { topic: "TEAM_PROCEDURE", event: BROKE_RULE, around: [anyOf(TEAM), anyOf(PROCEDURE, BOX, MONEY, "count\\w*")] },
  { topic: "TEAM_PROCEDURE", event: BROKE_RULE, beside: [anyOf(TEAM, PROCEDURE)], loose: true },
  {
    topic: "TEAM_PROCEDURE",
    event: LAPSED,
    beside: [anyOf(TEAM)],
    around: [anyOf(BOX, MONEY, LEG, "count\\w*")],
    loose: true,
  },

  { topic: "OFFSET", event: CANCEL, around: [anyOf(LEG, POSTING)] },
  { topic: "OFFSET", event: MASKS, around: [anyOf(LEG), UP, DOWN] },
  { topic: "OFFSET", event: MASKS, around: [anyOf(LEG), anyOf(POSTING)], loose: true },

  { topic: "MISSING", event: LACKING, around: [anyOf(ITEM, "read")] },
  { topic: "MISSING", event: ABSENT, beside: [anyOf(ITEM)] },
  { topic: "MISSING", event: ABSENT, around: [anyOf(ITEM)], loose: true },
];
