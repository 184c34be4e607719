// How a sentence tells of a bill jam.
import { anyOf } from "@/lib/core/phrases";
import { BILL_PATH, DEVICE, MONEY, unqualified } from "../nouns";
import { cuesOf, gap } from "./cue";

const JAMMED = anyOf("(?:un|log)?jam(?:s|m?ed|ming)?|mis-?fe(?:ed|eds|d)");
const TRAPPED = anyOf(
  "stuck|stalled|wedged|lodged|crammed|stuffed|snagged|caught|trapped|pinched|pinned|snarled|tangled|(?:wrapped|wound) (?:a)?round|hung|hanging up|hang-?ups?",
  "crumpled|crinkled|scrunched|accordion(?:ed)?|concertina(?:ed|['’]d)?|bunch(?:ed|ing)|balled|wadded|folded|pleated|curled|doubled (?:over|back|up)|hooked|rolled up",
  "mashed|squashed|crushed|chew(?:ed|ing|s)|mangl(?:ed|ing)|shredd(?:ed|ing)|torn|ripped|ate|eat(?:ing|s|en)|swallowed",
  "clog(?:ged|ging|s)?|block(?:ed|age|ing)|chok(?:ed|ing|es)|obstruct\\w+|pile-?up|packed (?:solid|tight|into)|(?:backed|gummed|piled|plugged|bound|stopped|backing|piling) up",
);
const EXTRACTED = anyOf(
  `(?:fish|pull|pri|pry|yank|tweez|pick|dug|dig|peel|cut|work|teas)\\w*(?= ${gap(6)}(?:out|from|off|loose|free))|extract\\w+|dislodg\\w+|freed`,
);
const INSIDE_PATH = anyOf(
  `(?:in|inside|behind|under|across|between|halfway \\w+) (?:the|its|\\S+['’]s) (?:bill |note )?(?:${BILL_PATH})`,
);
const money = anyOf(MONEY);

export const JAM_CUES = cuesOf("BILL_JAM", [
  { event: JAMMED, beside: [anyOf(BILL_PATH, MONEY, DEVICE)] },
  { event: TRAPPED, beside: [money], around: [anyOf(BILL_PATH, DEVICE)] },
  { event: TRAPPED, beside: [anyOf(BILL_PATH)], loose: true },
  { event: TRAPPED, around: [money, anyOf(BILL_PATH, DEVICE)], loose: true },
  { event: EXTRACTED, beside: [money, anyOf(BILL_PATH, DEVICE)], loose: true },
  { event: INSIDE_PATH, beside: [money], loose: true },
  { event: anyOf(unqualified("jams?")), loose: true },
]);
