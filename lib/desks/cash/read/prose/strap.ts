// A sentence that tells of a strap which does not hold what its band says.
import { decimalsOf } from "@/lib/core/money";
import { anyOf } from "@/lib/core/phrases";
import type { Span } from "@/lib/core/span";
import { STRAP, STRAP_FAULT } from "./cues";
import type { Figure } from "./figures";
import { castRoles, type RoleWords } from "./roles";
import type { Claim, Story } from "./story";
import { sumsIn } from "./sums";

const WORDS: RoleWords = {
  recorded: anyOf(
    "(?:mis-?)?(?:banded|strapped|wrapped|label+ed|marked|stamped|printed|tagged|booked|logged|charged|credited|signed for)|as|wore|wearing",
    "(?:band|wrapper|label|paper|sleeve|strap) (?:\\w+ )?(?:says?|said|reads?|show(?:s|ed)|for)|supposed|meant|should|instead of|rather than|in place of|not|among(?:st)?|mixed in with",
  ),
  real: anyOf(
    "h[eo]lds?|holding|contain\\w*|full of|filled|made up of|turn(?:ed|s) out|proved|actual(?:ly)?|really|inside|only|found|got|a?round|was|were|is|it['’]s|all|had|put|but",
  ),
  recordedAfter: anyOf("(?:paper )?(?:band|wrapper|label|sleeve)s?|on the (?:band|wrapper|label|outside)"),
  realAfter: anyOf("inside|in it|underneath|throughout|all the way|in (?:a|an|the)|mixed|tucked|hiding"),
};
const A_LIST = /\bno\s+$|^\s+(?:and|or|&)\s+(?:(?:a|the|one|two|\d)\s+)?(?:straps?\s+of\s+)?$/i;
const FEWER = anyOf("short|light(?:er)?|shy|missing|fewer|less|too few|under|down");
const MORE = anyOf("extra|too many|more|heav(?:y|ier)|over|surplus|additional");
const GIVEN_AWAY = anyOf(
  "(?:gave|handed|paid|sold|sent|passed) (?!me|us|in|it in)(?:\\S+ ){0,6}(?:out|to (?:a|the)|customer)|(?:gave|handed|paid) (?:a|the) customer",
);

function claim(story: Story, operands: Claim["operands"], effect: number, gaps: string[]): Claim[] {
  const named = story.near(STRAP, operands[0]);
  const cue = named.length > 0 ? named.find((match) => !story.isDenied(match)) : operands[0];
  if (!cue || Math.abs(effect) !== story.size) return [];
  // A wrong strap that has left the drawer moves it the other way.
  const left = GIVEN_AWAY.test(story.around(operands).text);
  const sign = left
    ? { effect: story.difference, gaps: [...gaps, "whether the strap is still in the drawer"] }
    : { effect, gaps };
  return [
    {
      cause: "STRAP-DENOMINATION",
      operands,
      cue: story.placeOf(cue) === story.placeOf(operands[0]) && cue.start < operands[0].start ? cue : operands[0],
      ...sign,
    },
  ];
}

/** The numbers of notes that could be wrong: a strap, several, a bundle, or as many as the text counts. */
function noteCounts(story: Story, near: Span[]): number[] {
  const { notes_per_strap: strap, straps_per_bundle: bundle } = story.policy;
  const { text, start, end } = story.around(near, 1);
  const counts = story.figures.filter(
    (figure) => figure.count > 0 && figure.start >= start && figure.end <= end && !near.includes(figure),
  );
  const packets = counts.filter(({ role }) => role === "straps" || role === "bundles");
  const whole = [
    /bundle|brick/i.test(text) ? [strap * bundle, strap] : [strap],
    /\b(?:both|pair|couple)\b/i.test(text) ? [2 * strap] : [],
    /\bhalf\b/i.test(text) ? [strap / 2] : [],
  ];
  return [
    ...whole.flat(),
    ...packets.map(({ role, count }) => count * strap * (role === "bundles" ? bundle : 1)),
    ...counts.filter((figure) => !packets.includes(figure)).flatMap(({ count }) => [count, count * strap]),
  ];
}

