// The words in free text that say whether all of a charge is disputed, or only some.
import { anyOf } from "@/lib/core/phrases";
import { everywhere, NOT } from "./cues";
import type { Hit, Scan } from "./scan";
import { DISPUTING } from "./sum-roles";

const WHOLE = everywhere(
  anyOf(
    "in full|(?:full|whole|entire|complete) (?:amount|sum|charge|thing|lot|refund|payment|purchase|order|transaction|value|bill|balance|[$£€]?\\d[\\d.,]*)",
    "all of (?:it|that|this)|it all|the lot|every (?:cent|penny)|everything back|(?:wants?|disput\\w+|contest\\w+) everything|in (?:its )?entirety|all (?:her|his|their|the) money",
  ),
);
const SOME = everywhere(
  anyOf(
    "partial(?:ly)?(?! refund (?:was|has|already))|partly|(?:a |only |just |in )part|part of|portion|half(?! (?:past|an hour|day|term|\\d))|a (?:3th|quarter(?! (?:past|to)))|\\d+ ?(?:%|per ?cent)",
    "the (?:rest|remainder|difference|balance|excess|others?)(?! of (?:the|my|your) (?:day|week|call|team))|remaining|overcharg\\w+|too much|(?<!last )(?:one|some|\\d) of (?:the|them|those|her|his|it|\\d)",
    "apart from|except|other than|all but|minus|less the|excluding|plus|each|apiece|per (?:item|unit|bag|night)|kept|keep(?:s|ing)? (?:the|one|\\d)|(?:scanned|rung up|rang up) twice",
    `(?:only|just|solely) (?:${DISPUTING}|the|one|for|about|wants?)|(?:${DISPUTING})(?: \\w+){0,3} (?:only|just|solely)|tip|gratuity|surcharge`,
    "(?:limited|confined|restricted) to|(?:that|which)(?:'s| is) (?:all|what)|(?:for|about) that (?:one|item|bit|alone)|(?:missing|damaged|broken|extra) (?:one|item)",
    "(?:sum|item|part|amount|one) alone|that (?:bit|part)|most of|the ones? (?:that|which)|a (?:pair|single)|(?:back|refund|refunded|credit) for (?:the|one|a|that|\\d)|that much|(?:accepts|happy with|fine with) the",
  ),
);
const THE_CHARGE =
  "(?:charge|transaction|txn|payment|purchase|order|amount|sum|debit|sale|bill|money|refund|lot|whole|full|entire|card|alert|same|latter|former|following|above|below)";
/** Signs of a part that has no figure: a line of the bill, a thing disputed in the charge's place, or goods that were in order. */
const UNPRICED_PART = everywhere(
  anyOf(
    "(?:'s|s') worth|what (?:the|an?|one) \\w+ (?:\\w+ )?cost|(?:cost|price|value) of (?:the|an?|one)|(?:'ll|will|happy to|willing to|content to) (?:pay|keep)",
    `${NOT} (?:\\w+ ){0,3}(?:everything|all)`,
    "(?:delivery|shipping|service|booking|handling|restocking|late|cleaning|setup|installation) (?:fee|charge|cost)s?|postage|add-?ons?|extras|warranty|upgrade|deposit|discount|coupon",
    `(?:disput(?:es|ing)|contest(?:s|ing)|challeng(?:es|ing)|quer(?:ies|ying)|object(?:s|ing) to|(?:money|refund|pay|paying) for) (?:the|an?|one|her|his) (?!(?:\\S+ ){0,2}${THE_CHARGE}\\b)[a-z]+`,
    `(?:it's|it is|its) (?:the|an?) (?!(?:\\S+ ){0,2}${THE_CHARGE}\\b)(?:[a-z]+ ){1,4}(?:she|he|they)(?:'s| is|'re| are)? (?:${DISPUTING})`,
    "(?<!(?:never|not|n't|nothing|none) (?:\\w+ )?)(?:arrived|came|turned up|received|got|delivered|fine|ok|okay)\\b[^.?\\n]{0,40}\\bbut (?:not |no )?(?:the|one|a|\\d)|(?:short|missing) (?:by )?(?:an?|one|\\d+)|only (?:got|received|had|ordered|bought)",
  ),
);
/** A percentage is a share of the charge only when it is of something, or is asked for. */
const A_RATE = /^\d+ ?%(?! (?:of|back|refund|is|disputed)\b)/i;
const NEGATED = new RegExp(String.raw`\b(?:${NOT}|no|rather than|instead of|less than)(?: \S+){0,4} ?$`, "i");
const ANSWERED_NO = /^[^.?\n]{0,20}\?\W{0,8}(?:\w{1,12}: )?(?:no|nope|not|only|just)\b/i;

export const ABOUT_HOLDER = anyOf("she|he|they|her|his|cardholder|customer|disput\\w+|contest\\w+|partial");

/** To cast doubt on a field that states the disputed amount, a sentence must tell what is claimed or accepted. */
const TELLS_OF_CLAIM = anyOf(
  `(?:she|he|they|card ?holder|customer|client|i)(?:'\\w+)?(?: \\S+){0,3} (?:${DISPUTING}|accepts?|kept|keeps?|received|got|says?|(?:happy|fine) with)`,
  "(?:is|are|being) (?:\\w+ )?(?:disputed|contested|in dispute)|partial (?:dispute|claim)",
);
/** What the merchant might do says nothing of what the cardholder claims. */
const ADVICE = anyOf("you (?:can|may|could)|whether|^if");

export interface Extent {
  /** Words that say that the whole charge is disputed. */
  whole: Hit[];
  /** Words that may mean less, or that call for arithmetic. */
  some: Hit[];
}

export function extentOf(scan: Scan, form: { labelled: boolean; statesDisputed: boolean }): Extent {
  const besideAForm = form.labelled;
  const all = (pattern: RegExp) =>
    [...(scan.text.search(pattern) < 0 ? [] : scan.text.matchAll(pattern))].map(({ 0: value, index: start }): Hit => {
      const span = { start, end: start + value.length };
      return { ...span, ...scan.around(span), value, parts: {} };
    });
  const wholes = all(WHOLE).filter(({ lead }) => !/\b(?:refunded|credited|paid)(?: \S+){0,2} $/i.test(lead));
  const denied = (hit: Hit) =>
    NEGATED.test(hit.lead.split(/[,;.?]/).at(-1) ?? "") ||
    ANSWERED_NO.test(scan.text.slice(hit.end, hit.end + 50)) ||
    /^ (?:but|except|apart|bar|less|minus|else)\b/i.test(hit.trail);
  // Beside a form's own fields, only a sentence about the cardholder can say that less is disputed.
  const aboutHolder = ({ lead, value, trail }: Hit) =>
    (form.statesDisputed ? TELLS_OF_CLAIM : ABOUT_HOLDER).test(lead + value + trail) &&
    !ADVICE.test(lead) &&
    !/^(?:each|plus|keep)/i.test(value) &&
    !A_RATE.test(value + trail);
  const some = all(SOME).filter((hit) => !/\b(?:not|full or) $/i.test(hit.lead) && (!besideAForm || aboutHolder(hit)));
  if (wholes.length === 0) some.push(...all(UNPRICED_PART).filter((hit) => !besideAForm || aboutHolder(hit)));
  return {
    whole: wholes.filter((hit) => !denied(hit)),
    some: [...wholes.filter((hit) => denied(hit) && (!besideAForm || aboutHolder(hit))), ...some],
  };
}
