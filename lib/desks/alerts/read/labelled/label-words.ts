// What the words in a label mean. A label is classed by these meanings, so that any ordinary wording is understood.
import { remembered } from "@/lib/core/remembered";

const VOCABULARY = {
  money: "amount amounts amt amnt total value sum price cost gross portion",
  minor: "cents minor pence",
  dispute:
    "dispute disputed disputes disputing disp dsp dspt contested contests claim claimed claiming questioned question challenged " +
    "queried query chargeback cb requested request objected sought stake risk partial wants unrecognised unrecognized unauthorised unauthorized fraudulent " +
    "claims affected flagged denied complained reversal recovery exposure owed",
  purchase:
    "transaction txn trans tran trns trx tx trxn purchase purchased charge charged sale sold original orig payment paid " +
    "billed spent spend debit debited ticket bought made occurred activity transacted checkout basket pos presentment",
  posting: "posted posting post processed processing settled settlement captured cleared",
  order: "order ordered invoice receipt psp processor gateway intent",
  when: "date dated time timestamp datetime dt dte ts when day",
  at: "at on",
  issue:
    "issued raised created creation generated generation received recd rcvd opened sent notified alerted reported " +
    "logged filed submitted initiated lodged entered taken report call published triggered transmitted",
  alert: "alert notice notification warning case inquiry enquiry prevention ethoca cdrn",
  deadline: "deadline due respond response reply before until closes act",
  card: "card crd pan cc visa mastercard amex instrument tender",
  account: "account acct acc method wallet device token",
  ending: "last last4 l4 four 4 ending ends end digits suffix final masked mask tail truncated",
  holder:
    "cardholder holder customer cust payer payor buyer cardmember consumer client shopper purchaser accountholder ch " +
    "claimant complainant disputant owner embossed member patron guest subscriber bearer",
  name: "name named nm who",
  given: "first given forename firstname",
  family: "surname family lastname",
  descriptor:
    "descriptor descr desc statement stmt narrative narration dba appears shown shows displayed billing soft sees reads",
  merchant: "merchant merch mrch mrchnt seller payee business retailer trading acceptor vendor establishment",
  place: "store shop location outlet branch site city town where",
  text: "text line description entry wording string label",
  reason: "reason rsn category complaint cause grounds why",
  type: "type kind",
  currency: "currency ccy curr cur cy crncy denomination",
  id: "id ref reference no nr num number identifier",
  code: "code",
  arn: "arn",
  acquirer: "acquirer acq acquiring",
  auth: "auth authorisation authorization authorised authorized approval approved appr",
  network: "network source provider programme program service channel via feed",
  zone: "timezone zone tz",
  remark: "note notes comment comments remark remarks message memo summary says",
  details: "detail details information info",
  // These turn a label to something other than the questioned charge.
  aside:
    "fee fees tax vat tip shipping delivery delivered shipped balance limit refunded credited net previous prior " +
    "earlier related linked replacement new expiry expires expiration exp birth phone tel telephone mobile fax email mail " +
    "address zip postcode country agent analyst caller rep representative " +
    "operator assigned handler contact mid mcc terminal status updated modified printed exported page rate " +
    "since cancelled canceled cancellation batch count score worked",
  refund: "refund credit",
  bank: "bin iin brand scheme issuer issuing bank",
  filler:
    "of the in as it s to for a an is was and by per your our their this being under full used local iso only up with what which how from primary",
} as const;

export type Meaning = keyof typeof VOCABULARY;

const isMeaning = (name: string): name is Meaning => name in VOCABULARY;
const MEANINGS = new Map(
  Object.keys(VOCABULARY)
    .filter(isMeaning)
    .flatMap((meaning) => VOCABULARY[meaning].split(" ").map((word) => [word, meaning] as const)),
);

