// What the words round a sum say it is.
import { negates } from "@/lib/core/assertion";
import { anyOf } from "@/lib/core/phrases";
import type { Sum } from "./amounts";
import { endingIn, everywhere, nearestCue, NOT, openingWith } from "./cues";
import type { Mention } from "./scan";

/**
 * `claim` is disputed, and may be the whole; `part` is said to be only some of it; `kept` is what the cardholder accepts.
 * A `refund` or `fee` never bears on the reading, and `other` is some other purchase.
 */
export type Role = "charge" | "claim" | "part" | "kept" | "refund" | "fee" | "other";

export const DISPUTING =
  "disput\\w+|contest\\w+|challeng\\w+|query(?:ing)?|quer(?:ies|ied)|question(?:s|ing|ed)?|object(?:s|ing|ed)?|claim(?:s|ing|ed)?(?! (?:that|she|he|they|to))|" +
  "want(?:s|ed|ing)?|ask(?:s|ed|ing)? for|seek(?:s|ing)?|request(?:s|ed|ing)?|(?:would|'d|d) like|is after|hop(?:es|ing) for|settle for|owed|demand\\w+|at issue|charg(?:e|ing) back|complain\\w+ (?:is )?about|" +
  `${NOT} (?:\\w+ )?(?:recogni[sz]e|authori[sz]e|remember|recall)|unrecogni[sz]ed`;
const CHARGING =
  "charged?|purchased?|bought|paid|payment|spent|spending|order(?:ed)?|transaction|txn|sale|bill(?:ed)?|debit(?:ed)?|total(?:l?ing|l?ed)?|" +
  "basket|receipt|invoice|came to|comes to|altogether|in all|rang up|rung up|took|taken";
const A_REFUND = "(?:a |the )?(?:partial |full )?(?:refund|credit)(?: (?:of|for))?";

const LEAD_ROLES = (
  [
    [
      "claim",
      anyOf(
        `(?:${DISPUTING})(?: (?:only|just))? ${A_REFUND}`,
        "(?:please|kindly|to be) (?:refund|credit|reimburse)\\w*|reimburse",
        DISPUTING,
      ),
    ],
    [
      "refund",
      anyOf(
        `(?<!(?:be|${NOT}|${NOT} been|wants? it|getting) )(?:refunded|credited|reimbursed)|(?:gave|given|got|had|sent|paid) (?:\\w+ )?back|(?:gave|given|offered)(?: (?:him|her|them))`,
        `(?:already|issued|processed|received|got|had|gave|given|sent|made)(?: \\w+){0,2} ${A_REFUND}|goodwill`,
      ),
    ],
    [
      "fee",
      anyOf(
        "(?:alert|chargeback|dispute|network|programme|program) fees?|(?:chargeback|alert)s?(?: \\w+){0,3} fee of|fee for (?:this|the|each|an) (?:alert|chargeback)|(?:credit|card|daily) limit|(?:account|card) balance",
      ),
    ],
    [
      "other",
      anyOf(
        "usual(?:ly)?(?: \\w+)?|normal(?:ly)?(?: \\w+)?|(?:another|separate|earlier|previous|different|unrelated)(?: \\w+){0,2}|last (?:time|month)",
      ),
    ],
    [
      "kept",
      anyOf(
        "(?:happy|content|willing|prepared|agree[sd]?|expect(?:ed|ing)|meant|supposed) to (?:pay|be)(?: (?:charged|billed|for))?|accepts|agreed(?: to)?|signed for|quoted|advertised|marked",
        `should (?:only )?(?:have|'ve) (?:been|paid|cost)(?: (?:charged|billed))?|(?:fine|happy|ok|okay) with|no (?:problem|issue|quarrel) with|recogni[sz]es|keep(?:s|ing)?|kept|${NOT} (?:disput|contest|query|question)\\w*`,
      ),
    ],
    ["charge", anyOf(CHARGING)],
  ] as const
).map(([role, cue]) => [role, everywhere(cue)] as const);

