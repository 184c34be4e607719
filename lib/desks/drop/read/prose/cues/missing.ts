// How a sentence tells of a missing box, slip or meter reading.
import { anyOf } from "@/lib/core/phrases";
import { BOX, METER_READING, NUMBER, SLIP } from "../nouns";
import { cuesOf, gap, NOT } from "./cue";

/** In `the bills never reached the box`, the box is a place and is not what is missing. */
const AS_A_PLACE = String.raw`\b(?:in|into|to|inside|reach\w*|hit|made|between) (?:the|its|a) (?:drop |cash )?`;
const ITEMS = String.raw`(?:${BOX})(?<!${AS_A_PLACE}\w+)|${SLIP}|${METER_READING}|(?:voucher|ticket|currency) (?:bundles?|bags?|batch(?:es)?)|the drop(?= (?:from|for|off))`;
export const ITEM = anyOf(ITEMS);

const ARRIVE = String.raw`(?:arriv|c[oa]me|shown? up|showed up|turn|ma[dk]e it|reach|receiv|deliver|pull|collect|brought|sent|given|counted|locat|find|found|lay hands|taken|captur|poll|avail|includ|obtain|retriev|produc|dropped|get|got|here|have)\w*`;
const ABSENT = anyOf(
  "(?<=(?:we|are|re|am|m|still|^) ?)missing|missing(?! (?:an?|the|its) )|unaccounted|mislaid|misplaced|lost(?! (?:its|power|comm))|awol|mia|absent|vanished|disappeared|gone (?:astray|walkabout)|uncounted|nowhere|no (?:sign|trace) of|outstanding|unavailable",
  `${NOT} ${gap(2)}${ARRIVE}|${NOT} (?:in|on|with|among) (?:the|our|today)`,
  `none of ${gap(3)}(?:came|arrived|turned up)`,
  `(?:nobody|no-? ?one) ${gap(2)}(?:took|read|pulled|collected|brought|find|locate|knows where|seen)`,
  `still ${gap(2)}(?:on the floor|in (?:the )?(?:machine|cabinet|unit|game)|locked|downstairs|to come|out\\b)`,
  `left ${gap(4)}(?:behind|on the floor|in (?:the )?(?:machine|cabinet|unit|game))|awaiting|waiting (?:on|for)|yet to (?:arrive|come|be)`,
);
const NOT_A_LACK = String.raw`(?! (?:is |was |are |were )?(?:missing|lost|fault|problem|issue|error|trouble|needed|required|left|outstanding|unacc))`;
const CONTAINERS = "(?:box(?:es)?|cans?|cassettes?|canisters?|slips?)";
const LACKING = anyOf(
  `(?:no|without(?: the| a)?|short(?: by)? (?:a|${NUMBER})|minus (?:a|${NUMBER})|(?:down|light) (?:a|one)) (?:fill |credit |drop |cash |closing |opening )?(?:${ITEMS}|read)${NOT_A_LACK}`,
  `(?:a|${NUMBER}) (?:\\w+ )?${CONTAINERS} (?:short|light|shy)`,
  `only ${gap(2)}${NUMBER} (?:\\w+ )?(?:out )?of (?:the |our )?${NUMBER}`,
);
const FEWER = anyOf(
  `${NUMBER} ${CONTAINERS} [^.]{0,30}(?:should (?:be|have)|expected|instead of|not|for) ${NUMBER}|only ${gap(2)}${NUMBER} ${CONTAINERS}`,
  `(?<first>${NUMBER}) (?:out )?of (?:the )?(?!\\k<first>)${NUMBER} ${CONTAINERS}|count (?:is )?(?:incomplete|partial|open)|(?:incomplete|partial) count`,
);
const UNUSABLE = anyOf(
  "empty (?:space|spot|slot)|unreadable|illegible|blank|gone|estimated?|placeholder|still (?:looking|searching|hunting)",
);

export const MISSING_CUES = cuesOf("MISSING", [
  { event: LACKING, around: [anyOf(ITEMS, "read")] },
  { event: ABSENT, beside: [ITEM] },
  { event: FEWER, loose: true },
  { event: ABSENT, around: [ITEM], loose: true },
  { event: UNUSABLE, around: [ITEM], loose: true },
]);
