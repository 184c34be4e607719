// How a sentence tells of two errors that cancel.
import { anyOf } from "@/lib/core/phrases";
import { LEG, POSTING } from "../nouns";
import { cuesOf, gap } from "./cue";

const EACH_OTHER = "each other|one another|the other";
const CANCEL = anyOf(
  `cancel(?:s|l?ed|l?ing)? ${gap(2)}(?:out|${EACH_OTHER}|exactly)|(?:errors|mistakes|they|two|both|which|that) ${gap(2)}cancel(?:s|l?ed)?`,
  `off-?set(?:s|ting)?|compensating|equal and opposite|a wash|wash(?:es|ed|ing)? (?:each other )?out|net(?:s|ted|ting)? ${gap(2)}(?:out|off|zero|nil|nothing|0)`,
  `(?:wip|balanc|even|zero|knock|blot)\\w* (?:out (?:${EACH_OTHER})|(?:${EACH_OTHER}))`,
  `(?:mask|hid|cover|conceal|neutrali[sz]|negat|absorb|swallow|undo|eras|eat)\\w* (?:up |for )?(?:${EACH_OTHER})|two wrongs`,
);
const MASKS = anyOf(
  "cancel(?:s|l?ed|l?ing)?|mask(?:s|ed|ing)|hid(?:es|ing|den)?|(?:even|balanc|zero)\\w* (?:it )?out|ma[kd]es? up for|opposite (?:ways?|directions?)|mirror\\w*|comes? out even|no net",
  `(?:two|2|both|pair of) ${gap(2)}(?:errors|mistakes|mis-?\\w+|wrong \\w+)|both (?:legs|sides|lines) (?:are )?(?:wrong|out|off)`,
  "only (?:ties|balances|tied|balanced|agrees|looks)|by the same|same (?:amount|value|size)|matched by|belong(?:s|ed) (?:to|in|under)|wrong (?:column|line|leg)|by (?:luck|accident|coincidence)",
);
const MISPLACED = anyOf(
  `(?:posted|keyed|booked|entered|logged|went in|put|recorded|rung|counted) ${gap(2)}(?:as|under|to|in|into|on|with|against) (?:a |the )?(?:${LEG}|cash|tickets?|wrong)`,
);
const UP = anyOf("over(?:stated|age|count)?|high|heavy|up|long|plus|too much|\\+ ?\\d+");
const DOWN = anyOf("short(?:age)?|under(?:stated|count)?|low|light|down|minus|too little|- ?\\d+");
const [leg, posting] = [anyOf(LEG), anyOf(POSTING)];

export const OFFSET_CUES = cuesOf("OFFSET", [
  { event: CANCEL, around: [anyOf(LEG, POSTING)] },
  { event: MASKS, around: [leg, UP, DOWN] },
  { event: MISPLACED, around: [leg, UP, DOWN] },
  {
    event: MASKS,
    around: [anyOf(LEG, "total|sum|variance|each|balances|ties"), anyOf(POSTING, "each way")],
    loose: true,
  },
  { event: MISPLACED, around: [anyOf("total|both|ties|nets?|reverse|opposite")], loose: true },
  { event: posting, around: [anyOf("exactly|equals?|same"), UP, DOWN], loose: true },
  { event: posting, around: [leg, UP, DOWN], loose: true },
]);
