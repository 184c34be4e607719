// The words by which a sentence speaks of the desk's matters.
import { anyOf } from "@/lib/core/phrases";

const BOOKS =
  "(?:the |my |our |today['’]s )?(?:system|sys|screen|terminal|computer|books|log|journal|ledger|core|platform|totals?)";
const POSTING = [
  "(?:post|key|enter|book|record|process|input|punch|typ|captur|register|credit|debit|action|pass|sav|reflect)(?:e|e?d|ted|ing|ting)?|logg?(?:ed|ing)?|entry",
  "(?:put|putting|run|ran|running|go|going|gone|went|push(?:ed)?) (?:(?:it|them|that|this|the \\w+) )?(?:through|thru)",
  "r[aiu]ng(?:ing)? (?:(?:it |them )?(?:up|in|through)|it)|(?:put(?:ting)?(?: it| them| the \\w+)?|go|gone|went) (?:in|on)(?= ?[.,;!]|$| yet)|(?:hit(?:ting)?|press(?:ed|ing)?) (?:enter|post|submit|send)",
  `(?:(?:put|went|go|gone|got|made it|make it|show(?:n|ing|ed)?|appear(?:ed|ing)?) )?(?:it )?(?:on|onto|in|into|to) ${BOOKS}`,
  `(?:hit|reach(?:ed)?|touch(?:ed|ing)?|told|tell(?:ing)?|updated?) ${BOOKS}`,
].join("|");
const LEFT_UNDONE = [
  "not|never|\\w+n['’]t|(?:is|was|has|have|had|did|does|could|would)nt|nobody|nothing(?= (?:was )?(?:keyed|posted|entered) ?[.,;!])|no[- ]one|neither(?: of us)?|without|forg[eo]t(?:ten|ting)?",
  "failed|omitted|neglected|missed|skipped|yet to|still to|(?:still )?(?:has|have|got) to|(?:a?wait(?:ing|s)?|needs?|needing|remains)(?: for \\w+)?",
  "before (?:I|we|he|she|it|anyone) (?:could|was|got)|too late|no (?:time|chance)|ran out of time|meant|supposed|(?<=\\s)to be",
].join("|");
const BETWEEN =
  "(?:yet|been|be|being|ever|even|actually|got|get|gotten|a?round|to|a|the|chance|time|had|have|has|was|is|it|managed?|remember(?:ed)?|able|properly|finish(?:ed)?|as|far)";

export const UNPOSTED = anyOf(
  `(?:${LEFT_UNDONE})(?: ${BETWEEN}){0,5} (?:${POSTING})(?! (?:wrong|incorrect|twice|back|as|the wrong))`,
  "un-?(?:posted|keyed|entered|recorded|booked|processed|logged)|on (?:the|my) spike|spiked|pending (?:posting|entry)",
  `(?:missing|absent|omitted|missed|left) (?:from|off|out of) ${BOOKS}|(?:nothing|no (?:record|trace|sign|entry|posting)(?: (?:of|for) \\w+)?) (?:went |was |is )?(?:on|in|into) ${BOOKS}`,
  `${BOOKS} (?:still )?(?:(?:does|did|has)(?: not|n['’]?t)|never) (?:know|show|have|see|seen|got|get|saw|heard|take|took|pick)\\w*|${BOOKS} (?:knows|has|shows) (?:nothing|no)`,
  "no (?:\\w+ )?(?:entry|posting|transaction) (?:was |has been |ever )*(?:made|done|keyed|raised|exists)|(?:only )?on paper only|only (?:exists )?on paper",
  "(?:posting|keying|entry) (?:\\w+ )?(?:failed|was missed|got missed|never happened|(?:is )?(?:still )?outstanding|timed out|not done)",
);
/** Paper that lies about, or is to be posted later, suggests it and does not say so. */
export const PAPER_WAITING = anyOf(
  "(?:ticket|tkt|slip|voucher|docket|chit|paperwork|form)\\b[^.]{0,40}?\\b(?:still|under|behind|pocket|tray|sitting|stuck|outstanding)",
  `(?:will|['’]ll|going to) (?:be |get )?(?:it )?(?:${POSTING})`,
);

/** Beside an amount, trouble with the system suggests it too. */
export const SYSTEM_MISSED_IT = anyOf(
  `off-?line|outage|power cut|(?:${BOOKS}|link|network) (?:was |went |had gone )?(?:down|froze|crashed|hung)`,
  `(?:never|not|forgot|\\w+n['’]t) (?:\\w+ ){1,3}${BOOKS}|never (?:ran|did|finished|completed) (?:it|the \\w+)`,
);