function isFace(story: Story, { role, values: [value = 0] }: Figure): boolean {
  const major = value / 10 ** decimalsOf(story.facts.currency);
  return role === "denomination" || (role === "amount" && [1, 2, 5, 10, 20, 50, 100].includes(major));
}

/** Two denominations, or two totals: what the band says and what it held. */
function wrongContents(story: Story, pair: [Figure, Figure]): Claim[] {
  const totals = pair.every(({ role }) => role === "amount");
  const faces = pair.every((figure) => isFace(story, figure));
  const roles = (totals || faces) && castRoles(story, pair, WORDS);
  const { recorded, real } = roles || { recorded: pair[0], real: pair[1] };
  const gap = (real.values[0] ?? 0) - (recorded.values[0] ?? 0);
  const counts = [...(faces ? noteCounts(story, pair) : []), ...(totals || faces ? [1] : [])];
  const notes = counts.find((count) => Math.abs(count * gap) === story.size);
  if (notes === undefined || A_LIST.test(story.between(pair[0].end, pair[1].start).text)) return [];
  const unclear = ["which figure is on the band"];
  if (roles) return claim(story, pair, notes * gap, roles.plain && notes > 1 ? [] : unclear);
  return STRAP_FAULT.test(story.around(pair).text) ? claim(story, pair, story.difference, unclear) : [];
}

/** A total and a denomination: "the band said 2,000 and it held fives". */
function wrongTotal(story: Story, pair: [Figure, Figure]): Claim[] {
  const roles = castRoles(story, pair, WORDS);
  if (!roles || !["amount", "denomination"].every((role) => pair.some((figure) => figure.role === role))) return [];
  const worth = ({ role, values: [value = 0] }: Figure) =>
    role === "denomination" ? value * story.policy.notes_per_strap : value;
  return claim(story, pair, worth(roles.real) - worth(roles.recorded), ["how many notes it held"]);
}

function directionNear(story: Story, span: Span): number {
  const { text } = story.clauseOf(span);
  return Number(MORE.test(text)) - Number(FEWER.test(text));
}

/** One denomination and a count: "only 90 notes in the twenties", "three tens short". */
function wrongCount(story: Story, pair: [Figure, Figure]): Claim[] {
  const face =
    pair.find(({ role }) => role === "denomination") ??
    pair.find((figure) => figure.count === 0 && isFace(story, figure));
  const counter = pair.find((figure) => figure !== face && figure.count > 0);
  if (!face || !counter) return [];
  const [value = 0] = face.values;
  const { notes_per_strap: strap, straps_per_bundle: bundle } = story.policy;
  const [full, notes] = counter.role === "straps" ? [bundle, strap] : [strap, 1];
  const held =
    counter.count * 2 > full ? claim(story, [counter, face], (counter.count - full) * notes * value, []) : [];
  const direction = directionNear(story, counter);
  const isOffBy = direction !== 0 && (counter.role !== "straps" || /bundle|brick/i.test(story.block.text));
  return held.length > 0 || !isOffBy
    ? held
    : claim(story, [counter, face], direction * counter.count * notes * value, []);
}

export function strapClaims(story: Story): Claim[] {
  // "The twenties were tens" needs no word for the strap.
  const isOfNotes = (pair: Figure[]) =>
    STRAP.test(story.block.text) || pair.every(({ role }) => role === "denomination" || role === "notes");
  const pairs = story.pairs().filter(isOfNotes);
  const worked = pairs.flatMap((pair) => [...wrongContents(story, pair), ...wrongCount(story, pair)]);
  if (worked.length > 0) return worked;
  const totals = pairs.flatMap((pair) => wrongTotal(story, pair));
  if (totals.length > 0) return totals;
  return sumsIn(story).flatMap(({ operands }) => {
    const isFaulty = story
      .near(STRAP_FAULT, operands[0], 1)
      .some((fault) => STRAP.test(story.clauseOf(fault).text) && !story.isDenied(fault));
    const effect = directionNear(story, operands[0]) * story.size || story.difference;
    return isFaulty ? claim(story, operands, effect, ["what the strap held"]) : [];
  });
}
