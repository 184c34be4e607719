// Tells the cardholder from the other people in free text: the caller, a colleague, a relative.
import { anyOf } from "@/lib/core/phrases";
import { remembered } from "../remembered";
import { endingIn, NOT, openingWith, tellsOfCorrection } from "./cues";
import type { ProperNoun } from "./proper-nouns";
import type { Scan } from "./scan";
import type { Verdicts } from "./verdicts";

const TITLE = "(?:mr|mrs|ms|miss|mx|dr|mister|missus|doctor|prof|professor|rev|sir|dame)\\.?";
const TITLED = endingIn(TITLE);
const THEN = String.raw`(?:'s)?(?:[ ,:?–—\n-]+(?:is|was|here|name|named|called|it's|that's|a|an|one|as|given|reads|of|${TITLE})){0,5}`;
const HOLDER_BEFORE = endingIn(
  `(?:card ?holder|card ?member|account ?holder|holder|customer|cust|c/h|ch|cm|client|member|buyer|shopper|purchaser|payer|complainant|claimant)${THEN}`,
  `(?:on behalf of|belong(?:s|ing) to|in the name|by the name|name on (?:the |her |his )?(?:card|account)|issued to|held by|(?:disputed|challenged|contested|questioned|queried|brought) by)${THEN}`,
  `(?:(?:man|woman|lady|gentleman|gent|guy|chap|someone|person) (?:named|called)|(?<!my |agent |agent's |rep's |caller's )(?:sur)?name|(?:complaint|dispute|claim) from)${THEN}`,
);
const INTRODUCED = endingIn(`(?:for|about|concerns|concerning|regarding|re|that|a|one|have|got)(?: ${TITLE})?`);
const HOLDER_AFTER = openingWith(
  String.raw`(?:(?:jr|sr|ii|iii)\.?,? )?(?:(?:who|she|he|is|has|had|was|now|also|apparently|still),? ){0,3}(?:disput\w+|contest\w+|quer(?:y|ie)\w+|question\w+|challeng\w+|object\w+|den(?:ies|ied|ying)|claim\w+|complain\w+|insists|maintains|swears)`,
  String.raw`(?:(?:who|has|had|is|was) ){0,2}(?:${NOT}|wants|would like|paid|bought|ordered|spent|placed|purchased|charged|billed|cancell?ed|returned|reports|reported|lost|asks for|asking for|been in touch)`,
  String.raw`(?:has )?(?:tells|told|contacted|rang|called|phoned|went to) (?:his|her|their|the) (?:\w+ )?(?:bank|issuer)|(?:says|is saying|said|reckons) (?:s?he|they|her|his|their)|is the (?:card ?holder|customer|(?:sur)?name)`,
  String.raw`(?:'s|whose) (?:card|visa|master ?card|amex|account|bank|statement)|(?:(?:debit|credit|her|his) )?(?:card|visa|master ?card|mc|amex|ending|last 4)`,
);
const STAFF_BEFORE = endingIn(
  `(?:hi|hello|hey|dear|morning|afternoon|thanks|thank you|cheers|regards|sincerely|faithfully|best|signed|attn|cc|ask for|ask|tell)`,
  `(?:this is|my name(?: is|'s)|i'm|i am|(?:spoke|speaking|talked|talking) (?:to|with)|(?:call|voicemail|message|note|mail|email) from|(?:message|note|memo) (?:for|to)|(?:taken|logged|typed|written|handled|sent|served) by|(?:passed|handed|gave) (?:it )?to)(?: ${TITLE})?`,
  `(?:agent|rep|representative|analyst|operator|caller|advis[eo]r|handler|colleague|manager|supervisor|cashier|clerk|associate|driver|contact)${THEN}`,
);
const RELATIVE = endingIn(
  `(?:husband|wife|partner|spouse|son|daughter|mother|father|mum|mom|dad|sister|brother|friend|neighbou?r|carer|grand\\w+|nephew|niece|ex|roommate)${THEN}`,
);
const ORGANISATION = anyOf(
  "bank|banks|credit union|mutual|financial|federal|savings|trust|ltd|inc|llc|co|corp|group|services|team|desk|department|street|st|road|avenue|ave|mall",
);
const GEOGRAPHIC =
  /^(?:fort|ft|grand|san|santa|saint|st|new|lake|port|mount|mt|las|los|north|south|east|west)\b|\b(?:city|springs|falls|heights|beach|valley)$/i;
