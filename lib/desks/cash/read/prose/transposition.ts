// A sentence that tells of an entry keyed with its digits out of order.
import { anyOf } from "@/lib/core/phrases";
import { areTransposed, unrecordedEffect } from "../../facts";
import { SWAPPED } from "./cues";
import type { Figure } from "./figures";
import { movedEffect } from "./flow";
import { castRoles, type RoleWords } from "./roles";
import type { Claim, Story } from "./story";
import { sumsIn } from "./sums";

const cause = "ENTRY-TRANSPOSITION";
const KEYED =
  "(?:mis-?)?(?:key|typ|enter|post|punch|input|book|record|logg|process|captur|tapp|credit|debit)(?:e?d|ted|ing)?";
const WORDS: RoleWords = {
  recorded: anyOf(
    KEYED,
    "(?:put|went|gone|ran|run) (?:it |that )?(?:through|thru|in|on|down)|r[au]ng|system|screen|terminal|computer|journal|log|receipt|printed|fingers|as",
  ),
  real: anyOf(
    "slip|che(?:ck|que)|voucher|docket|paper(?:work)?|paying-in book|cash|actual(?:ly)?|real(?:ly)?|correct|true|handed|gave|paid|took|counted|received|banked|deposited|withdrew",
    "should (?:have|of|be|read)(?: been)?(?: \\w+ed)?(?: as)?|meant(?: to \\w+)?|instead of|rather than|not|against|vs|(?:written|made out|reads?) (?:as|for)",
  ),
  recordedAfter: anyOf(
    `(?:(?:was|got|is what I) )?${KEYED}(?! (?:\\w+ ){0,2}as| [$\\d])|(?:on|in|into|is what) the (?:system|screen|log|terminal|computer)`,
  ),
  realAfter: anyOf(
    "was (?:handed|paid|given|counted)|on the (?:slip|che(?:ck|que)|voucher)|in (?:cash|notes)|(?:cash )?(?:deposit|withdrawal|che(?:ck|que)|slip)",
  ),
};

const TWO_TRANSACTIONS = anyOf(
  "another (?:one )?(?:of|for)|separate(?:ly)?|both (?:agree|posted|are right|correct|check)\\w*|two (?:deposits|withdrawals|cheques|checks)",
);

function swappedValues(story: Story, one: number[], other: number[]): [number, number] | undefined {
  const pairs = one.flatMap((a) => other.map((b): [number, number] => [a, b]));
  return pairs.find(([a, b]) => Math.abs(a - b) === story.size && areTransposed(a, b));
}

function fromPair(story: Story, pair: [Figure, Figure]): Claim[] {
  const [one, other] = pair;
  const values = swappedValues(story, one.values, other.values);
  if (!values || TWO_TRANSACTIONS.test(story.around(pair).text)) return [];
  const roles = castRoles(story, pair, WORDS);
  const unrecorded = (values[1] - values[0]) * (roles?.recorded === one ? 1 : -1);
  const { effect, gaps } = movedEffect(story, one, unrecorded);
  const unclear = roles?.plain ? [] : ["which figure was keyed"];
  return [{ cause, operands: pair, cue: one, effect: roles ? effect : story.difference, gaps: [...gaps, ...unclear] }];
}

/** The text gives only the true figure, and the keyed one stands in the log. */
function againstLog(story: Story, figure: Figure): Claim[] {
  return story.facts.entries.flatMap(({ keyed, source, flow }): Claim[] => {
    const [real] = swappedValues(story, figure.values, [keyed]) ?? [];
    if (real === undefined || real === source || !flow) return [];
    return [
      {
        cause,
        operands: [figure],
        cue: figure,
        effect: unrecordedEffect(flow, real - keyed),
        gaps: ["what was keyed"],
      },
    ];
  });
}

export function transpositionClaims(story: Story): Claim[] {
  const amounts = story.figures.filter(({ role }) => role === "amount");
  const paired = story.pairs(amounts).flatMap((pair) => fromPair(story, pair));
  if (paired.length > 0) return paired;
  const named = sumsIn(story).flatMap(({ operands }): Claim[] => {
    const cue = story.cue(SWAPPED, operands[0]);
    // Swapped digits always leave a multiple of nine.
    const canBe = story.size % 9 === 0 && amounts.length <= 1;
    return cue && canBe ? [{ cause, operands, cue, effect: story.difference, gaps: ["both figures"] }] : [];
  });
  return [...amounts.flatMap((figure) => againstLog(story, figure)), ...named];
}
