// How an explanation is worded: it speaks of the paper or of any count at all, where a report names a device, a person,
// a time or a past event.
import { anyOf, findAll } from "@/lib/core/phrases";
import type { Passage } from "@/lib/core/span";
import type { Heading } from "../heading";
import { topicSchema } from "../statements";
import { mayChangeOwner, withTeamNamed } from "./matters";
import { isFullName, namesIn } from "./names";
import { NAMED_DEVICE, NUMBER } from "./nouns";

const ABOUT_THE_PAPER = anyOf(
  "(?:this|the notes) (?:section|space|field|block) (?:is (?:for|where|used|kept|reserved|free|not|printed|read|filled)|holds|may|exists)|use this (?:section|space|field|block)",
  "(?:this|the) (?:section|form|sheet|page|space|log) (?:lists|shows|records|carries|contains|explains|captures)|(?:in|under|of) this (?:section|space|heading)|typical (?:entries|notes|remarks)",
  "(?:is|are|be) (?:to be )?(?:listed|recorded|printed|shown|noted|entered|logged|written|reproduced) (?:here|below|above|verbatim|as (?:they|written))|(?:appear|belong|go|goe)s? (?:here|below)",
  "(?:entries|notes|remarks|lines|slips|anything \\w+) (?:above|below|here)|(?:slip|reason|valid) codes?|^\\W*codes?(?=:)|free[- ]?(?:text|form)|as evidence|not evidence|leave (?:it )?blank|illustrative|synthetic",
  "(?<=\\w\\ws )(?<!this )(?:must|shall|should) (?:always |also )?be (?:recorded|noted|written|logged|reported)",
  "counted (?:minus|less|-) expected|whichever is|(?:noted|written|recorded|entered) here|^\\W*(?:standing )?(?:reminder|notice|policy|instructions?|guidance|purpose)(?: to \\w+(?: \\w+)?)?(?=:(?!\\s+the\\s))",
  "^\\W*(?:notes|remarks|comments) (?:(?:from|by) [^.]*)?about|^\\W*do not (?:write|enter|record) [^.]*(?:notes|here)",
  "^\\W*(?:for )?example|^\\W*(?:record|note|list|log|enter|write|describe|report) (?:here|below|any\\w*|every\\w*|each)",
);
const DEFINES = anyOf(
  "^\\W*(?:the )?(?:tolerance band|band|immaterial floor|floor|supervisor of record|gaming date)(?= ?[:=]| (?:is|means) (?:the|an?|\\d|whoever|how))",
  "^\\W*(?:the )?(?:\\w+ )?variance (?:is (?:computed|calculated|worked out|counted|the (?:counted|difference|sum))|equals|means)",
  "^\\W*an? (?:\\w+ )?(?:slip|code|bank|tie|session|handover|leg|variance|jam|fault|offset|fill|credit|voucher|bias) (?:is (?:an?|one|when|where)|means)",
  "^\\W*(?!(?:that|this|which|it) )\\w+(?: <?name>?)?(?= means| denotes| is used)",
  "^\\W*(?:variance|band|floor)(?= ?=)|^\\W*(?:\\w+ )?(?:policy|procedure) requires",
);
/** `A slip`, `any variance`, `notes`, `where a box…`: no slip, variance or box in particular. */
const OF_ANY_COUNT = anyOf(
  "^\\W*(?:only )?(?:an?|any\\w*|each|every|two \\w+ (?:that|which)|(?:count-room |coded )?(?:slips|entries|notes|remarks|comments|sentences|variances|handovers|thresholds|amounts|figures|times))",
  "^\\W*(?:where|when|whenever|if|once|unless) (?:an?|any|two|no|nothing)",
);
const LAYS_DOWN = anyOf(
  "(?:is|are) (?:only |always |never |not |then |also )?(?:treated|escalated|carried|judged|raised|kept|retained|ignored|deemed|considered|classed|called|defined|optional|informational|(?:im)?material|a tie|ties|evidence)",
  "(?:is|are) (?:only |also |never |not )?(?:(?:read|written|recorded|filed|entered|reviewed) (?:by|only|with|in (?:time|the order))|for (?!the\\b)\\w+)",
  "counts? (?:as|only|the same|when|like)|(?:never|not) (?:change|alter|adjust|override|replace)s?|takes precedence|applies|(?:must|shall|may|should) (?:be (?:recorded|noted|written|logged|reported|used)|mention|name|state|record)",
  "slip (?:records|names|marks|means|confirms|moves|transfers|carries|has a code)|(?<=^\\W*(?:where|when|whenever|if) [^]*)(?:is|are|do not)",
);

