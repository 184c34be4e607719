// The words round a mention that say what it is, and whether the speaker took it back.
import { anyOf } from "@/lib/core/phrases";
import type { Mention, Scan } from "./scan";

/** A vocabulary that must stand right before a mention, or right after it. */
export const endingIn = (...patterns: string[]) =>
  new RegExp(String.raw`${anyOf(...patterns).source}[\s:#.,("'=?–—-]*$`, "i");
export const openingWith = (...patterns: string[]) =>
  new RegExp(String.raw`^[\s,()"–—-]*${anyOf(...patterns).source}`, "i");
export const everywhere = (pattern: RegExp) => new RegExp(pattern.source, `${pattern.flags}g`);

export const NOT = String.raw`(?:not|never|cannot|\w+n'?t)`;

/** The role whose cue ends nearest to the end of `lead`. On a tie the first listed wins. */
export function nearestCue<Role>(lead: string, cues: readonly (readonly [Role, RegExp])[]): Role | undefined {
  let nearest: { role: Role; end: number } | undefined;
  for (const [role, cue] of cues)
    for (const match of lead.matchAll(cue)) {
      const end = match.index + match[0].length;
      if (end > (nearest?.end ?? -1)) nearest = { role, end };
    }
  return nearest?.role;
}

/** Each mention with a lead and a trail that stop at its neighbours, whose cues are their own. */
export function fenced<Value>(mentions: Mention<Value>[]): Mention<Value>[] {
  return mentions.map((mention, at) => {
    const room = mention.start - (mentions[at - 1]?.end ?? -Infinity);
    const lead = room < mention.lead.length ? mention.lead.slice(mention.lead.length - room) : mention.lead;
    return { ...mention, lead, trail: mention.trail.slice(0, (mentions[at + 1]?.start ?? Infinity) - mention.end) };
  });
}

const DENIED = endingIn(
  String.raw`(?:not|isn'?t|wasn'?t|rather than|instead of|as opposed to|ignore|disregard|forget)(?: (?:the|a|on|for|in|one|card|ending|ends|her|his)){0,4}`,
);
const DISOWNED = openingWith(
  String.raw`(?:(?:which|that) )?(?:is|was)(?: (?:a|my|her|his|their|the))? (?:wrong|typo|mistake|error|misprint|incorrect|slip)`,
  "by mistake|in error",
);
const WRONG_BEFORE = endingIn(
  "(?:wrong|incorrect|mistaken) (?:amount|figure|date|card|number|digits)(?: of)?(?= ?\\()",
);
const PLAIN_CORRECTION = anyOf(
  "(?:sorry|apolog\\w+)(?! (?:for|to|about))|i mean|meant|make (?:that|it)|(?:scratch|strike|scrap|scrub|ignore|forget) that|correct(?:ion|ed|s|ing)",
  "mis-?(?:read|spoke|heard|typed|keyed|quoted)|my (?:mistake|bad|error|fault)|typo|(?:i )?tell a lie|beg your pardon|pardon|oops|whoops",
  "flipped|transposed|swapped|back to front|wrong (?:line|row|way|one|screen|column|number|card|date|figure|amount)|should (?:read|say)",
  "no,? (?:wait|hang on|hold on)|wait,? no|or rather|amended|edit(?=:)",
);
const LOOSE_CORRECTION = anyOf(
  "no(?=[,.!:;–—-]| (?:it|that|the|its|\\d)|\\s*$)|nope|wait|hang on|hold on|actually|in fact|really|rather|wrong|should (?:be|have been)",
  "turn(?:s|ed) out|changed|revised|updated?|again|on checking|rechecked|double-checked|mixed up|instead",
);
const SAID_AT_FIRST = anyOf(
  "(?:1th|initially|originally) (?:\\w+ )?(?:said|told|gave|read|quoted|wrote|had|heard|thought)|at 1th",
);
const CONTRASTED =
  /^(?!.*\bbut not\b)\W*(?:(?:and|but|no|not|it|it's|its|is|was|the|on|a|rather|than|instead|of|card|ending|ends|one|isn't|wasn't)\b\W*){0,6}$/i;
const NEAR = 70;
const MIDDLING = 120;
const FAR = 220;

/**
 * What still stands once the speaker has denied or corrected the rest. A correction inherits the words round what it
 * replaces. `canReplace` tells a correction from a second fact, such as a disputed part after the whole.
 */
export function standing<Value>(
  scan: Scan,
  mentions: Mention<Value>[],
  canReplace: (earlier: Mention<Value>, later: Mention<Value>) => boolean = () => true,
): Mention<Value>[] {
  const key = (mention: Mention<Value>) => JSON.stringify(mention.value);
  const withdrawn = new Map<string, number>();
  const kept: Mention<Value>[] = [];
  const contrasted = (one?: Mention<Value>, other?: Mention<Value>) =>
    one && other && other.start - one.end < NEAR && CONTRASTED.test(scan.text.slice(one.end, other.start));
  for (const [at, mention] of mentions.entries()) {
    const last = kept.at(-1);
    const disowned = DISOWNED.test(mention.trail) || WRONG_BEFORE.test(mention.lead);
    if (disowned || DENIED.test(mention.lead)) {
      const replaced = disowned || contrasted(mentions[at - 1], mention) || contrasted(mention, mentions[at + 1]);
      if (!replaced) kept.push({ ...mention, denied: true });
      else if (last && key(last) === key(mention)) withdrawn.set(key(mention), mention.end);
      continue;
    }
    const gap = last && mention.start - last.end <= FAR ? scan.text.slice(last.end, mention.start) : "";
    const plain = PLAIN_CORRECTION.test(gap);
    const corrects =
      plain ||
      (gap.length <= MIDDLING && LOOSE_CORRECTION.test(gap)) ||
      (gap !== "" && SAID_AT_FIRST.test(last?.lead ?? ""));
    if (last && !last.denied && corrects && key(last) !== key(mention) && canReplace(last, mention)) {
      withdrawn.set(key(last), mention.start);
      // With another figure in between, it may be that figure which is corrected.
      const unclear =
        plain && gap.length <= NEAR && !/\d\d/.test(gap)
          ? undefined
          : "was taken as a correction of what came before it.";
      kept.push({ ...mention, lead: last.lead, doubt: mention.doubt ?? unclear });
    } else kept.push(mention);
  }
  return kept.filter((mention) => mention.start >= (withdrawn.get(key(mention)) ?? 0));
}

export const tellsOfCorrection = (words: string) => PLAIN_CORRECTION.test(words);

const HEDGE_BEFORE = endingIn(
  "(?:about|around|roughly|approx\\w*|nearly|almost|maybe|perhaps|possibly|probably|either|something like|sounded like|looks like|over|under|at least|up to)(?: (?:the|on))?",
  "(?:thinks?|thought|guess|might be|may be|could be|not sure)(?: (?:it|that|was|is|the|on|she|he|said|it's|if)){0,4}|~",
);
const HEDGE_AFTER = openingWith(
  "or so|or thereabouts|ish|odd|and change|something|give or take|i think|i believe|maybe|or (?:\\S+ )?\\S*\\d\\S*|or (?:maybe|possibly|was it)",
);

/** "About" opens a topic as often as a guess, so it hedges only a `round` value. */
export function isHedged({ lead, trail }: Mention<unknown>, round: boolean): boolean {
  if (HEDGE_AFTER.test(trail) || /^\?\?|^ ?\(\?\)/.test(trail)) return true;
  return HEDGE_BEFORE.test(lead) && (round || !/\b(?:about|over)(?: the)? $/i.test(lead));
}