const PHRASES: [RegExp, string][] = [
  [/\bc\/h\b/g, "cardholder"],
  [/\ba\/c\b/g, "account"],
  [/\bcard[ _-]?(?:member|holder)/g, "cardholder"],
  [/\blast[ _]name\b/g, "surname"],
  [/\b(?:at|in) issue\b/g, "disputed"],
  [/\bissue\b/g, "issued"],
  [/\b(?:credit|debit|bank|payment)[ _]card/g, "card"],
  [/\b(reason|name) given\b/g, "$1"],
  [/\b(?:on file|per (?:the )?(?:issuer|bank))\b/g, ""],
  [/^(?:paid (?:with|using|via)|charged to|payment source|issuer card)\b/g, "card"],
  [/\bcard (?:type|brand)\W+(?:and )?(?=n|#)/g, "card "],
  [/^(?:paid to|(?:charged|billed|sold) by|card acceptor|point of sale)\b/g, "merchant"],
  [/\bbill (?=text|line|entry)/g, "statement "],
  [/^ticket(?= ?(?:#|no|number|id|ref)|$)/g, "reference"],
  [/^(?:(?:disputed|claimed|contested|queried) by|disputing party|on behalf of|card user)$/g, "cardholder"],
  [/\b(?:taken|logged|typed|written|handled|entered|served|prepared|reviewed|checked) by$/g, "agent"],
  [/^(?:cardholder|customer) (?:is )?(?:disput(?:es|ing)|contests)$/g, "disputed"],
  [/\b(?:under review|(?:refund|credit) due|to (?:be )?(?:refund|credit|return)(?:ed)?)$/g, "disputed"],
  [/\b(?:order placed|value date|date of (?:visit|use)|card used on)\b/g, "purchase date"],
  [/\bamount taken\b/g, "amount charged"],
  [/\bstatement (?:ref(?:erence)?|memo)\b/g, "descriptor"],
  [/\b(?:billing name|bill(?:ed)? to(?: name)?|sold to)$/g, "cardholder"],
  [/\bbilling (?=date|amount|total)/g, "purchase "],
  [/\bdoing business as\b/g, "descriptor"],
  [/\bhow much\b/g, "amount"],
  [/\bnot (?:accepted|recogni[sz]ed|authori[sz]ed)\b/g, "disputed"],
  [/\b(?:shown|displayed|appears|presented|seen) (?:to|by) (?:the )?(?:cardholder|customer)\b/g, "descriptor"],
  [/\b(?:customer|cardholder) sees\b/g, "descriptor"],
  [/\b(?:inc|incl|including|with)\.? (?:tax|vat|shipping|tip)\b/g, ""],
  [/\bmerchant ref(?:erence)?\b/g, "order"],
  [/\b(?:billed|charged|listed|printed|appearing|posted|seen) as\b/g, "descriptor"],
  [/#|№/g, " number "],
];

/** Splits `txnAmount`, `card_last4` and `Alert #` alike. */
export function wordsOfLabel(label: string): string[] {
  const spaced = label.replace(/(\p{Ll})(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, "$1$3 $2$4").toLowerCase();
  const plain = PHRASES.reduce((text, [phrase, word]) => text.replace(phrase, word), spaced.replaceAll("_", " "));
  return (plain.match(/[\p{L}\d]+/gu) ?? []).flatMap(unglued);
}

export const labelInWords = remembered((label) => wordsOfLabel(label).join(" "));

/** `txndate` is two words when both halves are known. */
function unglued(word: string): string[] {
  if (MEANINGS.has(word) || word.length > 24) return [word];
  for (let cut = word.length - 1; cut >= 2; cut--) {
    const halves = [word.slice(0, cut), word.slice(cut)];
    if (halves.every((half) => (MEANINGS.get(half) ?? "filler") !== "filler" && MEANINGS.get(half) !== "at"))
      return halves;
  }
  return [word];
}

export function meaningOf(word: string): Meaning | undefined {
  return MEANINGS.get(word);
}