/** The text speaks of a cardholder whom it may not name, so a lone name may be someone else's. */
const UNNAMED = anyOf(
  "(?:an?|the|their|our|some|one of (?:their|our)) (?:card ?holder|card ?member|account ?holder|customer|client|member|lady|woman|man|gentleman|guy)s?",
  `(?:no|${NOT}|without|forgot)(?: \\S+){0,4} name|name (?:\\w+ )?(?:${NOT}|withheld|unknown)|anonymous|unnamed|someone|somebody`,
);
const NO_NAME = anyOf(`(?:no|without a|(?:${NOT}|forgot|before)(?: \\S+){0,4} (?:the|a|her|his)) name`);
const NAME_LINE = /(?:name|holder|member|customer|payer|buyer)\b[^.]{0,25}$/i;
const SPELT_OUT = /(?<!['\p{L}])\p{L}(?:[ -]\p{L}\b){3,30}/gu;
const ANOTHER_NAME = /\b(?:n[ée]e|maiden name|married name|goes by|formerly|alias|a\.?k\.?a)\b/gi;

const staffAfterFor = remembered((networks) =>
  openingWith(
    `(?:(?:calling|ringing|here|over) )?(?:from|at|with|of|on) (?:${networks}|the (?:\\w+ )?(?:bank|issuer|network|desk|team|office)|their \\w+)`,
    `${networks}|here|speaking|calling|rang|called|phoned|took the call|on the (?:line|phone)`,
  ),
);

type Standing = "holder" | "likely" | "staff" | "unknown";

function standingOf(noun: ProperNoun, staffAfter: RegExp, before: string): Standing {
  const { lead, trail } = noun;
  if (HOLDER_BEFORE.test(lead) && !staffAfter.test(trail.replace(/^,? (?:rang|called|phoned)/, "-"))) return "holder";
  if (RELATIVE.test(lead)) return "unknown";
  const acts = HOLDER_AFTER.test(trail);
  if (
    STAFF_BEFORE.test(lead) ||
    (/\p{Lu}\p{L}+'s $/u.test(lead) && !/(?:It|That|He|She|Here|There)'s $/.test(lead)) ||
    (staffAfter.test(trail) && !acts) ||
    (lead === "" && trail.length < 2 && STAFF_BEFORE.test(before))
  )
    return "staff";
  if (acts) return "holder";
  return TITLED.test(lead) || INTRODUCED.test(lead) || /^ says\b/.test(trail) ? "likely" : "unknown";
}

const surnameOf = ({ value }: ProperNoun) =>
  value
    .toLowerCase()
    .split(" ")
    .findLast((word) => !/^(?:jr|sr|ii|iii)$/.test(word));

/** "OKAFOR, Ferdinand" is two runs, and one name. */
function withGivenName(noun: ProperNoun, next: ProperNoun | undefined, scan: Scan): ProperNoun {
  const joined =
    noun.words === 1 && next?.words === 1 && next.capitalised && scan.text.slice(noun.end, next.start) === ", ";
  if (!joined || TITLED.test(noun.lead)) return noun;
  return {
    ...noun,
    end: next.end,
    trail: next.trail,
    value: `${noun.value}, ${next.value}`,
    words: 2,
    doubt: "was read as a surname and then a given name.",
  };
}

/** Claims the people, and leaves the rest for the places. */
export function chooseName(scan: Scan, nouns: ProperNoun[], networks: readonly string[], verdicts: Verdicts): void {
  const staffAfter = staffAfterFor(networks.join("|") || "$^");
  const people = nouns
    .filter(
      (noun) =>
        scan.isFree(noun) && !ORGANISATION.test(noun.value) && !/^ (?:bank|services|credit union)\b/i.test(noun.trail),
    )
    .map((noun, at, all) =>
      HOLDER_BEFORE.test(noun.lead) || /^\p{Lu}{3,}$/u.test(noun.value) ? withGivenName(noun, all[at + 1], scan) : noun,
    )
    .map((noun) => ({
      ...noun,
      standing: standingOf(noun, staffAfter, scan.text.slice(Math.max(0, noun.start - 30), noun.start)),
    }));
  const isWhole = (noun: ProperNoun) =>
    noun.words > 1 ||
    TITLED.test(noun.lead) ||
    /^ is the (?:sur)?name/.test(noun.trail) ||
    /\b(?:surname|last name)\W+(?:\w+ )?$/i.test(noun.lead);
  const named = people.filter(
    (noun) =>
      isWhole(noun) &&
      (noun.capitalised ||
        (noun.words <= 3 &&
          (noun.standing === "holder" || TITLED.test(noun.lead) || (noun.words === 2 && noun.standing === "likely")))),
  );
  const score = (noun: (typeof people)[number]) =>
    ({ holder: 6, likely: 3, unknown: 0, staff: -9 })[noun.standing] +
    (noun.capitalised ? 4 : 0) +
    Number(HOLDER_BEFORE.test(noun.lead)) +
    Number(noun.words > 1);
  for (const noun of people) if (noun.standing === "staff" && noun.capitalised) scan.claim(noun);
  const staff = new Set(people.filter(({ standing }) => standing === "staff").map(({ value }) => value));
  const candidates = named.filter(
    (noun) =>
      noun.standing === "holder" || (!staff.has(noun.value) && !verdicts.labelled && !GEOGRAPHIC.test(noun.value)),
  );
  const takenBack = ({ trail }: ProperNoun) => Number(tellsOfCorrection(trail.slice(0, 20).split(/\d/)[0] ?? ""));
  const [best] = candidates
    .filter((noun) => !verdicts.labelled || noun.capitalised)
    .toSorted((a, b) => takenBack(a) - takenBack(b) || score(b) - score(a));

  if (verdicts.facts.cardholder_name !== null) return;
  if (!best) {
    const stray = people.find(
      (noun) =>
        !staff.has(noun.value) &&
        (noun.capitalised ? noun.standing !== "unknown" : noun.words === 2 && noun.standing !== "unknown"),
    );
    // A form may give the name on a line whose label was not told from its value.
    const unlabelled = named.find((noun) => noun.capitalised && !staff.has(noun.value) && NAME_LINE.test(noun.lead));
    if (unlabelled && verdicts.labelled) verdicts.rival("cardholder_name", unlabelled);
    else if (stray && !verdicts.labelled) verdicts.rival("cardholder_name", stray);
    else if (!verdicts.labelled && !NO_NAME.test(scan.text))
      verdicts.missing("cardholder_name", "No cardholder's name was found; the text may hold one.");
    return;
  }
  const given = people.find((noun) => best.words === 1 && /\b(?:1th|given) name\W+(?:is )?$/i.test(noun.lead));
  if (given) scan.claim(given);
  verdicts.accept("cardholder_name", given ? `${given.value} ${best.value}` : best.value, best);
  const alone =
    best.capitalised &&
    (staff.size === 0 || best.standing === "likely") &&
    best.words <= 3 &&
    !UNNAMED.test(scan.text) &&
    !RELATIVE.test(best.lead);
  const cued = best.capitalised || (best.words === 2 && (HOLDER_BEFORE.test(best.lead) || TITLED.test(best.lead)));
  const plain = best.standing === "holder" ? cued : alone;
  const cutShort =
    /^\W+no\b/.test(best.trail) ||
    /^ \p{Lu}\p{Ll}/u.test(best.trail) ||
    tellsOfCorrection(scan.text.slice(best.end, best.end + 30).split(/\d/)[0] ?? "");
  if (!plain || cutShort) verdicts.doubt("cardholder_name", best, "may not be the cardholder's name.");
  const ownWords = new Set(`${best.value} ${given?.value ?? ""}`.split(/[ ,-]/));
  for (const other of people)
    if (
      other.capitalised &&
      other.words === 1 &&
      !ownWords.has(other.value) &&
      (HOLDER_BEFORE.test(other.lead) || tellsOfCorrection(other.lead.slice(-25)))
    )
      verdicts.rival("cardholder_name", other);
  for (const other of candidates) {
    scan.claim(other.standing === "unknown" ? best : other);
    const shouts = ({ value }: ProperNoun) => value === value.toUpperCase();
    const contends =
      (other.capitalised || !best.capitalised) && (other.standing !== "unknown" || !shouts(other) || shouts(best));
    if (contends && surnameOf(other) !== surnameOf(best)) verdicts.rival("cardholder_name", other);
  }
  for (const hit of [...scan.hits(SPELT_OUT), ...scan.hits(ANOTHER_NAME)])
    if (hit.value.replace(/\W/g, "").toLowerCase() !== surnameOf(best))
      verdicts.doubt("cardholder_name", hit, "may change the cardholder's name.");
}
