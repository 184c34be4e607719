// How a sentence tells of a lapse in the count team's procedure.
import { anyOf } from "@/lib/core/phrases";
import { BOX, LEG, MONEY, PROCEDURE, TEAM } from "../nouns";
import { cuesOf, gap, NOT } from "./cue";

const DUTY = String.raw`(?:follow|bother|verif|re-?count|re-?run|double[- ]?check|sign|initial|witness|zero|clear|reset|show|log|swap|rotat|happen|done|do\b|did\b|run|ran|perform|carr(?:y|ied) out|complet|calibrat|test|fac|us(?:e|ed)\b|wait)\w*`;
const LEFT_UNDONE = anyOf(
  "skip(?:s|ped|ping)?|omitted|bypass(?:ed|ing)|ignor(?:ed|ing)|forg[eo]t(?:ten|ting|s)?|neglected|left (?:it )?(?:out|off)|missed|blew off|dispensed with",
  "(?:cut|cutting) corners|short-?cuts?|un(?:signed|verified|initial+ed)|eyeball\\w+",
  `${NOT} ${gap(2)}${DUTY}`,
  `(?:nobody|no-? ?one) ${gap(3)}(?:verif|re-?count|witness|sign|initial|watch|did|ran)\\w*`,
  `(?:without|w/o|with no) ${gap(2)}(?:${PROCEDURE}|\\w+ing)`,
);
/** In `skipped lunch to finish the recount`, what was skipped is no duty. */
const UNDONE_DUTY = new RegExp(`${LEFT_UNDONE.source}(?!\\s+\\w+\\s+(?:to|so|and)\\s)`, "i");
const BROKE_RULE = anyOf(
  `(?:against|contrary to|broke|breaks?|breach(?:ed|es)?(?: of)?|violat\\w+(?: of)?|outside|not (?:per|to|by)|(?:deviat\\w+|depart\\w+|backwards?) from) ${gap(3)}(?:rules?|procedures?|policy|protocol|sop|book|controls?|manual)`,
  "procedur(?:e|al) (?:error|lapse|breach|violation|miss|issue|problem|failure)|(?:were|was) the same person|not (?:allowed|permitted|how)|out of (?:order|sequence|turn)|wrong (?:order|way|sequence)",
  `co-?mm?ingl\\w+|(?:mix|combin|pool|lump|dump|empti|tipp|open)\\w* ${gap(8)}(?:together|at once|at a time|same time|one pile|from (?:two|three|different|several))`,
  `(?:count|work|strap|verifi|ran|open|did)\\w* ${gap(4)}(?:alone|solo|single-?handed|unwitnessed|unsupervised|by (?:him|her|them)sel\\w+|on (?:his|her|their) own)`,
  `(?:only|just) ${gap(4)}once|once instead of|written up|wrote \\w+ up`,
);
const FALLS_SHORT = anyOf(
  "(?:supposed|required|meant) to|should(?:['’]ve| have)|(?=instead of|rather than)\\w+|re-?train\\w*|coach(?:ed|ing)|own(?:s|ed) it|from memory|counsell?ed|(?:spoken|talked) to|warned|admit\\w*|own(?:s|ed) up|sloppy|careless\\w*|rush(?:ed|ing)|forbid\\w*|prohibit\\w*|raised it|before (?:the |anybody had |anyone had )?(?:verif|second|witness|sign|record)\\w*|mis-?(?:count|strap|sort|band|label)\\w*",
  "(?:rules?|procedure|manual|sop|book) (?:says|requires|calls for|is)",
);
const team = anyOf(TEAM);
const theCount = anyOf(PROCEDURE, BOX, MONEY, LEG, "count\\w*|table|rejects");

export const TEAM_CUES = cuesOf("TEAM_PROCEDURE", [
  { event: UNDONE_DUTY, beside: [anyOf(PROCEDURE, "steps?")] },
  { event: LEFT_UNDONE, beside: [anyOf(PROCEDURE, "steps?")], loose: true },
  { event: BROKE_RULE, around: [team, theCount] },
  { event: BROKE_RULE, beside: [anyOf(TEAM, PROCEDURE, BOX)], loose: true },
  { event: LEFT_UNDONE, beside: [team], around: [theCount], loose: true },
  { event: FALLS_SHORT, around: [anyOf(TEAM, PROCEDURE), theCount], loose: true },
]);