export const INSTRUMENT = anyOf(
  "money order|draft|gift card|(?:cashier['’]?s|official|bank|travell?er['’]?s) che(?:ck|que)s?|stamps",
);

export const CARRIER = anyOf(
  "armou?red|couriers?|carrier|CIT|cash[- ]in[- ]transit|(?:security|cash|bullion|collection) (?:van|truck|firm|company|crew|run)",
  "cash cent(?:re|er)|depot|van|truck|brink['’]?s|loomis|garda(?:world)?|g4s|securicor|dunbar|prosegur|armaguard|driver|guards?",
);
export const IN_TRANSIT = anyOf(
  CARRIER.source,
  "in[- ]transit|en route|on (?:its|the) way|night[- ]?(?:safe|drop|deposit(?:ory)?|bag|box)|(?:drop|overnight|holding|time[- ]lock) (?:safe|box)",
  "sealed|under seal|bagged|bags?|pouch|sack|satchel|wallet|cassette|canister|envelope|consignment|shipment|shipped|remittance|locked",
);
export const VERIFYING = anyOf(
  "verif\\w+|confirm\\w*|count(?:s|ed|ing)?|check(?:s|ed|ing)?|open(?:s|ed|ing)?|credit(?:s|ed)?|prov(?:e|es|ed)|receipted|clears?|sign(?:s|ed)? (?:it )?(?:off|for|in)|acknowledg\\w+",
);

export const STRAP = anyOf(
  "(?:mis-?|re-?)?(?:strap|band|wrapp?|bundle)(?:s|p?ed|d|ers?|p?ing)?|bricks?|packs?|packets?|sleeves?|mis-?label+ed",
);
export const STRAP_FAULT = anyOf(
  "mis-?(?:band|label+|strapp|wrapp|mark|count)ed|wrong(?:ly)?|incorrect(?:ly)?|short|light(?:er)?|heav(?:y|ier)|shy|missing|extra|too (?:many|few)",
  "only|instead of|rather than|turned out|actually|really|mixed|fewer|less|more than|but|bad|dud",
);

export const SWAPPED = anyOf(
  "transpos\\w+|(?:digits?|numbers|figures) (?:\\w+ ){0,2}(?:swapped|switched|reversed|flipped|crossed|round|around|muddled|mixed|backwards)",
  "(?:swapped|switched|reversed|flipped|crossed|muddled|jumbled) (?:the |two |my |last |first )*(?:digits|numbers|figures)|wrong way a?round|back to front|mis-?(?:keyed|typed)|fat[- ]finger\\w*",
);

/** Things that happen to a drawer's cash. */
export const EVENT_TERM = anyOf(
  STRAP.source,
  IN_TRANSIT.source,
  "vault|vlt|tickets?|tkt|slips?|vouchers?|dockets?|deposit\\w*|withdr\\w+|cheques?|cashed|adjustment|correction|transfer\\w*|entry|transaction",
  "keyed|typed|posted|entered|sold|sell|buy|bought|paid|pay\\w*|banked|refund\\w*|gave|handed|took|sent|safe|ATM|system|screen|computer",
);

/** Someone speaks, or says when. A form's standing wording does neither. */
export const PERSONAL = anyOf(
  "I|we|me|my|mine|our|us|he|she|tonight|this (?:morning|afternoon|evening)|o['’]clock|\\d\\d?:\\d\\d",
);
/** Marks of an account of something that happened. */
export const PARTICULAR = anyOf(
  PERSONAL.source,
  "today|earlier",
  "(?<!(?:that|which|what|whatever|as|it|they) )(?:was|were)(?:n['’]?t)?|had(?:n['’]?t)?|didn['’]?t|forgot|went|took|got|gave|came|turned out|found|sorry",
);

export const THE_DIFFERENCE = anyOf(
  "the whole lot|to the (?:cent|penny)|all down to|what I(?:['’]m| am) (?:missing|short|over) is",
  "(?:shortage|shortfall|overage|difference)(?= is (?:the|a|an|in|with) | ?= ?[a-z])",
  "(?:whole|entire|exact|full|same) (?:of the )?(?:amount|difference|shortage|overage|shortfall|sum|figure)",
  "(?:explains?|accounts? for|equals?|matches|covers|that['’]s|that is|which is|there['’]s|hence) (?:exactly |all of )?(?:the|my|our|your|today['’]s) (?:difference|short(?:age|fall)?|over(?:age)?|variance|gap)",
  "(?:exactly|just|precisely|all|everything|amount) (?:what|that) (?:I|we|the drawer)(?:['’]m|['’]re| am| are| is) (?:short|over|out|down|up)",
);