const OF_THE_WHOLE = endingIn(
  "(?:out of|of|from|off) (?:the|a|an|her|his|their|that)(?: (?:full|whole|total|original|entire))?|out of|the (?:full|whole|entire)",
);
const LIMITED = anyOf(
  "(?:only|just)(?! (?:now|yesterday|last|after|before|got|had|rang|called|to))|solely|merely|limited to|confined to|partial(?:ly)?|part|portion|share|overcharged?(?: by)?|extra|excess|difference|remaining|outstanding",
);
const PART_FOLLOWS = openingWith(
  "(?:worth )?of (?:it|that|this|which|those|the|a|an|her|his)|(?:back )?out of|only|part|portion|too much|overcharge|extra|more than|alone",
);
const CLAIM_FOLLOWS = openingWith(
  "back|(?:to be )?(?:refunded|returned|credited|reversed)(?! (?:on|already|last))|(?:is|was|that's|being|that is) (?:\\w+ ){0,2}(?:disputed|contested|in dispute|in question|at issue|challenged|queried)",
  `(?:that )?(?:she|he|they)(?:'s|'re| is| are)? (?:${DISPUTING})|disputed|in dispute`,
);
const REFUND_FOLLOWS = openingWith(
  "(?:(?:was|has|had|already|been) ){1,3}(?:refunded|credited|returned)|(?:goodwill |partial |store )?(?:refund|credit(?! card)|voucher|coupon|gift card)",
);
const FEE_FOLLOWS = openingWith("(?:alert|chargeback|dispute|network) fee|per (?:alert|case|notice)|(?:credit )?limit");
const KEPT_FOLLOWS = openingWith(
  "(?:\\S+ ){0,9}?(?:is|was|are|were|that's|it's|one's) (?:fine|ok|okay|hers|his|genuine|legit\\w*|correct|not (?:disputed|in dispute|in question|at issue))",
);
const CHARGE_FOLLOWS = openingWith(
  "(?:in )?total|in all|altogether|charge|purchase|order|payment|transaction|sale|bill|(?:was )?(?:charged|taken|billed|debited)",
);
const EXCEPTED = endingIn("(?:apart from|except(?: for)?|other than|all but|bar|minus|less)(?: (?:the|a|an|one))?");
const AFTER_A_NO = /\b(?:all|whole|full|lot|everything)\b[^?]*\?\W*(?:no|nope)\b\W*$/i;
export const CLAIMED = anyOf(DISPUTING);
const PAST = anyOf("already|was|been|had|got|gave|given|issued|received|processed|sent|offered");
const GIVEN = endingIn("(?:got|had|received|gave|given|sent)(?: (?:him|her|them))?");
const UNDER_DISPUTED_LABEL = /(?:disput|contest|claim)[\w ]{0,16}[:\t] ?$/i;

export function roleOf({ lead, trail, denied }: Mention<Sum>): Role | undefined {
  const clause = lead.split(/[;.!]\s|, (?:but|so|and)\b|\bbut\b/).at(-1) ?? "";
  const near = trail.split(/[,;]|\b(?:but|and)\b/)[0] ?? "";
  const role = nearestCue(lead, LEAD_ROLES);
  const own = nearestCue(clause, LEAD_ROLES);
  if (FEE_FOLLOWS.test(trail)) return "fee";
  if (GIVEN.test(lead) && /^ (?:of (?:it|that) )?back\b/i.test(trail) && !negates(clause)) return "refund";
  const claimed = CLAIMED.test(clause);
  if (denied) return /\bbut not\b/i.test(lead) && role === "kept" ? "part" : "other";
  if (!claimed && REFUND_FOLLOWS.test(near))
    return PAST.test(clause + near) && !negates(clause + near) ? "refund" : undefined;
  if (claimed && own === "refund") return undefined;
  if (own === "refund" || own === "fee" || (own === "other" && nearestCue(clause.slice(-40), LEAD_ROLES) === own))
    return own;
  if (EXCEPTED.test(lead))
    return own === "claim" || /\b(?:is|are) (?:disputed|contested|in dispute)/i.test(near) ? "kept" : "part";
  if (OF_THE_WHOLE.test(lead) && own !== "kept") return "charge";
  if (own === "kept" || KEPT_FOLLOWS.test(trail.split(/;|\bbut\b/)[0] ?? "")) return "kept";
  if (
    UNDER_DISPUTED_LABEL.test(lead) ||
    AFTER_A_NO.test(lead) ||
    PART_FOLLOWS.test(near) ||
    LIMITED.test(clause.slice(-60))
  )
    return "part";
  if (
    CLAIM_FOLLOWS.test(near) ||
    (own === "charge" && /\b(?:disput|contest|challeng|query)\w+ (?:\w+ ){0,3}$/i.test(clause))
  )
    return "claim";
  if (own === undefined && CHARGE_FOLLOWS.test(near)) return "charge";
  return (own === "other" ? undefined : own) ?? (role === "claim" || role === "charge" ? role : undefined);
}