const EXAMPLE = /\b(?:e\.g\.|for (?:example|instance)|such as|example:)[^]*|"[^"]*"|“[^”]*”/gi;
const PARTICULAR = anyOf(
  NAMED_DEVICE,
  `(?:box|can|slip|stacker|validator|cassette) ${NUMBER}|(?:on|from) \\d+(?![.,:]?\\d| ?(?:%|pct))|bk-?\\d+|${NUMBER} (?:boxes|cans|slips|bills)`,
  "I(?!\\.e)|my|we|our|us|he|she|today(?!['’]s)|tonight|overnight|this morning|last night|\\(the team\\)",
);
const SUBORDINATE = /\b(?:that|which|who|what|whatever|when|where|if|whether|anything|means)\b[^]*/i;
const PAST = anyOf(
  "(?:was|were|had|did)(?:n['’]?t)?|went|came|took|got|found|gave|ate|ran|saw",
  "(?<!(?:is|are|be|been|and|or|not) )(?:\\w{2,}[^e\\W]ed|left) (?:the|an?|up|it|two)",
);

export function isOfThisCount(sentence: Passage, sheet: Heading): boolean {
  const text = sentence.text.replace(EXAMPLE, "");
  const words = { ...sentence, text };
  return (
    PARTICULAR.test(withTeamNamed(text, sheet.team)) ||
    (namesIn(words).some(isFullName) && mayChangeOwner(words, sheet.supervisor)) ||
    (PAST.test(text.replace(SUBORDINATE, "")) && !ABOUT_THE_PAPER.test(text))
  );
}

/** Words of something that is going on, or that somebody has checked. */
const NEWS = anyOf(
  "\\w+n['’]t|there (?:is|are)|still (?:not|missing)|again|only because|the same(?! as| way)|has been|nowhere|(?<!(?:is|are|be) )(?:confirmed|verified)|(?<!slip |that )confirms",
);

export const explains = ({ text }: Passage) =>
  ABOUT_THE_PAPER.test(text) ||
  (!NEWS.test(text) && (DEFINES.test(text) || (OF_ANY_COUNT.test(text) && LAYS_DOWN.test(text))));

/** The words in which a form describes itself. A report seldom needs two of them. */
const EXPOSITION = anyOf(
  "sections?|remarks?|comments?|observations?|context|reviewers?|readers?|staff|policy|thresholds?|defaults?|codes?|coded|sessions?|sheets?|above|below",
  "band|(?<!on the |the casino )floor|tolerance|(?:im)?material|variances?|legs?|negative|positive|escalat\\w+|verdicts?|handovers?|computed|calculated",
  "means|includes?|describes?|explains?|must|may|any(?:thing)?|each|such as|either|whether|unless|on a slip|(?:the|these) notes|notes (?:are|do|can)",
);
const CODE = new RegExp(`\\b(?:${topicSchema.options.join("|")})\\b`);

const kindsOf = (pattern: RegExp, passage: Passage) =>
  new Set(findAll(pattern, passage).map(({ text }) => text.toLowerCase())).size;

export const soundsLikeTheForm = (paragraph: Passage) =>
  kindsOf(EXPOSITION, paragraph) >= 2 && !NEWS.test(paragraph.text);

/** A report in capitals may hold two slip codes; a legend lists them. */
export const isLegend = (paragraph: Passage, entry: Passage) => CODE.test(paragraph.text) && kindsOf(CODE, entry) >= 3;

/** Of no count in particular, by its subject or by its words. */
export const isGeneric = ({ text }: Passage) => OF_ANY_COUNT.test(text) || EXPOSITION.test(text);
