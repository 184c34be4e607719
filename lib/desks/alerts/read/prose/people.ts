// What the words round a name say of who it is.
import type { ProperNoun } from "@/lib/language/names";
import { NOT } from "@/lib/language/stance-words";
import { endingIn, openingWith, runOf, words } from "@/lib/language/vocabulary";
import { remembered } from "@/lib/core/remembered";
import { STAFF } from "../staff";
import { CARDHOLDER, CONTESTING } from "./vocabulary";

const TITLE = words`${words`mr, mrs, ms, miss, mx, dr, mister, missus, doctor, prof, professor, rev, sir, dame, herr, frau, monsieur, madame`}${/\.?/}`;
export const TITLED = endingIn(TITLE);
const THEN = words`${/(?:'s)?/}${runOf(words`is, was, here, name, named, called, it's, that's, a, an, one, as, given, reads, of, ${TITLE}`, 5)}`;
const beforeAName = (list: RegExp) => endingIn(words`${list}${THEN}`);

export const HOLDER_BEFORE =
  beforeAName(words`${CARDHOLDER}${/(?<!(?:staff|team|crew) member)/}, holder, cust, ${/c\/h/}, ch, cm, buyer, shopper, purchaser, payer, complainant, claimant,
  on behalf of, belong* to, in/by the name, name on (the/her/his) card/account, issued to, held by, ${CONTESTING}/brought by,
  man/woman/lady/gentleman/gent/guy/chap/someone/person named/called, !my/${STAFF}/${STAFF}'s name/surname, complaint/dispute/claim from`);
const INTRODUCED = endingIn(words`for/about/concerns/concerning/regarding/re/that/a/one/have/got (${TITLE})`);
const HAS = words`who, she, he, is, has, had, was, now, also, apparently, still`;
const HOLDER_AFTER =
  openingWith(words`(${/(?:jr|sr|ii|iii)\.?,?/}) (${HAS}) (${HAS}) (${HAS}) ${CONTESTING}/deny*/claim*/complain*/insists/maintains/swears,
  (${HAS}) (${HAS}) ${NOT}/wants/would-like/paid/bought/ordered/spent/placed/purchased/charged/billed/cancel*/returned/report*/lost/ask*-for/been-in-touch,
  (has) tell*/contacted/rang/called/phoned/went-to his/her/their/the (_) bank/issuer, say*/is-saying/reckons he/she/they/her/his/their,
  is the ${CARDHOLDER}/name/surname, 's/whose card/visa/master-card/amex/account/bank/statement,
  (debit/credit/her/his) card/visa/master-card/mc/amex/ending/last-4`);

const WRITER_BEFORE = endingIn(
  words`this-is/my-name-is/my-name's/I'm/I-am/me-again (${TITLE}), hi/hello/hey it's, wishes, thanks, thank you, cheers, regards, sincerely, faithfully, best, signed`,
);
const CALLER_BEFORE = endingIn(
  words`speak*/talk* to/with (${TITLE}), call/voicemail/message/note/mail/email (came) from (${TITLE}), caller`,
);
const WRITER_AFTER = openingWith(words`here, speaking`);
const CALLER_AFTER = openingWith(words`calling, rang, called, phoned, on the line/phone`);
const ADDRESSED = words`hi, hello, hey, dear, morning, afternoon, attn, cc, ask (for), tell`;
const HANDLING = words`message/note/memo for/to,
  taken/logged/typed/written/handled/sent/served/prepared/reviewed/approved/checked by, passed/handed/gave/assigned (it) to`;
const STAFF_BEFORE = endingIn(
  words`${ADDRESSED}, ${HANDLING} (${TITLE}), ${words`${STAFF}, staff member, store/shop/business owner`}${THEN}`,
);
export const RELATIVE =
  beforeAName(words`husband, wife, partner, spouse, son, daughter, mother, father, mum, mom, dad, sister, brother, friend, neighbor,
  neighbour, carer, ${/grand\w+/}, nephew, niece, ex, roommate`);
const ORGANISATION = words`bank, banks, credit union, mutual, financial, federal, savings, trust, ltd, inc, llc, co, corp, group, services, team, desk,
  department, street, st $, road, avenue, ave, mall, market, store, stores, shop, supply, supplies, outfitters, hardware, fitness, gym, hotel, motel, cafe,
  bakery, pharmacy, salon, studio, restaurant, bistro, grill, books, shoes, foods, electronics, furniture, motors, auto, airlines, travel, centre, center`;
const GEOGRAPHIC = words`^ fort/ft/grand/san/santa/saint/st/new/lake/port/mount/mt/las/los/north/south/east/west, city/springs/falls/heights/beach/valley $`;
const A_PURCHASE = words`${/[$£€]\d[\d.,]*|\d+\.\d\d/}, dollars, bucks, pounds, euros, charge*, paid, payment, purchase, billed, bought, order*`;
/** A shop is who is paid, and who charges. */
const SHOP_BEFORE = words`${A_PURCHASE} (_) (_) from/to/at/by (something-called/the/a) $`;
const SHOP_AFTER = openingWith(words`charged/billed/took/ran !twice/for/on/by/${/[$£€]?\d[\d.,]*/}`);
const SIGNS_OFF = /^\W*$/;

const staffAfterFor = remembered((networks) => {
  const network = new RegExp(networks);
  return openingWith(words`(calling/ringing/here/speaking/over) from/at/with/of/on ${network}/their-_/${words`the (_) bank/issuer/network/desk/team/office`},
    ${network}, took the call`);
});

/** `writer` and `caller` may be the cardholder, or may be passing the complaint on. */
export type Role = "holder" | "likely" | "writer" | "caller" | "unknown" | "staff" | "no person";

/** `before` and `after` are the text's own, whatever the sentence. */
export function roleOf(noun: ProperNoun, networks: readonly string[], before: string, after: string): Role {
  const { lead, trail, value } = noun;
  const officeAfter = staffAfterFor(networks.join("|") || "$^");
  if (ORGANISATION.test(value) || /^ (?:bank|services|credit union)\b/i.test(trail)) return "no person";
  if (HOLDER_BEFORE.test(lead) && !officeAfter.test(trail)) return "holder";
  if (RELATIVE.test(lead)) return "unknown";
  const acts = HOLDER_AFTER.test(trail);
  const isSomeones = /\p{Lu}\p{L}+'s $/u.test(lead) && !/(?:It|That|He|She|Here|There)'s $/.test(lead);
  const standsAlone = !/\w/.test(lead) && trail.length < 2;
  const above = standsAlone ? before : lead;
  if (WRITER_BEFORE.test(above) || WRITER_AFTER.test(trail)) return officeAfter.test(trail) ? "staff" : "writer";
  const isFromAnOffice = officeAfter.test(trail.replace(/^,? (?:rang|called|phoned)/, ""));
  if (CALLER_BEFORE.test(lead) && !isFromAnOffice && !acts) return "caller";
  if (STAFF_BEFORE.test(above) || isSomeones || (isFromAnOffice && !acts)) return "staff";
  if (!TITLED.test(lead) && (SHOP_BEFORE.test(lead) || SHOP_AFTER.test(trail))) return "no person";
  if (acts) return "holder";
  if (CALLER_AFTER.test(trail)) return "caller";
  if (GEOGRAPHIC.test(value)) return "no person";
  if (standsAlone && SIGNS_OFF.test(after)) return "writer";
  return TITLED.test(lead) || INTRODUCED.test(lead) || /^ says\b/.test(trail) ? "likely" : "unknown";
}
